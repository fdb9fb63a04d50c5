package current

import (
	"context"
	"errors"
	"io"
	"slices"
	"time"

	"google.golang.org/protobuf/proto"

	"github.com/gamesd/gamesd/client"
	"github.com/gamesd/gamesd/client/internal/account/opponents"
	"github.com/gamesd/gamesd/client/internal/wording"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

// A Follower follows one match on a stream, and queues the updates that have not
// been shown yet. All that it returns is sanitized.
type Follower struct {
	session     *client.Session
	programs    opponents.Store
	match       *gamesv1.Match
	sent        time.Time // when, on the monotonic clock, the server sent match
	sentLive    bool      // match came by an event, so it was sent at its update time
	warned      warning
	lastEvent   int32 // the sequence of the last event received
	lost        bool
	keysDropped bool   // those that were meant for the match have been, after its end
	acted       func() // called after each action that is done; may be nil
	err         error  // why no more updates will come: io.EOF if the match is over

	// What has been received and not taken.
	events            []*gamesv1.MatchEvent
	connectionChanges []client.Update
}

// newFollower takes ownership of a session that has just been opened.
func newFollower(session *client.Session, programs opponents.Store) *Follower {
	f := &Follower{session: session, programs: programs}
	f.setMatch(session.Match(), false)
	f.lastEvent = f.match.GetSequence()
	return f
}

func sanitizedCopy[M proto.Message](shared M) M {
	own := proto.CloneOf(shared)
	wording.SanitizeMessage(own)
	return own
}

// Match returns the match as of the updates received.
func (f *Follower) Match() *gamesv1.Match { return f.match }

// upToDate tells whether the events that led to Match have all been received.
// After a reconnect, the match arrives before them.
func (f *Follower) upToDate() bool { return f.lastEvent >= f.match.GetSequence() }

// HasUpdates tells whether any have been received and not taken.
func (f *Follower) HasUpdates() bool { return len(f.events)+len(f.connectionChanges) > 0 }

// hasOnlyMoves tells whether the updates that have not been taken change only the board.
func (f *Follower) hasOnlyMoves() bool {
	return len(f.connectionChanges) == 0 &&
		!slices.ContainsFunc(f.events, func(e *gamesv1.MatchEvent) bool { return e.GetMoved() == nil && e.GetUndone() == nil })
}

// Err returns the error that ended the stream before the match ended, or nil.
func (f *Follower) Err() error {
	if errors.Is(f.err, io.EOF) {
		return nil
	}
	return f.err
}

// Act sends an action, and receives the updates that it caused.
func (f *Follower) Act(ctx context.Context, action *gamesv1.Action) error {
	_, err := f.session.Act(ctx, action)
	if err == nil && f.acted != nil {
		f.acted()
	}
	f.Poll()
	return err
}

// Wait blocks until at least one more update is received. The error is ctx's,
// [io.EOF] after the end of the match, or that of Err.
func (f *Follower) Wait(ctx context.Context) error {
	if err := f.receive(ctx); err != nil {
		return err
	}
	f.Poll()
	return nil
}

// WaitQuietly is Wait for a caller that reads keys meanwhile. After the end of the match, or if f
// is nil, it lasts until ctx ends.
func (f *Follower) WaitQuietly(ctx context.Context) {
	if f == nil || errors.Is(f.Wait(ctx), io.EOF) {
		<-ctx.Done()
	}
}

// Poll receives the updates that have arrived, without blocking.
func (f *Follower) Poll() {
	for done := doneContext(); ; {
		if f.receive(done) != nil {
			return
		}
	}
}

// doneContext returns a context with which a stream gives only what has arrived.
func doneContext() context.Context {
	done, cancel := context.WithCancel(context.Background())
	cancel()
	return done
}

func (f *Follower) receive(ctx context.Context) error {
	update, err := f.session.Next(ctx)
	switch {
	case err != nil && ctx.Err() != nil:
		return ctx.Err()
	case err != nil:
		f.err = err
		return err
	case update.Event != nil:
		f.events = append(f.events, sanitizedCopy(update.Event))
		f.lastEvent = max(f.lastEvent, update.Event.GetSequence())
	default:
		f.lost, f.connectionChanges = update.Lost, append(f.connectionChanges, update)
	}
	if update.Restored || update.Match.GetSequence() > f.match.GetSequence() {
		f.setMatch(update.Match, !update.Restored)
	}
	return nil
}

// setMatch takes a match to have been sent just now, unless the server's own times show that it
// has waited, as it does while a long command runs or the program is stopped.
func (f *Follower) setMatch(shared *gamesv1.Match, live bool) {
	m, sent := sanitizedCopy(shared), time.Now()
	f.programs.Seat(m)
	if live && f.sentLive {
		gap := m.GetUpdateTime().AsTime().Sub(f.match.GetUpdateTime().AsTime())
		if due := f.sent.Add(gap); gap >= 0 && due.Before(sent) {
			sent = due
		}
	}
	f.match, f.sent, f.sentLive = m, sent, live
}

// TakeEvents returns the events received since it was last called.
func (f *Follower) TakeEvents() (events []*gamesv1.MatchEvent) {
	events, f.events = f.events, nil
	return events
}

// Close stops following the match, which goes on.
func (f *Follower) Close() { f.session.Close() }
