package general

import (
	"cmp"
	"context"

	"github.com/gamesd/gamesd/client/internal/cli"
	"github.com/gamesd/gamesd/client/internal/render"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

func (g *group) rulesCommand() *cli.Command {
	return &cli.Command{
		Name:     "rules",
		Args:     []cli.Arg{cli.Optional(cli.GameArg)},
		Summary:  "explain a game, its notation and its levels",
		Details:  "In a match, GAME may be left out.",
		Examples: []string{"rules alak"},
		Run:      g.rules,
	}
}

func (g *group) rules(ctx context.Context, call cli.Call) error {
	id := cmp.Or(call.Arg(0), g.View.Match().GetGame())
	if id == "" {
		return cli.GameArg.Missing(call)
	}
	game, err := g.API.Games.Find(ctx, id)
	if err != nil {
		return err
	}
	response := &gamesv1.ListGamesResponse{Games: []*gamesv1.Game{game}}
	return g.Out.Response(response, func(s render.Screen) string { return s.Rules(game) })
}
