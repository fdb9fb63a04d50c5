package study

import (
	"context"

	"github.com/gamesd/gamesd/client/internal/cli"
	"github.com/gamesd/gamesd/client/internal/cli/flags"
	"github.com/gamesd/gamesd/client/internal/render"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

func (g *group) chooseCommand() *cli.Command {
	return &cli.Command{
		Name:     "choose",
		Args:     []cli.Arg{cli.GameArg, cli.PositionArg},
		Summary:  "print the move that a machine would make",
		Examples: []string{"choose alak xxxx___oooo --level easy --seed 1"},
		Flags:    []*flags.Flag{flags.Level, flags.Seed},
		Run:      g.choose,
	}
}

func (g *group) choose(ctx context.Context, call cli.Call) error {
	seed, err := call.Flags.Seed()
	if err != nil {
		return err
	}
	request := &gamesv1.ChooseMoveRequest{Game: call.Arg(0), Position: call.Rest(1), Level: call.Flags.Text(flags.Level), Seed: seed}
	response, err := g.API.Analysis.ChooseMove(ctx, request)
	if err != nil {
		return err
	}
	return g.Out.Response(response, func(render.Screen) string { return response.GetMove().GetNotation() + "\n" })
}
