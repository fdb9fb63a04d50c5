package contests

import (
	"cmp"
	"context"

	"github.com/gamesd/gamesd/client/internal/account/api"
	"github.com/gamesd/gamesd/client/internal/cli/complete"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

// completeIDs completes the ids of the wanted contests among the user's latest and the
// latest public ones.
func (g *group) completeIDs(wanted func(*gamesv1.Contest) bool) complete.Func {
	return func(ctx context.Context, _ *api.Services, _ []string) (ids []string) {
		found, _ := g.contests(ctx, false)
		for _, c := range found.GetContests() {
			if wanted(c) {
				ids = append(ids, c.GetId())
			}
		}
		return ids
	}
}

func (g *group) completeRemove(ctx context.Context, s *api.Services, args []string) (names []string) {
	if len(args) != 1 {
		return complete.First(g.completeIDs(isYoursToChange))(ctx, s, args)
	}
	contest, _ := g.get(ctx, args[0])
	for _, standing := range contest.GetStandings() {
		if standing.GetWithdrawal() == gamesv1.Withdrawal_WITHDRAWAL_UNSPECIFIED {
			names = append(names, cmp.Or(standing.GetPlayer(), standing.GetLevel()))
		}
	}
	return names
}
