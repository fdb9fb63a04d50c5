package multiplayer

import (
	"context"
	"time"

	"github.com/gamesd/gamesd/client/internal/cli"
	"github.com/gamesd/gamesd/client/internal/cli/flags"
	"github.com/gamesd/gamesd/client/internal/render"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

func (g *group) lobbyCommand() *cli.Command {
	return &cli.Command{
		Usage:   "lobby",
		Summary: "list the public matches, to join or watch",
		Flags:   []*flags.Flag{flags.All},
		Run:     g.lobby,
	}
}

func (g *group) lobby(ctx context.Context, call cli.Call) error {
	list := g.account.ListMatches
	if call.Flags.Bool(flags.All) {
		list = g.account.ListAllMatches
	}
	response, err := list(ctx, &gamesv1.ListMatchesRequest{Lobby: true})
	if err != nil {
		return err
	}
	return g.out.Response(response, func(s render.Screen) string {
		if len(response.GetMatches()) == 0 {
			return s.Paragraph("The lobby is empty. Open a match there with: new alak vs anyone --public")
		}
		return s.MatchList(response, "lobby", time.Now())
	})
}
