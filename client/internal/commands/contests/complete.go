package contests

import (
	"cmp"
	"context"

	"github.com/gamesd/gamesd/client/internal/account/api"
	"github.com/gamesd/gamesd/client/internal/account/connection"
	"github.com/gamesd/gamesd/client/internal/cli"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

// idArg returns the argument that names a contest. It completes the wanted ones among the
// user's latest and the latest public ones.
func (g *group) idArg(wanted func(*gamesv1.Contest) bool) cli.Arg {
	return cli.Arg{Name: "ID", Link: connection.ContestLink, Complete: func(ctx context.Context, _ *api.Services, _ []string) (ids []string) {
		found, _ := g.contests(ctx, false)
		for _, c := range found.GetContests() {
			if wanted(c) {
				ids = append(ids, c.GetId())
			}
		}
		return ids
	}}
}

func (g *group) completeEntrants(ctx context.Context, _ *api.Services, args []string) (names []string) {
	contest, _ := g.get(ctx, args[0])
	for _, standing := range contest.GetStandings() {
		if standing.GetWithdrawal() == gamesv1.Withdrawal_WITHDRAWAL_UNSPECIFIED {
			names = append(names, cmp.Or(standing.GetPlayer(), standing.GetLevel()))
		}
	}
	return names
}
