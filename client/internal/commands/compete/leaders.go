package compete

import (
	"context"

	"github.com/gamesd/gamesd/client/internal/account/api"
	"github.com/gamesd/gamesd/client/internal/cli"
	"github.com/gamesd/gamesd/client/internal/cli/flags"
	"github.com/gamesd/gamesd/client/internal/render"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

func (g *group) leadersCommand() *cli.Command {
	return &cli.Command{
		Name:    "leaders",
		Args:    []cli.Arg{cli.Optional(cli.GameArg)},
		Summary: "list a game's best players",
		Details: "Only rated matches count. Established players come first, by rating, with the machines among them as landmarks. " +
			"Then come the provisional ones, marked ?, who have played too little or too long ago. A true rating is likely within twice its DEVIATION. " +
			"A game for one ranks by best points.",
		Examples: []string{"leaders alak", "leaders 2048 --all"},
		Flags:    []*flags.Flag{flags.All},
		Run:      g.leaders,
	}
}

func (g *group) leaders(ctx context.Context, call cli.Call) error {
	if len(call.Args) == 0 {
		return cli.GameArg.Missing(call)
	}
	game, err := g.API.Games.Find(ctx, call.Arg(0))
	if err != nil {
		return err
	}
	list, err := listLeaders(ctx, g.API.Ratings, game.GetId(), call.Flags.Bool(flags.All))
	if err != nil {
		return err
	}
	return g.Out.Response(list, func(s render.Screen) string { return s.Leaders(game, list, g.Account.Player().GetName()) })
}

// listLeaders returns the first page of a leaderboard, or all its pages as one.
func listLeaders(ctx context.Context, ratings gamesv1.RatingServiceClient, game string, all bool) (*gamesv1.ListLeadersResponse, error) {
	list, err := ratings.ListLeaders(ctx, &gamesv1.ListLeadersRequest{Game: game})
	for all && list.GetNextPageToken() != "" {
		page, err := ratings.ListLeaders(ctx, &gamesv1.ListLeadersRequest{Game: game, PageSize: api.MaxPageSize, PageToken: list.GetNextPageToken()})
		if err != nil {
			return nil, err
		}
		list.Leaders, list.NextPageToken = append(list.Leaders, page.GetLeaders()...), page.GetNextPageToken()
	}
	return list, err
}
