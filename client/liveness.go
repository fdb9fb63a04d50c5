package client

import (
	"context"
	"sync/atomic"
	"time"

	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/connectivity"
	healthpb "google.golang.org/grpc/health/grpc_health_v1"
	"google.golang.org/grpc/status"

	"github.com/gamesd/gamesd/client/internal/retry"
)

// A watchdog cancels a wait for an answer that an outage has kept away for outageTimeout. A
// deadline cannot do that, since a server may rightly think for longer. A suspended server keeps
// its connections open, and keepalive notices too slowly for interactive use. So when an answer
// is late, one cheap call tells a slow server from one that is silent or gone.
type watchdog struct {
	timer   *time.Timer
	stopped atomic.Bool
}

// startWatchdog gives cancel a connectionError. With allowSilence it does so only for want of a connection.
func (c *Client) startWatchdog(cancel context.CancelCauseFunc, allowSilence bool) *watchdog {
	w, half := new(watchdog), c.outageTimeout/2
	connected := func() bool { return c.conn.GetState() == connectivity.Ready }
	w.timer = time.AfterFunc(half, func() {
		if allowSilence && connected() {
			return
		}
		ctx, done := context.WithTimeout(context.Background(), half)
		defer done()
		err := retry.Do(ctx, whileInterrupted, func() error {
			_, err := healthpb.NewHealthClient(c.conn).Check(ctx, &healthpb.HealthCheckRequest{})
			return err
		})
		switch {
		case status.Code(err) != codes.DeadlineExceeded || w.stopped.Load():
		case !connected():
			cancel(c.conn.lostError())
		case !allowSilence:
			cancel(unavailablef("%s does not answer: it may be suspended, or cut off. When it is back, look whether this was done", c.Address()))
		}
	})
	return w
}

func (w *watchdog) stop() {
	w.stopped.Store(true)
	w.timer.Stop()
}

// await runs wait under a watchdog. A caller who has set a deadline has chosen how long a silence to bear.
func (c *Client) await(ctx context.Context, allowSilence bool, wait func(context.Context) error) error {
	_, hasDeadline := ctx.Deadline()
	ctx, cancel := context.WithCancelCause(ctx)
	defer cancel(nil)
	defer c.startWatchdog(cancel, allowSilence || hasDeadline).stop()
	return c.explain(ctx, wait(ctx))
}
