package history

import (
	"context"
	"time"

	"github.com/gamesd/gamesd/client/internal/cli"
	"github.com/gamesd/gamesd/client/internal/cli/flags"
	"github.com/gamesd/gamesd/client/internal/render"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

func (g *group) matchesCommand() *cli.Command {
	return &cli.Command{
		Usage:   "matches",
		Summary: "list your matches and invitations",
		Flags:   []*flags.Flag{flags.All},
		Run:     g.matches,
	}
}

func (g *group) matches(ctx context.Context, call cli.Call) error {
	list := g.account.ListMatches
	if call.Flags.Bool(flags.All) {
		list = g.account.ListAllMatches
	}
	response, err := list(ctx, &gamesv1.ListMatchesRequest{})
	if err != nil {
		return err
	}
	return g.out.Response(response, func(s render.Screen) string {
		if len(response.GetMatches()) == 0 {
			return s.Paragraph("You have no matches yet. Start one, such as with: new alak")
		}
		return s.MatchList(response, "matches", time.Now())
	})
}
