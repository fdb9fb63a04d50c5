package contests

import (
	"context"

	"github.com/gamesd/gamesd/client/internal/failure"
	"github.com/gamesd/gamesd/client/internal/render"
	"github.com/gamesd/gamesd/client/internal/retry"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

// An arenaEntry keeps a bot in an arena, for as long as its program plays.
type arenaEntry struct {
	*bot
	before *gamesv1.ContestStanding // at the bot's start, or when it last came back; nil if it was new
	pause  gamesv1.Pause            // as last seen
	err    error                    // why the bot stops
}

// stayIn brings the bot back after a loss on time, and tells whether it goes on. After a game
// without any move it does not: a program that is broken would give points to all who met it.
func (e *arenaEntry) stayIn(ctx context.Context, c *gamesv1.Contest) bool {
	standing, was := e.standing(c), e.pause
	switch e.pause = c.GetYourPause(); {
	case !takesLatecomers(c):
	case render.WithdrawalReason(standing) != "":
		e.err = withdrawnError(c, standing)
	case e.pause == gamesv1.Pause_PAUSE_REQUESTED && e.pause != was:
		e.Out.NoticeCommand(e.Out.Screen(), "\nYou are paused, and the program waits. Bring it back with:", "contest", "join", c.GetId())
	case e.pause != gamesv1.Pause_PAUSE_MISSED_MOVE:
	case standing.GetForfeits() > e.before.GetForfeits():
		e.err = failure.Errorf(failure.NotAllowed, "the program lost a game without a move, so you are paused in the arena: mend it, and give the same command to play on")
	case standing.GetLosses() > e.before.GetLosses():
		e.before = standing
		e.Out.Notice("\nThe program lost a game on time. It plays on.")
		_, err := retry.Forever(ctx, func() (*gamesv1.JoinContestResponse, error) {
			return e.client.Contests.JoinContest(ctx, &gamesv1.JoinContestRequest{ContestId: c.GetId()})
		})
		if failure.Reason(err) != failure.ContestClosed && ctx.Err() == nil {
			e.err = err
		}
	}
	return e.err == nil
}
