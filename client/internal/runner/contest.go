package runner

import (
	"context"

	"github.com/gamesd/gamesd/client"
	"github.com/gamesd/gamesd/client/internal/retry"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

// PlayContest is Play for each match of c's player in a contest, with a call of report
// after each. Once over is closed, it finishes the match that it is in and returns nil.
func (r *Runner) PlayContest(ctx context.Context, c *client.Client, program Program, contestID string, over <-chan struct{}, report func(Result)) error {
	waiting, stop := context.WithCancel(ctx)
	defer stop()
	go func() {
		select {
		case <-over:
			stop()
		case <-waiting.Done():
		}
	}()
	for previous := ""; ; {
		matchID, err := retry.Forever(waiting, func() (string, error) { return nextMatch(waiting, c, contestID, previous) })
		if waiting.Err() != nil {
			return ctx.Err()
		} else if err != nil {
			return err
		}
		result, err := r.Play(ctx, c, program, matchID)
		if err != nil {
			return err
		}
		report(result)
		previous = matchID
	}
}

// nextMatch waits until the player has a match in a contest, other than previous. An
// entrant has one at a time, so the stream need not stay open to tell of its every turn.
func nextMatch(ctx context.Context, c *client.Client, contestID, previous string) (string, error) {
	notifications, err := c.WatchNotifications(ctx)
	if err != nil {
		return "", err
	}
	defer notifications.Close()
	for {
		n, err := notifications.Next(ctx)
		if err != nil {
			return "", err
		}
		if m := n.GetMatch(); m.GetContestId() == contestID && m.GetId() != previous && isPlaying(m) {
			return m.GetId(), nil
		}
	}
}

func isPlaying(m *gamesv1.Match) bool { return m.GetState() == gamesv1.MatchState_MATCH_STATE_PLAYING }
