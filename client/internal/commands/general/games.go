package general

import (
	"context"

	"github.com/gamesd/gamesd/client/internal/cli"
	"github.com/gamesd/gamesd/client/internal/render"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

func (g *group) gamesCommand() *cli.Command {
	return &cli.Command{
		Usage:   "games",
		Summary: "list the games",
		Run:     g.games,
	}
}

func (g *group) games(ctx context.Context, _ cli.Call) error {
	games, err := g.account.Games(ctx)
	if err != nil {
		return err
	}
	defer g.out.Tip("Type rules GAME to learn one, or new GAME to play it.")
	return g.out.Response(&gamesv1.ListGamesResponse{Games: games}, func(s render.Screen) string { return s.Games(games) })
}
