package contests

import (
	"cmp"
	"context"

	"github.com/gamesd/gamesd/client/internal/output"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

// follow waits until a contest is over, through any outage of the server, and shows
// its progress. With an error too, it returns the contest as last heard of.
func (g *group) follow(ctx context.Context, contest *gamesv1.Contest) (*gamesv1.Contest, error) {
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
		case contest.GetState() == gamesv1.ContestState_CONTEST_STATE_RUNNING:
			if bar == nil {
				bar = g.Out.NewProgressBar(output.Progress{Unit: "games", Total: contest.GetPairingCount()})
			}
			bar.Set(contest.GetDecidedCount(), contest.GetPairingCount())
		}
	}
	return contest, nil
}
