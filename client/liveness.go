package client

import (
	"context"
	"sync/atomic"
	"time"

	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"

	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

// withLivenessProbe runs wait, and calls abort, which must make wait return, if
// the server is unresponsive. A suspended server keeps its connections open, and
// keepalive notices too slowly for interactive use. So when an answer is late,
// one cheap call tells a slow server from an unresponsive one.
func (c *Client) withLivenessProbe(abort func(), wait func() error) error {
	var decided atomic.Bool
	half := c.outageTimeout / 2
	probe := time.AfterFunc(half, func() {
		ctx, cancel := context.WithTimeout(context.Background(), half)
		defer cancel()
		_, err := c.Rules.ListGames(ctx, &gamesv1.ListGamesRequest{})
		if status.Code(err) == codes.DeadlineExceeded && !decided.Swap(true) {
			abort()
		}
	})
	defer probe.Stop()
	if err := wait(); !decided.Swap(true) {
		return err
	}
	return unavailablef("%s does not answer: it may be suspended, or cut off. When it is back, look whether this was done", c.Address())
}

// callWithLivenessProbe is withLivenessProbe for a wait that ends with its
// context. There is no probe if the caller has set a deadline.
func (c *Client) callWithLivenessProbe(ctx context.Context, wait func(context.Context) error) error {
	if _, hasDeadline := ctx.Deadline(); hasDeadline {
		return wait(ctx)
	}
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	return c.withLivenessProbe(cancel, func() error { return wait(ctx) })
}

// A probedStream waits for its first message under a liveness probe. Later
// messages may take any time.
type probedStream struct {
	grpc.ClientStream
	client        *Client
	abort         func()
	receivedFirst bool
}

func (s *probedStream) RecvMsg(message any) error {
	if s.receivedFirst {
		return s.ClientStream.RecvMsg(message)
	}
	s.receivedFirst = true
	return s.client.withLivenessProbe(s.abort, func() error { return s.ClientStream.RecvMsg(message) })
}
