package rpc

import (
	"cmp"
	"context"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"google.golang.org/grpc"
	"google.golang.org/grpc/encoding"
	"google.golang.org/grpc/status"

	"github.com/gamesd/gamesd/server/internal/api/access"
	"github.com/gamesd/gamesd/server/internal/api/web"
	"github.com/gamesd/gamesd/server/internal/model/refusal"
	"github.com/gamesd/gamesd/server/internal/search/pool"
)

// A call is one RPC in progress. It is the stream that the handler sees, and its context ends
// when the caller leaves or the caller's token stops working.
type call struct {
	grpc.ServerStream
	web     *web.Stream // nil on gRPC's own transport
	backend *Backend
	method  *method
	caller  access.Caller
	ctx     context.Context
	cancel  context.CancelCauseFunc

	// These belong to the handler's goroutine.
	longLived   bool
	hasReceived bool
	untracked   int      // bytes that have yet to count as unread
	releases    []func() // for when the call ends

	awaitsPeer atomic.Bool
	statusOnce sync.Once
	status     error
}

type callKey struct{}

func callOf(ctx context.Context) *call { return ctx.Value(callKey{}).(*call) }

func (c *call) Context() context.Context { return c.ctx }

func (c *call) isJSON() bool { return c.web != nil && c.web.IsJSON() }

// serve is what every call passes through.
func (b *Backend) serve(m *method, implementation any, stream grpc.ServerStream) (err error) {
	c, began := &call{ServerStream: stream, backend: b, method: m, untracked: trackedBytes}, time.Now()
	if bridged, ok := stream.(bridgedStream); ok {
		c.web = bridged.Stream
	}
	defer func() {
		for _, release := range slices.Backward(c.releases) {
			release()
		}
		err = c.statusOf(err)
		b.Metrics.Handled(m.name, status.Code(err).String(), c.longLived, time.Since(began))
	}()
	defer refusal.Recover(b.Logger, &err)
	if err := c.begin(); err != nil {
		return err
	}
	return m.Handler(implementation, c)
}

// begin admits the call, before anything of its request is read.
func (c *call) begin() (err error) {
	b, ctx := c.backend, c.ServerStream.Context()
	// No answer, not even to a token, may rest on less than another server has shown.
	if !c.method.ofHealth {
		if err := b.Log.CatchUp(ctx); err != nil {
			return err
		}
	}
	var refused error
	c.caller, refused = b.authenticate(ctx, c.method.name)
	if err := cmp.Or(c.releaseAtEnd(b.Access.Admit(c.caller)), refused); err != nil {
		return err
	}
	// gRPC would answer a compressed request in kind, at a cost that the pool does not see. Over HTTP
	// that cost is accepted, at gzip's fastest level, since a phone's link is slow.
	if c.web == nil && grpc.SetSendCompressor(ctx, encoding.Identity) != nil {
		return context.Canceled // only a call that has ended refuses it
	}

	c.ctx, c.cancel = context.WithCancelCause(pool.WithCaller(context.WithValue(ctx, callKey{}, c), c.caller.Key()))
	c.atEnd(func() { c.cancel(nil) })
	if c.caller.Player != nil {
		if err := c.beginForPlayer(ctx); err != nil {
			return err
		}
	}
	if c.method.cost == streams {
		return c.becomeLongLived()
	}
	return nil
}

// beginForPlayer ties the call to its token.
func (c *call) beginForPlayer(ctx context.Context) error {
	if err := c.backend.Cluster.ServePlayer(ctx); err != nil {
		return err
	}
	device := c.caller.Device
	if !device.IsLink() || !signsIn(c.method.name) {
		c.backend.Accounts.NoteUse(ctx, device)
	}
	if mayEndOwnToken(c.method.name) {
		c.caller = c.caller.Detached()
	} else {
		c.afterFunc(device.Lifetime(), func() { c.abort(c.caller.Err()) })
	}
	return nil
}

// catchUp comes before each of a stream's requests, which must meet all that another server has
// shown, a ban included.
func (c *call) catchUp() error { return cmp.Or(c.backend.Log.CatchUp(c.ctx), c.caller.Err()) }

// becomeLongLived counts the call as an open stream, and ends it when the server stops or can no
// longer follow the others. Its caller would otherwise wait here while the match went on elsewhere.
func (c *call) becomeLongLived() error {
	c.longLived = true
	if err := c.releaseAtEnd(c.backend.Access.OpenStream(c.caller)); err != nil {
		return err
	}
	c.atEnd(c.backend.Metrics.StreamOpened())
	c.afterFunc(c.backend.Serving, func() { c.cancel(errStopping) })
	if connected := c.backend.Cluster.Connected(); connected.Done() != nil && !c.method.ofHealth {
		c.afterFunc(connected, func() { c.cancel(context.Cause(connected)) })
	}
	return nil
}

func (c *call) atEnd(release func()) { c.releases = append(c.releases, release) }

// releaseAtEnd holds what a limit has granted until the call ends, or returns its refusal.
func (c *call) releaseAtEnd(release func(), refused error) error {
	if refused == nil {
		c.atEnd(release)
	}
	return refused
}

// afterFunc is context.AfterFunc, until the call ends.
func (c *call) afterFunc(event context.Context, do func()) {
	stop := context.AfterFunc(event, do)
	c.atEnd(func() { stop() })
}

// abort ends the call, whatever its handler is waiting for.
func (c *call) abort(cause error) {
	c.cancel(cause)
	// A handler that waits for its peer does not see its context end.
	if !c.awaitsPeer.Load() {
		return
	}
	ended := status.Convert(c.statusOf(cause))
	if c.web != nil {
		c.web.Interrupt()
		return
	}
	// Only writing the call's status frees it, which gRPC offers through no interface of its own.
	if transport, ok := grpc.ServerTransportStreamFromContext(c.ctx).(interface{ WriteStatus(*status.Status) error }); ok {
		_ = transport.WriteStatus(ended) // fails only if the caller has left
	}
}

// awaitPeer sends or receives a message, which takes as long as the peer likes.
func (c *call) awaitPeer(transfer func(any) error, message any) error {
	c.awaitsPeer.Store(true)
	defer c.awaitsPeer.Store(false)
	if err := c.caller.Err(); err != nil {
		return err
	}
	return transfer(message)
}

// statusOf returns the status with which the call ends: that of the first error it is given.
func (c *call) statusOf(err error) error {
	c.statusOnce.Do(func() { c.status = c.backend.statusOf(c.ServerStream.Context(), err) })
	return c.status
}
