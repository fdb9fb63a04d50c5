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

// attend waits for an answer, unless the server proves silent: then it calls
// cut, which must make wait return. A suspended server keeps its connections
// open, and keepalive is too slow for a person. So an answer that is late is
// followed by one trivial call, which tells a slow server from a silent one.
func (c *Client) attend(cut func(), wait func() error) error {
	var settled atomic.Bool
	half := c.patience / 2
	late := time.AfterFunc(half, func() {
		ctx, cancel := context.WithTimeout(context.Background(), half)
		defer cancel()
		_, err := c.Rules.ListGames(ctx, &gamesv1.ListGamesRequest{})
		if status.Code(err) == codes.DeadlineExceeded && !settled.Swap(true) {
			cut()
		}
	})
	defer late.Stop()
	if err := wait(); !settled.Swap(true) {
		return err
	}
	return unreachable("%s does not answer: it may be suspended, or cut off. When it is back, look whether this was done", c.connector.address)
}

// attendCall attends to a wait that ends with its context. A caller who has set
// a deadline has said how long to wait.
func (c *Client) attendCall(ctx context.Context, wait func(context.Context) error) error {
	if _, limited := ctx.Deadline(); limited {
		return wait(ctx)
	}
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	return c.attend(cancel, func() error { return wait(ctx) })
}

// An attendedStream attends to its first message. Later ones may take any time.
type attendedStream struct {
	grpc.ClientStream
	client *Client
	cut    func()
	begun  bool
}

func (s *attendedStream) RecvMsg(message any) error {
	if s.begun {
		return s.ClientStream.RecvMsg(message)
	}
	s.begun = true
	return s.client.attend(s.cut, func() error { return s.ClientStream.RecvMsg(message) })
}
