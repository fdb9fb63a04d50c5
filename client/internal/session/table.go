package session

import (
	"context"
	"errors"
	"io"

	"google.golang.org/protobuf/proto"

	"github.com/gamesd/gamesd/client"
	"github.com/gamesd/gamesd/client/internal/render"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

// A Table is an open match, with the news of it that the person has yet to be
// told. All that it returns is scrubbed.
type Table struct {
	live  *client.Session
	match *gamesv1.Match
	heard int32 // the sequence of the last event received
	lost  bool
	news  []client.Update
	err   error // why no more news will come: io.EOF if the match is over
}

// NewTable takes over a session that has just been opened.
func NewTable(live *client.Session) *Table {
	match := scrubbed(live.Match())
	return &Table{live: live, match: match, heard: match.GetSequence()}
}

func scrubbed[M proto.Message](shared M) M {
	own := proto.CloneOf(shared)
	render.Scrub(own)
	return own
}

// Match returns the match as of the news received.
func (t *Table) Match() *gamesv1.Match { return t.match }

// UpToDate tells whether the events that led to Match have all been received.
// After a reconnect, the match comes first.
func (t *Table) UpToDate() bool { return t.heard >= t.match.GetSequence() }

// Lost tells whether the connection is lost, as of the news received.
func (t *Table) Lost() bool { return t.lost }

// Broken returns the error that ended the news before the match ended, or nil.
func (t *Table) Broken() error {
	if errors.Is(t.err, io.EOF) {
		return nil
	}
	return t.err
}

// Act does an action, and receives the news of it.
func (t *Table) Act(ctx context.Context, action *gamesv1.Action) error {
	_, err := t.live.Act(ctx, action)
	t.Poll()
	return err
}

// Await waits for more news. The error is ctx's, [io.EOF] after the end of the
// match, or that of Broken.
func (t *Table) Await(ctx context.Context) error {
	if err := t.receive(ctx); err != nil {
		return err
	}
	t.Poll()
	return nil
}

// Poll receives what has come, without waiting.
func (t *Table) Poll() {
	done, cancel := context.WithCancel(context.Background())
	cancel()
	for {
		if t.receive(done) != nil {
			return
		}
	}
}

func (t *Table) receive(ctx context.Context) error {
	update, err := t.live.Next(ctx)
	switch {
	case err != nil && ctx.Err() != nil:
		return ctx.Err()
	case err != nil:
		t.err = err
		return err
	case update.Event != nil:
		update.Event = scrubbed(update.Event)
		t.heard = max(t.heard, update.Event.GetSequence())
	default:
		t.lost = update.Lost
	}
	if update.Restored || update.Match.GetSequence() > t.match.GetSequence() {
		t.match = scrubbed(update.Match)
	}
	update.Match = nil
	t.news = append(t.news, update)
	return nil
}

// TakeEvents returns the events received since it was last called.
func (t *Table) TakeEvents() (events []*gamesv1.MatchEvent) {
	for _, update := range t.take(func(u client.Update) bool { return u.Event != nil }) {
		events = append(events, update.Event)
	}
	return events
}

// TakeOutages returns the losses and returns of the connection since it was last called.
func (t *Table) TakeOutages() []client.Update {
	return t.take(func(u client.Update) bool { return u.Event == nil })
}

func (t *Table) take(wanted func(client.Update) bool) (taken []client.Update) {
	var rest []client.Update
	for _, update := range t.news {
		if wanted(update) {
			taken = append(taken, update)
		} else {
			rest = append(rest, update)
		}
	}
	t.news = rest
	return taken
}

// Close stops following the match, which goes on.
func (t *Table) Close() { t.live.Close() }
