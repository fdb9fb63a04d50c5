package current

import (
	"context"
	"slices"

	"github.com/gamesd/gamesd/client"
	"github.com/gamesd/gamesd/client/internal/wording"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

// contestEnds waits for the ends of the contests in which the user has played at the prompt.
type contestEnds struct {
	watched map[string]bool // by id
	ended   chan *gamesv1.Contest
	pending []*gamesv1.Contest // received from ended, and not yet shown
}

func newContestEnds() *contestEnds {
	return &contestEnds{watched: map[string]bool{}, ended: make(chan *gamesv1.Contest)}
}

// watch follows a contest until it ends, or ctx does. An error ends it in silence, since the
// player's own stream meets that too.
func (e *contestEnds) watch(ctx context.Context, c *client.Client, id string) {
	e.watched[id] = true
	go func() {
		for update, err := range c.WatchContest(ctx, id) {
			if err == nil && update.Contest.GetState() == gamesv1.ContestState_CONTEST_STATE_OVER {
				select {
				case e.ended <- update.Contest:
				case <-ctx.Done():
				}
			}
		}
	}()
}

// wait blocks until another contest has ended, or ctx does.
func (e *contestEnds) wait(ctx context.Context) {
	select {
	case contest := <-e.ended:
		wording.SanitizeMessage(contest)
		e.pending = append(e.pending, contest)
	case <-ctx.Done():
	}
}

// showContestEnds tells of each contest that has ended, but not before the end of its open
// match. It begins to watch the open match's contest.
func (u *Updates) showContestEnds(ctx context.Context) {
	e, open := u.contestEnds, u.view.Match()
	if id := open.GetContestId(); id != "" && !e.watched[id] && len(open.GetYourSeats()) > 0 && u.view.out.Interactive() {
		if c, err := u.opener.account.Server().Client(ctx); err == nil {
			e.watch(ctx, c, id)
		}
	}
	e.pending = slices.DeleteFunc(e.pending, func(contest *gamesv1.Contest) (shown bool) {
		if shown = contest.GetId() != open.GetContestId() || IsOver(open); shown {
			u.view.out.Print(u.view.out.Screen().ContestEnded(contest, u.opener.account.Player().GetName()))
		}
		return shown
	})
}
