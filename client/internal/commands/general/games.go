package general

import (
	"context"

	"github.com/gamesd/gamesd/client/internal/cli"
	"github.com/gamesd/gamesd/client/internal/render"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

func (g *group) gamesCommand() *cli.Command {
	return &cli.Command{
		Name:    "games",
		Summary: "list the games",
		Run:     g.games,
	}
}

func (g *group) games(ctx context.Context, _ cli.Call) error {
	games, err := g.API.Games.All(ctx)
	if err != nil {
		return err
	}
	err = g.Out.Response(&gamesv1.ListGamesResponse{Games: games}, func(s render.Screen) string { return s.Games(games) })
	g.Out.TipCommand("Learn one, such as with:", "rules", "alak")
	g.Out.TipCommand("Or play it with:", "new", "alak")
	return err
}
