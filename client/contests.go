package client

import (
	"context"
	"errors"
	"io"
	"iter"

	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"

	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

var errContestStreamEnded = status.Error(codes.Unavailable, "the stream ended before the contest did")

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
		w := contestWatch{client: c, id: id}
		err := retry(ctx, func() error { return w.open(ctx) })
		for lost := isTransient(err); lost || err == nil; {
			if !yield(ContestUpdate{Contest: w.latest, Lost: lost}, nil) || w.latest.GetState() == gamesv1.ContestState_CONTEST_STATE_OVER {
				return
			}
			if lost {
				lost, err = false, c.reopen(ctx, w.open)
			} else {
				err = w.receive()
				lost = mayReopen(err)
			}
		}
		yield(ContestUpdate{Contest: w.latest}, err)
	}
}

// A contestWatch reads a contest from one RPC after another.
type contestWatch struct {
	client *Client
	id     string
	rpc    gamesv1.ContestService_WatchContestClient
	latest *gamesv1.Contest
}

// open starts an RPC, and waits for its first message, since a refusal comes in its place.
func (w *contestWatch) open(ctx context.Context) (err error) {
	if w.rpc, err = w.client.Contests.WatchContest(ctx, &gamesv1.WatchContestRequest{ContestId: w.id}); err != nil {
		return err
	}
	return w.receive()
}

func (w *contestWatch) receive() error {
	response, err := w.rpc.Recv()
	if errors.Is(err, io.EOF) {
		return errContestStreamEnded
	}
	if err == nil {
		w.latest = response.GetContest()
	}
	return err
}
