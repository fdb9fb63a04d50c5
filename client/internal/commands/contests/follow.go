package contests

import (
	"cmp"
	"context"

	"github.com/gamesd/gamesd/client/internal/output"
	"github.com/gamesd/gamesd/client/internal/render"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

// follow waits until a contest is over, through any outage of the server, and shows
// its progress. With an error too, it returns the contest as last heard of. GoOn, unless it is
// nil, sees each state of a running contest, and may end the wait.
func (g *group) follow(ctx context.Context, contest *gamesv1.Contest, goOn func(*gamesv1.Contest) bool) (*gamesv1.Contest, error) {
	c, err := g.Server.Client(ctx)
	if err != nil {
		return contest, err
	}
	var bar *output.ProgressBar // nil before the start and during an outage
	defer func() { bar.Erase() }()
	for update, err := range c.WatchContest(ctx, contest.GetId()) {
		if err != nil {
			return contest, err
		}
		switch contest = cmp.Or(update.Contest, contest); {
		case update.Lost:
			bar.Erase()
			bar = nil
			g.Out.Notice("The connection is lost. The contest is kept: waiting for the server.")
		case isOpen(contest) || isOver(contest):
		case goOn != nil && !goOn(contest):
			return contest, nil
		case contest.GetArena() != nil:
			total := int32(contest.GetArena().GetDuration().GetSeconds()) + 1 // a full bar would go before the last games do
			if bar == nil {
				bar = g.Out.NewProgressBar(output.Progress{Total: total})
			}
			bar.Set(total-1-int32(contest.GetArena().GetTimeLeft().GetSeconds()), total)
			bar.Describe(render.ArenaTime(contest))
		default:
			if bar == nil {
				bar = g.Out.NewProgressBar(output.Progress{Unit: "games", Total: contest.GetPairingCount()})
			}
			bar.Set(contest.GetDecidedCount(), contest.GetPairingCount())
		}
	}
	return contest, nil
}
