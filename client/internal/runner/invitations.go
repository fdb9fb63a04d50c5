package runner

import (
	"context"
	"slices"

	"golang.org/x/sync/errgroup"
	"golang.org/x/sync/semaphore"

	"github.com/gamesd/gamesd/client"
	"github.com/gamesd/gamesd/client/internal/retry"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

// maxInvitations is how many invitations PlayInvitations takes up at once. Others wait.
const maxInvitations = 32

// PlayInvitations accepts every invitation of c's player, until ctx ends or it fails.
// It is Play for each of their matches against another player or in a contest, old
// or new. After each it calls report, perhaps from several goroutines at once.
func (r *Runner) PlayInvitations(ctx context.Context, c *client.Client, program Program, report func(Result)) error {
	tasks, ctx := errgroup.WithContext(ctx)
	a := &acceptor{tasks: tasks, client: c, slots: semaphore.NewWeighted(maxInvitations), invitations: map[string]context.CancelFunc{}}
	tasks.Go(func() error {
		notifications, err := retry.Forever(ctx, func() (*client.NotificationStream, error) { return c.WatchNotifications(ctx) })
		if err != nil {
			return err
		}
		defer notifications.Close()
		for {
			n, err := notifications.Next(ctx)
			if err != nil {
				return err
			}
			switch m := n.GetMatch(); {
			case n.GetKind() == gamesv1.NotificationKind_NOTIFICATION_KIND_INVITED:
				a.accept(ctx, m.GetId())
			case n.GetKind() == gamesv1.NotificationKind_NOTIFICATION_KIND_ENDED:
				a.forget(m.GetId())
			case n.GetKind() == gamesv1.NotificationKind_NOTIFICATION_KIND_STARTED && !isPractice(m):
				tasks.Go(func() error {
					result, err := r.Play(ctx, c, program, m.GetId())
					if err == nil {
						report(result)
					}
					return err
				})
			}
		}
	})
	return tasks.Wait()
}

// isPractice tells whether nobody else waits on a match, so that it is left to the user.
func isPractice(m *gamesv1.Match) bool {
	return m.GetContestId() == "" && !slices.ContainsFunc(m.GetSeats(), func(seat *gamesv1.Seat) bool {
		return seat.GetKind() == gamesv1.SeatKind_SEAT_KIND_PLAYER && !slices.Contains(m.GetYourSeats(), seat.GetNumber())
	})
}

// An acceptor joins the matches that it is invited to, as it has slots for them.
type acceptor struct {
	tasks       *errgroup.Group
	client      *client.Client
	slots       *semaphore.Weighted
	invitations map[string]context.CancelFunc // by match
}

// accept joins a match once there is a slot, and holds that until forget.
func (a *acceptor) accept(ctx context.Context, matchID string) {
	a.forget(matchID)
	ctx, a.invitations[matchID] = context.WithCancel(ctx)
	a.tasks.Go(func() error {
		if a.slots.Acquire(ctx, 1) != nil {
			return nil
		}
		defer a.slots.Release(1)
		_, err := retry.Forever(ctx, func() (*gamesv1.JoinMatchResponse, error) {
			return a.client.Matches.JoinMatch(ctx, &gamesv1.JoinMatchRequest{MatchId: matchID})
		})
		// A refusal is of this invitation alone, which may have been withdrawn. One
		// of the player ends the stream of notifications too.
		if err == nil {
			<-ctx.Done()
		}
		return nil
	})
}

func (a *acceptor) forget(matchID string) {
	if cancel := a.invitations[matchID]; cancel != nil {
		cancel()
		delete(a.invitations, matchID)
	}
}
