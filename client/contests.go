package client

import (
	"cmp"
	"context"
	"iter"

	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"

	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

// A ContestUpdate is one step of [Client.WatchContest].
type ContestUpdate struct {
	// Contest is the contest as last heard of, or nil if it has not been yet.
	Contest *gamesv1.Contest
	// Lost tells that the connection has dropped. The next update comes once it is back.
	Lost bool
}

// WatchContest yields a contest as it stands, and again when it has changed, until it
// is over. It outlasts any dropped connection or restart of the server.
// An error is the last thing that it yields.
func (c *Client) WatchContest(ctx context.Context, id string) iter.Seq2[ContestUpdate, error] {
	return func(yield func(ContestUpdate, error) bool) {
		ctx, cancel := context.WithCancel(ctx)
		defer cancel()
		stream := resumable[gamesv1.WatchContestResponse]{open: func(ctx context.Context) (receiver[gamesv1.WatchContestResponse], error) {
			return c.Contests.WatchContest(ctx, &gamesv1.WatchContestRequest{ContestId: id})
		}}
		got, err := stream.start(ctx)
		if status.Code(err) == codes.Unavailable && mayReopen(err) {
			got.lost, err = err, nil
		}
		var latest *gamesv1.Contest
		for ; err == nil; got, err = stream.next(ctx) {
			latest = cmp.Or(got.message.GetContest(), latest)
			if !yield(ContestUpdate{Contest: latest, Lost: got.lost != nil}, nil) || latest.GetState() == gamesv1.ContestState_CONTEST_STATE_OVER {
				return
			}
		}
		yield(ContestUpdate{Contest: latest}, err)
	}
}
