package compete

import (
	"context"
	"slices"
	"time"

	"github.com/gamesd/gamesd/client/internal/account/api"
	"github.com/gamesd/gamesd/client/internal/cli"
	"github.com/gamesd/gamesd/client/internal/render"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

func (g *group) profileCommand() *cli.Command {
	return &cli.Command{
		Name:     "profile",
		Args:     []cli.Arg{{Name: "NAME", Optional: true, Complete: completePlayers}},
		Summary:  "show your ratings and rated matches, or another player's",
		Details:  "For each game it gives the rating and its course, and the results against each machine and against you. A rating marked ? is provisional.",
		Examples: []string{"profile", "profile ben"},
		Run:      g.profile,
	}
}

func (g *group) profile(ctx context.Context, call cli.Call) error {
	profile, err := g.API.Ratings.GetProfile(ctx, &gamesv1.GetProfileRequest{Name: call.Arg(0)})
	if err != nil {
		return err
	}
	return g.Out.Response(profile, func(s render.Screen) string { return s.Profile(profile, g.Account.Player().GetName(), time.Now()) })
}

// completePlayers offers the players of the user's latest matches.
func completePlayers(ctx context.Context, s *api.Services, _ []string) (names []string) {
	list, _ := api.OwnMatches(ctx, s.Matches, api.DefaultPageSize)
	for _, m := range list.GetMatches() {
		for _, seat := range m.GetSeats() {
			if name := seat.GetPlayer(); name != "" {
				names = append(names, name)
			}
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}
