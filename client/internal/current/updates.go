package current

import (
	"context"
	"fmt"

	"github.com/gamesd/gamesd/client/internal/failure"
	"github.com/gamesd/gamesd/client/internal/render"
	"github.com/gamesd/gamesd/client/internal/terminal/repl"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

// Updates are what happens in the user's matches between commands at the prompt.
type Updates struct {
	opener *Opener
	view   *View
	board  *LiveBoard

	notifications *notifications
	token         string // of the sign-in whose news is shown
}

// NewUpdates returns the updates of an opener's match, and of the user's others.
func NewUpdates(o *Opener, b *LiveBoard) *Updates {
	return &Updates{opener: o, view: o.view, board: b, notifications: newNotifications(o.account, o.view)}
}

// Wait blocks until Show has something to show, the clock ticks, or ctx ends.
//
// It runs while the prompt reads a line, and so concurrently with Tab completion.
// It changes only the follower and its own fields, which completion never uses.
func (u *Updates) Wait(ctx context.Context) {
	f, open := u.view.follower, u.view.Match()
	ctx, cancel := u.view.clock(f).untilChange(ctx, u.view.isLive(open))
	defer cancel()
	repl.ReadUntil(ctx, f.WaitQuietly, func(ctx context.Context) {
		repl.ReadUntil(ctx, u.view.entries.wait, func(ctx context.Context) { u.notifications.wait(ctx, open) })
	})
}

// Show prints what has happened since the last command. Its ctx must last as long as the
// prompt. It returns the one error that nothing typed can mend: that the user is banned.
func (u *Updates) Show(ctx context.Context) error {
	v, f := u.view, u.view.follower
	if f != nil {
		f.Poll()
		u.board.showEvents(f)
		u.board.dropHeldKeys(ctx, f)
		if f.Err() != nil {
			if err := u.opener.recoverStream(ctx, f.Err()); err != nil {
				return err
			}
		}
	}
	if !v.console.CanEdit() {
		defer v.warnInALine(v.follower)
	}
	u.followSignIn(ctx)
	defer u.showEntries(ctx)
	return u.showOtherMatches(ctx)
}

// followSignIn starts afresh when a command has signed in with another token, which may be another player's.
func (u *Updates) followSignIn(ctx context.Context) {
	a := u.opener.account
	if a.Token() == u.token {
		return
	}
	u.token = a.Token()
	u.view.entries.unwatchAll()
	u.notifications.close()
	u.notifications = newNotifications(a, u.view)
	if a.Player() != nil && u.view.out.Interactive() {
		u.findArenas(ctx)
	}
}

// showOtherMatches prints what has happened in the user's other matches. It returns an
// error only if the user is banned.
func (u *Updates) showOtherMatches(ctx context.Context) error {
	if err := u.notifications.follow(ctx); err != nil {
		return err
	}
	u.notifications.poll(u.view.Match())
	u.openContestMatch(ctx)
	out, open := u.view.out, u.view.Match()
	for _, news := range u.notifications.take(open) {
		m := news.GetMatch()
		if !IsOver(m) && (m.GetInvited() || render.Opponent(m).GetPlayer() != "") {
			out.Bell()
		}
		if IsOver(open) && IsRematchOffer(m, open) {
			out.Print(out.Screen().RematchOffer(m))
		} else {
			out.Print(out.Screen().Notification(news))
		}
		if sender := render.Creator(m); m.GetInvited() && u.notifications.invitations[sender] >= maxInvitationsInARow {
			out.TipCommand("More invitations from "+sender+" will show only in matches. To refuse them all, type:", "block", sender)
		}
	}
	return nil
}

// openContestMatch opens a contest's match, whose clock is running, unless the user is busy
// with another match.
func (u *Updates) openContestMatch(ctx context.Context) {
	v, open := u.view, u.view.Match()
	interrupts := open != nil && !IsOver(open)
	// A line that has been begun is meant for the open match. This is called again after it.
	if !v.out.Interactive() || interrupts && (!canWait(open) || v.console.MayBeInLine()) {
		return
	}
	id := u.notifications.takeContestMatch(open)
	if id == "" {
		return
	}
	v.out.Bell()
	if interrupts {
		v.out.TipCommand("Your match in the contest comes first. To go back to this one later, type:", "resume", open.GetId())
		defer v.console.DropHeldKeys(ctx, func(string) bool { return true }) // they are meant for the board that was there
	}
	if err := u.opener.Open(ctx, id); err != nil {
		v.out.Error(err)
	}
}

// canWait tells whether a match may be left for a while: it has no clock, and no other person.
func canWait(m *gamesv1.Match) bool {
	return m.GetClock() == nil && m.GetBank() == nil && render.Opponent(m).GetPlayer() == ""
}

// recoverStream follows the open match again after its stream has failed with
// err, or else tells the user how to. It returns the error only if that is a ban.
func (o *Opener) recoverStream(ctx context.Context, err error) error {
	shown := o.view.Match()
	o.view.Unfollow()
	if failure.Reason(err) == failure.InvalidToken { // another gamecli may have rotated it
		o.account.SignOut()
		var f *Follower
		if f, err = o.attach(ctx, shown.GetId()); err == nil {
			if m, s := f.Match(), o.view.Screen(f.Match()); m.GetSequence() > shown.GetSequence() {
				o.out.Print(s.Moved(m, m.GetLastMove()) + o.view.Board(m))
			}
			return nil
		}
	}
	if failure.Reason(err) == failure.Banned {
		return err
	}
	if changed := o.account.Server().CertificateChange(err); changed != nil {
		o.out.Notice("No longer following the match. Once this is mended, resume goes on.")
		o.out.Error(changed)
		return nil
	}
	o.out.Notice(fmt.Sprintf("No longer following the match: %s. Type resume to go on.", failure.Message(err)))
	return nil
}
