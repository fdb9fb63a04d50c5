package current

import (
	"context"
	"slices"

	"github.com/gamesd/gamesd/client/internal/render"
	"github.com/gamesd/gamesd/client/internal/terminal/input"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

// Join takes a seat in a match, and opens it. If the match's creator chose how it
// starts, a person at a terminal sees the start and is asked first; a script gets
// a notice.
func (t *Tracker) Join(ctx context.Context, id string) error {
	if err := t.findSeat(ctx, id, seatsToJoin); err != nil {
		return err
	}
	c, err := t.account.SignIn(ctx)
	if err != nil {
		return err
	}
	m, err := t.account.GetMatch(ctx, &gamesv1.GetMatchRequest{MatchId: id})
	if err != nil {
		return err
	}
	switch {
	case !HasChosenStart(m) || !HasSeatForUser(m):
	case t.out.Interactive():
		if agreed, err := t.confirmChosenStart(ctx, m); !agreed {
			return err
		}
	default:
		t.out.Notice(render.ChosenStart(m))
	}
	joined, err := c.Matches.JoinMatch(ctx, &gamesv1.JoinMatchRequest{MatchId: id})
	if err != nil {
		return err
	}
	if IsWaiting(joined.GetMatch()) {
		t.out.Notice("This match is your own, " + render.Creator(joined.GetMatch()) + ". The other player needs another --name.")
	}
	return t.show(ctx, joined.GetMatch().GetId())
}

// HasChosenStart tells whether the creator of m chose its position or its seed.
func HasChosenStart(m *gamesv1.Match) bool { return m.GetChosenPosition() || m.GetChosenSeed() }

// HasSeatForUser tells whether m has a seat that the user has yet to take.
func HasSeatForUser(m *gamesv1.Match) bool {
	isOpen := func(seat *gamesv1.Seat) bool { return seat.GetKind() == gamesv1.SeatKind_SEAT_KIND_OPEN }
	return IsWaiting(m) && len(m.GetYourSeats()) == 0 && (m.GetInvited() || slices.ContainsFunc(m.GetSeats(), isOpen))
}

// confirmChosenStart shows how m starts, and asks whether to join it.
func (t *Tracker) confirmChosenStart(ctx context.Context, m *gamesv1.Match) (agreed bool, err error) {
	game, err := t.account.Game(ctx, m.GetGame())
	if err != nil {
		return false, err
	}
	s := t.out.Screen()
	t.out.Print(s.Heading(m, game) + s.Start(m) + s.Paragraph(s.Warning(render.ChosenStart(m))))
	if answer, err := t.console.Ask(ctx, "Join it? [y/N] "); err == nil && input.IsYes(answer) {
		return true, nil
	}
	t.out.Print("Not joined.\n")
	if m.GetInvited() {
		t.out.TipCommand("To decline the invitation for good, type:", "resign", m.GetId())
	}
	return false, nil
}
