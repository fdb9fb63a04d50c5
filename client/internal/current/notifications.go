package current

import (
	"context"
	"slices"

	"github.com/gamesd/gamesd/client/internal/failure"
	"github.com/gamesd/gamesd/client/internal/render"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

// showNotifications prints what has happened in the user's other matches. It returns an
// error only if the user is banned.
func (t *Tracker) showNotifications(ctx context.Context) error {
	if err := t.followNotifications(ctx); err != nil {
		return err
	}
	t.inbox.poll(t.Match())
	t.openContestMatch(ctx)
	s, open := t.out.Screen(), t.Match()
	for _, n := range t.inbox.take(open) {
		m := n.GetMatch()
		if !IsOver(m) && (m.GetInvited() || render.Opponent(m).GetPlayer() != "") {
			t.out.Bell()
		}
		if IsOver(open) && isRematchOffer(m, open) {
			t.out.Print(s.RematchOffer(m))
		} else {
			t.out.Print(s.Notification(n))
		}
		if sender := render.Creator(m); m.GetInvited() && t.inbox.invitations[sender] >= maxInvitationsInARow {
			t.out.TipCommand("More invitations from "+sender+" will show only in matches. To refuse them all, type:", "block", sender)
		}
	}
	return nil
}

// followNotifications opens the player's stream, until ctx ends, once for each time that a
// command has signed in. So it neither registers a name nor waits for a server that is away.
func (t *Tracker) followNotifications(ctx context.Context) error {
	b := t.inbox
	switch failure.Reason(b.err) { // The next command meets any other error, and reports it.
	case failure.Banned:
		return b.err
	case failure.InvalidToken:
		t.account.ReloadToken(ctx)
	}
	b.err = nil
	if player := t.account.Player(); b.stream != nil || player == nil || player == b.player {
		return nil
	}
	b.player, b.ready = t.account.Player(), false
	c, err := t.account.Client(ctx)
	if err == nil {
		b.stream, err = c.WatchNotifications(ctx)
	}
	switch {
	case failure.Reason(err) == failure.Banned:
		return err
	case err != nil && ctx.Err() == nil:
		t.out.Notice("Invitations and your other matches will show only in matches: " + failure.Message(err) + ".")
	}
	return nil
}

// openContestMatch opens a contest's match, whose clock is running, unless the user is busy
// with another match.
func (t *Tracker) openContestMatch(ctx context.Context) {
	if open := t.Match(); open != nil && !IsOver(open) || !t.out.Interactive() {
		return
	}
	if id := t.inbox.takeContestMatch(t.Match()); id != "" {
		t.out.Bell()
		if err := t.Open(ctx, id); err != nil {
			t.out.Error(err)
		}
	}
}

// ringFor rings the bell if another person has joined the user's match, or moved in it.
func (t *Tracker) ringFor(m *gamesv1.Match, events []*gamesv1.MatchEvent) {
	opponent := render.Opponent(m)
	if len(m.GetYourSeats()) > 0 && opponent.GetKind() == gamesv1.SeatKind_SEAT_KIND_PLAYER && slices.ContainsFunc(events, func(e *gamesv1.MatchEvent) bool {
		return e.GetMoved().GetSeat() == opponent.GetNumber() || e.GetJoined().GetSeat().GetNumber() == opponent.GetNumber()
	}) {
		t.out.Bell()
	}
}
