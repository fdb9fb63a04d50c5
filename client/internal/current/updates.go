package current

import (
	"context"
	"errors"
	"fmt"
	"io"

	"github.com/gamesd/gamesd/client/internal/failure"
	"github.com/gamesd/gamesd/client/internal/terminal/repl"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

// WaitForUpdates blocks until ShowUpdates has something to show, or ctx ends.
//
// It runs while the prompt reads a line, and so concurrently with Tab completion.
// It changes only the follower, the inbox and contestEnds, which completion never uses.
func (t *Tracker) WaitForUpdates(ctx context.Context) {
	open := t.Match()
	if !t.console.CanEdit() {
		var cancel context.CancelFunc
		ctx, cancel = WithTimeout(ctx, t.Clock(t.open.follower).UntilLow())
		defer cancel()
	}
	repl.ReadUntil(ctx, t.WaitForOpenMatch, func(ctx context.Context) {
		repl.ReadUntil(ctx, t.contestEnds.wait, func(ctx context.Context) { t.inbox.wait(ctx, open) })
	})
}

// WaitForOpenMatch is WaitForUpdates without the user's other matches.
func (t *Tracker) WaitForOpenMatch(ctx context.Context) {
	if f := t.open.follower; f == nil || errors.Is(f.Wait(ctx), io.EOF) {
		<-ctx.Done()
	}
}

// ShowUpdates prints what has happened in the user's matches since the last command.
// Its ctx must last as long as the prompt. It returns the one error that nothing typed
// can mend: that the user is banned.
func (t *Tracker) ShowUpdates(ctx context.Context) error {
	if t.pollUpdates() {
		t.console.EndBlock()
	}
	if f := t.open.follower; f != nil {
		t.ShowEvents(f)
		if f.Err() != nil {
			if err := t.recoverStream(ctx, f.Err()); err != nil {
				return err
			}
		}
	}
	if !t.console.CanEdit() {
		defer t.warnInALine()
	}
	defer t.showContestEnds(ctx)
	return t.showNotifications(ctx)
}

// pollUpdates receives the updates that have arrived, and tells whether there may be any to show.
func (t *Tracker) pollUpdates() bool {
	f := t.open.follower
	if f != nil {
		f.Poll()
	}
	t.inbox.poll(t.Match())
	return f == nil || f.HasUpdates() || f.Err() != nil || IsOver(f.match) ||
		len(t.inbox.pending) > 0 || t.inbox.err != nil || len(t.contestEnds.pending) > 0
}

// ShowEvents prints the disconnects, reconnects and events that f has queued,
// and returns the events.
func (t *Tracker) ShowEvents(f *Follower) []*gamesv1.MatchEvent {
	t.showConnectionChanges(f)
	events := f.TakeEvents()
	if len(events) > 0 {
		t.ringFor(f.Match(), events)
		t.out.Print(t.describeEvents(t.Screen(f.Match()), f.Match(), events))
	}
	return events
}

func (t *Tracker) showConnectionChanges(f *Follower) {
	for _, change := range f.TakeConnectionChanges() {
		if change.Lost {
			t.out.Notice("Connection lost. Reconnecting...")
		} else {
			t.out.Notice("Reconnected.")
		}
	}
}

// recoverStream follows the open match again after its stream has failed with
// err, or else tells the user how to. It returns the error only if that is a ban.
func (t *Tracker) recoverStream(ctx context.Context, err error) error {
	shown := t.Match()
	t.Unfollow()
	if failure.Reason(err) == failure.InvalidToken { // another gamecli may have rotated it
		t.account.SignOut()
		var f *Follower
		if f, err = t.attach(ctx, t.open.id); err == nil {
			if m, s := f.Match(), t.Screen(f.Match()); m.GetSequence() > shown.GetSequence() {
				t.out.Print(s.Moved(m, m.GetLastMove()) + s.Match(t.AbovePrompt(m)))
			}
			return nil
		}
	}
	if failure.Reason(err) == failure.Banned {
		return err
	}
	if changed := t.account.CertificateChange(err); changed != nil {
		t.out.Notice("No longer following the match. Once this is mended, resume goes on.")
		t.out.Error(changed)
		return nil
	}
	t.out.Notice(fmt.Sprintf("No longer following the match: %s. Type resume to go on.", failure.Message(err)))
	return nil
}
