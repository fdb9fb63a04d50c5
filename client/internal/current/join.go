package current

import (
	"context"

	"github.com/gamesd/gamesd/client/internal/account/api"
	"github.com/gamesd/gamesd/client/internal/failure"
	"github.com/gamesd/gamesd/client/internal/render"
	"github.com/gamesd/gamesd/client/internal/selection"
	"github.com/gamesd/gamesd/client/internal/terminal/input"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

// Join takes a seat in a match, and opens it. If the match's creator chose how it
// starts, a person at a terminal sees the start and is asked first; a script gets
// a notice. A no gives [failure.ErrDeclined].
func (o *Opener) Join(ctx context.Context, id string) error {
	if err := o.selection.FindSeat(ctx, selection.Target{ID: id}, selection.SeatsToJoin); err != nil {
		return err
	}
	if _, err := o.account.SignIn(ctx); err != nil { // to learn the user's seat
		return err
	}
	m, err := api.Match(ctx, o.api.Matches, id)
	if err != nil {
		return err
	}
	switch {
	case !HasChosenStart(m) || !Allows(m, gamesv1.Permission_PERMISSION_JOIN):
	case o.out.Interactive():
		if err := o.confirmChosenStart(ctx, m); err != nil {
			return err
		}
	default:
		o.out.Notice(render.ChosenStart(m))
	}
	joined, err := o.api.Matches.JoinMatch(ctx, &gamesv1.JoinMatchRequest{MatchId: id})
	if err != nil {
		return err
	}
	if IsWaiting(joined.GetMatch()) {
		o.out.Notice("This match is your own, " + render.Creator(joined.GetMatch()) + ". The other player needs another --name.")
	}
	return o.show(ctx, joined.GetMatch().GetId())
}

// HasChosenStart tells whether the creator of m chose its position or its seed.
func HasChosenStart(m *gamesv1.Match) bool { return m.GetChosenPosition() || m.GetChosenSeed() }

// confirmChosenStart shows how m starts, and asks whether to join it.
func (o *Opener) confirmChosenStart(ctx context.Context, m *gamesv1.Match) error {
	game, err := o.api.Games.Find(ctx, m.GetGame())
	if err != nil {
		return err
	}
	s := o.out.Screen()
	o.out.Print(s.Heading(m, game) + s.Start(m) + s.Paragraph(s.Warning(render.ChosenStart(m))))
	if answer, err := o.view.console.Ask(ctx, "Join it? [y/N] "); err == nil && input.IsYes(answer) {
		return nil
	}
	o.out.Print("Not joined.\n")
	if m.GetInvited() {
		o.out.TipCommand("To decline the invitation for good, type:", "resign", m.GetId())
	}
	return failure.ErrDeclined
}
