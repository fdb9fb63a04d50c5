package play

import (
	"context"

	"github.com/gamesd/gamesd/client/internal/cli"
	"github.com/gamesd/gamesd/client/internal/current"
	"github.com/gamesd/gamesd/client/internal/failure"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

func (g *group) waitCommand() *cli.Command {
	return &cli.Command{
		Name:    "wait",
		Summary: "wait until it is your turn, or the match is over",
		Details: "It is for scripts: the prompt shows the other player's moves as they come. With no match in progress, it shows how the last one ended.",
		Run:     g.wait,
	}
}

func (g *group) wait(ctx context.Context, call cli.Call) error {
	f, err := g.Opener.FollowOrLastPlayed(ctx, call.Target())
	if err != nil {
		return err
	}
	if m := f.Match(); len(m.GetYourSeats()) == 0 && !current.IsOver(m) {
		err := failure.Errorf(failure.NotSeated, "you have no seat in match %s, so no turn will come", m.GetId())
		if current.Allows(m, gamesv1.Permission_PERMISSION_JOIN) {
			return failure.Suggest(err, "Take one with:", "join", m.GetId())
		}
		return failure.Suggest(err, "Follow it with:", "watch", m.GetId())
	}
	return g.View.WaitForTurn(ctx, f)
}
