package play

import (
	"context"

	"github.com/gamesd/gamesd/client/internal/cli"
	"github.com/gamesd/gamesd/client/internal/cli/complete"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

// This file has the commands that send one action other than a move.

func (g *group) undoCommand() *cli.Command {
	return &cli.Command{
		Name:         "undo",
		Summary:      "take back your last move, and the machine's reply",
		Details:      "It is for an unfinished match with no other person in it, and not a rated or a contest's one. The same move again brings the same new tile.",
		ChangesMatch: true,
		Run:          func(ctx context.Context, call cli.Call) error { return g.act(ctx, call, undoAction()) },
	}
}

func undoAction() *gamesv1.Action {
	return &gamesv1.Action{Kind: &gamesv1.Action_Undo{Undo: &gamesv1.Undo{}}}
}

func (g *group) drawCommand() *cli.Command {
	return &cli.Command{
		Name:         "draw",
		Summary:      "offer a draw, or accept one",
		Details:      "Offer on your turn, and then move as usual. The other player accepts by typing draw on their turn. Machines play on.",
		ChangesMatch: true,
		Run:          g.draw,
	}
}

func (g *group) draw(ctx context.Context, call cli.Call) error {
	return g.act(ctx, call, &gamesv1.Action{Kind: &gamesv1.Action_OfferDraw{OfferDraw: &gamesv1.OfferDraw{}}})
}

func (g *group) resignCommand() *cli.Command {
	return &cli.Command{
		Name:         "resign",
		Args:         []cli.Arg{cli.MatchArg(complete.UnfinishedMatches)},
		Summary:      "give up; or cancel or decline a match that has not begun",
		ChangesMatch: true,
		Run: func(ctx context.Context, call cli.Call) error {
			return g.act(ctx, call, &gamesv1.Action{Kind: &gamesv1.Action_Resign{Resign: &gamesv1.Resign{}}})
		},
	}
}

func (g *group) abandonCommand() *cli.Command {
	return &cli.Command{
		Name:         "abandon",
		Args:         []cli.Arg{cli.MatchArg(complete.UnfinishedMatches)},
		Summary:      "drop a match of your own, with no score",
		Details:      "It is for an unfinished match with no other person in it, and not a rated or a contest's one. A save of it still loads.",
		ChangesMatch: true,
		Run: func(ctx context.Context, call cli.Call) error {
			return g.act(ctx, call, &gamesv1.Action{Kind: &gamesv1.Action_Abandon{Abandon: &gamesv1.Abandon{}}})
		},
	}
}

// act sends an action to the match that call names, or else to the current one.
func (g *group) act(ctx context.Context, call cli.Call, action *gamesv1.Action) error {
	f, err := g.Opener.Follow(ctx, call.Target())
	if err != nil {
		return err
	}
	return g.View.Act(ctx, f, action)
}
