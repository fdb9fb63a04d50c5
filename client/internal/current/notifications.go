package current

import (
	"context"

	"github.com/gamesd/gamesd/client/internal/account"
	"github.com/gamesd/gamesd/client/internal/failure"
	"github.com/gamesd/gamesd/client/internal/output"
	"github.com/gamesd/gamesd/client/internal/render"
	"github.com/gamesd/gamesd/client/internal/terminal/repl"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

// notifications tell a user at the prompt of their other matches, and of the ends of their contests.
type notifications struct {
	account *account.Account
	opener  *Opener
	view    *View
	out     *output.Printer

	inbox       *inbox
	contestEnds *contestEnds
}

func newNotifications(o *Opener) *notifications {
	return &notifications{account: o.account, opener: o, view: o.view, out: o.out, inbox: newInbox(o.view.seen), contestEnds: newContestEnds()}
}

// wait blocks until show has something to do, or ctx ends.
func (n *notifications) wait(ctx context.Context, open *gamesv1.Match) {
	repl.ReadUntil(ctx, n.contestEnds.wait, func(ctx context.Context) { n.inbox.wait(ctx, open) })
}

// show prints what has happened in the user's other matches. It returns an
// error only if the user is banned.
func (n *notifications) show(ctx context.Context) error {
	defer n.showContestEnds(ctx)
	if err := n.follow(ctx); err != nil {
		return err
	}
	n.inbox.poll(n.view.Match())
	n.openContestMatch(ctx)
	s, open := n.out.Screen(), n.view.Match()
	for _, news := range n.inbox.take(open) {
		m := news.GetMatch()
		if !IsOver(m) && (m.GetInvited() || render.Opponent(m).GetPlayer() != "") {
			n.out.Bell()
		}
		if IsOver(open) && IsRematchOffer(m, open) {
			n.out.Print(s.RematchOffer(m))
		} else {
			n.out.Print(s.Notification(news))
		}
		if sender := render.Creator(m); m.GetInvited() && n.inbox.invitations[sender] >= maxInvitationsInARow {
			n.out.TipCommand("More invitations from "+sender+" will show only in matches. To refuse them all, type:", "block", sender)
		}
	}
	return nil
}

// follow opens the player's stream, until ctx ends, once for each time that a
// command has signed in. So it neither registers a name nor waits for a server that is away.
func (n *notifications) follow(ctx context.Context) error {
	b := n.inbox
	switch failure.Reason(b.err) { // The next command meets any other error, and reports it.
	case failure.Banned:
		return b.err
	case failure.InvalidToken:
		n.account.ReloadToken(ctx)
	}
	b.err = nil
	if player := n.account.Player(); b.stream != nil || player == nil || player == b.player {
		return nil
	}
	b.player, b.ready = n.account.Player(), false
	c, err := n.account.Server().Client(ctx)
	if err == nil {
		b.stream, err = c.WatchNotifications(ctx)
	}
	switch {
	case failure.Reason(err) == failure.Banned:
		return err
	case err != nil && ctx.Err() == nil:
		n.out.Notice("Invitations and your other matches will show only in matches: " + failure.Message(err) + ".")
	}
	return nil
}

// openContestMatch opens a contest's match, whose clock is running, unless the user is busy
// with another match.
func (n *notifications) openContestMatch(ctx context.Context) {
	if open := n.view.Match(); open != nil && !IsOver(open) || !n.out.Interactive() {
		return
	}
	if id := n.inbox.takeContestMatch(n.view.Match()); id != "" {
		n.out.Bell()
		if err := n.opener.Open(ctx, id); err != nil {
			n.out.Error(err)
		}
	}
}
