package current

import (
	"context"
	"errors"
	"fmt"
	"io"

	"github.com/gamesd/gamesd/client/internal/failure"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

// WaitForUpdates blocks until ShowUpdates has something to show, or ctx ends.
//
// It runs while the prompt reads a line, and so concurrently with Tab completion.
// It changes only the follower and what pollForRematch finds, which completion never
// uses. Both use the account, which the poll does only once that is read-only.
func (t *Tracker) WaitForUpdates(ctx context.Context) {
	f := t.open.follower
	if f == nil || errors.Is(f.Wait(ctx), io.EOF) && !t.pollForRematch(ctx, f.Match()) {
		<-ctx.Done()
	}
}

// ShowUpdates prints what has happened in the open match since the last command.
// It returns the one error that nothing typed can mend: that the user is banned.
func (t *Tracker) ShowUpdates(ctx context.Context) error {
	f := t.open.follower
	if f == nil {
		return nil
	}
	f.Poll()
	t.ShowEvents(f)
	t.announceRematch()
	if err := f.Err(); err != nil {
		return t.recoverStream(ctx, err)
	}
	return t.banned
}

// ShowEvents prints the disconnects, reconnects and events that f has queued,
// and returns the events.
func (t *Tracker) ShowEvents(f *Follower) []*gamesv1.MatchEvent {
	t.showConnectionChanges(f)
	events := f.TakeEvents()
	if len(events) > 0 {
		t.out.Print(t.describeEvents(t.out.Screen(), f.Match(), events))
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
			if m, s := f.Match(), t.out.Screen(); m.GetSequence() > shown.GetSequence() {
				t.out.Print(s.Moved(m, m.GetLastMove()) + s.Match(m))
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
