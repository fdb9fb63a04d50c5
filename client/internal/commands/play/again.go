package play

import (
	"context"

	"github.com/gamesd/gamesd/client/internal/cli"
	"github.com/gamesd/gamesd/client/internal/current"
	"github.com/gamesd/gamesd/client/internal/failure"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

func (g *group) againCommand() *cli.Command {
	return &cli.Command{
		Usage:      "again",
		Summary:    "play the same opponent again, with the seats swapped",
		Details:    "Against a person, whoever types it first invites the other, who accepts by typing it too.",
		OpensMatch: true,
		Run:        g.again,
	}
}

func (g *group) again(ctx context.Context, call cli.Call) error {
	if _, err := g.account.SignIn(ctx); err != nil {
		return err
	}
	id, err := g.current.LastPlayedID(ctx, call.MatchID())
	if err != nil {
		return err
	}
	last, err := g.account.GetMatch(ctx, &gamesv1.GetMatchRequest{MatchId: id})
	if err != nil {
		return err
	}
	if len(last.GetYourSeats()) == 0 {
		return failure.Errorf(failure.NotSeated, "you did not play in match %s: start your own with: new %s", last.GetId(), last.GetGame())
	}
	g.current.DismissRematchOffer()
	switch offerID, err := g.current.FindRematchOffer(ctx, last); {
	case err != nil:
		return err
	case offerID != "":
		return g.current.Join(ctx, offerID)
	case current.IsWaiting(last):
		g.out.Notice("Your last match has yet to begin, so here it is again.")
		return g.current.Open(ctx, last.GetId())
	}
	request := current.RematchRequest(last)
	if g.lastCreated.matchID == last.GetId() && g.lastCreated.position != "" {
		request.Position, request.Options = g.lastCreated.position, nil
	}
	return g.create(ctx, request)
}
