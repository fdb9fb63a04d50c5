package multiplayer

import (
	"context"
	"time"

	"github.com/gamesd/gamesd/client/internal/account/api"
	"github.com/gamesd/gamesd/client/internal/cli"
	"github.com/gamesd/gamesd/client/internal/cli/flags"
	"github.com/gamesd/gamesd/client/internal/render"
)

func (g *group) lobbyCommand() *cli.Command {
	return &cli.Command{
		Name:    "lobby",
		Summary: "list the public matches, to join or watch",
		Flags:   []*flags.Flag{flags.All},
		Run:     g.lobby,
	}
}

func (g *group) lobby(ctx context.Context, call cli.Call) error {
	count := api.DefaultPageSize
	if call.Flags.Bool(flags.All) {
		count = api.AllMatches
	}
	response, err := api.Lobby(ctx, g.API.Matches, count)
	if err != nil {
		return err
	}
	return g.Out.Response(response, func(s render.Screen) string {
		if len(response.GetMatches()) == 0 {
			return s.Suggest("The lobby is empty. Open a match there with:", "new", "alak", "vs", "anyone", "--public")
		}
		return s.Matches(response.GetMatches(), time.Now()) + s.MoreMatches(response, "lobby")
	})
}
