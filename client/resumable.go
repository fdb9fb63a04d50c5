package client

import (
	"context"
	"errors"
	"io"
	"time"

	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"

	"github.com/gamesd/gamesd/client/internal/retry"
)

// reopenDelay keeps a stream from busy-looping against a server that is shutting down.
const reopenDelay = 200 * time.Millisecond

var errStreamEnded = status.Error(codes.Unavailable, "the stream ended early")

// A receiver is the reading side of a streaming RPC.
type receiver[T any] interface{ Recv() (*T, error) }

// A resumable reads one streaming RPC after another, through any outage. Its reader knows
// which message is the last, so an RPC that ends with OK counts as lost too.
type resumable[T any] struct {
	// open starts an RPC that goes on from what has been read.
	open func(context.Context) (receiver[T], error)

	rpc    receiver[T] // nil while none is open
	endRPC context.CancelFunc
}

// A step is a message of a resumable, or the news that its RPC is lost.
type step[T any] struct {
	message *T
	opened  bool  // the message is the first of its RPC
	lost    error // why; the next step comes when another RPC is open
}

// start opens the first RPC, trying no harder than a call does. It and next take the same
// context, whose end frees the RPC.
func (r *resumable[T]) start(ctx context.Context) (step[T], error) {
	return r.connect(ctx, whileInterrupted)
}

// next waits for a step. An error is one that no new RPC would mend.
func (r *resumable[T]) next(ctx context.Context) (step[T], error) {
	if r.rpc == nil {
		if err := retry.Sleep(ctx, reopenDelay); err != nil {
			return step[T]{}, err
		}
		return r.connect(ctx, untilRestored)
	}
	message, err := r.receive()
	if mayReopen(err) {
		return step[T]{lost: err}, nil
	}
	return step[T]{message: message}, err
}

// connect waits for an RPC's first message, since a refusal comes in its place.
func (r *resumable[T]) connect(ctx context.Context, policy retry.Policy) (first step[T], err error) {
	err = retry.Do(ctx, policy, func() error {
		ctx, cancel := context.WithCancel(ctx)
		rpc, err := r.open(ctx)
		if err != nil {
			cancel()
			return err
		}
		r.rpc, r.endRPC = rpc, cancel
		first.message, err = r.receive()
		return err
	})
	first.opened = err == nil
	return first, err
}

func (r *resumable[T]) receive() (*T, error) {
	message, err := r.rpc.Recv()
	if err != nil {
		r.endRPC()
		r.rpc = nil
	}
	if errors.Is(err, io.EOF) {
		err = errStreamEnded
	}
	return message, err
}

func untilRestored(_ int, err error) (time.Duration, bool) { return reopenDelay, mayReopen(err) }

// mayReopen tells whether a stream that failed may work if it is opened again. A limit may
// pass, since the server counts a dropped stream until it notices the drop.
func mayReopen(err error) bool { return retry.IsTransient(err) && !isStoreFailure(err) }
