package client

import (
	"context"
	"crypto/rand"
	"errors"
	"slices"
	"strings"
	"time"

	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/connectivity"
	"google.golang.org/grpc/metadata"
	"google.golang.org/grpc/status"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protoreflect"
	"google.golang.org/protobuf/reflect/protoregistry"
	"google.golang.org/protobuf/types/descriptorpb"

	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

const (
	// The delay between attempts at a call doubles from initialBackoff. The delays
	// add up to more than the five seconds that a server takes to stop.
	initialBackoff = 50 * time.Millisecond
	maxAttempts    = 8

	// reopenDelay keeps a stream from busy-looping against a server that is
	// shutting down.
	reopenDelay = 200 * time.Millisecond

	// Connection errors are polled for, because gRPC reports no change of state
	// from one failed attempt to the next.
	failurePollInterval = 50 * time.Millisecond
)

// A channel is what the generated clients call. It sends each attempt to the current server.
type channel struct{ *Client }

// Invoke adds the token, the wait for a connection, the liveness probe and retries to
// every unary RPC.
func (c channel) Invoke(ctx context.Context, method string, request, reply any, options ...grpc.CallOption) error {
	message := withRequestID(request.(proto.Message))
	call := func(to *endpoint) error {
		send := func(ctx context.Context) error {
			return resetAsUnavailable(to.Invoke(c.authorize(ctx), method, message, reply, options...))
		}
		if waitsForAPlayer(message) {
			return send(ctx)
		}
		return c.callWithLivenessProbe(ctx, send)
	}
	attempt := func() error { return c.whenConnected(ctx, call) }
	if !isIdempotent(method, message) {
		return attempt()
	}
	return retry(ctx, attempt)
}

// waitsForAPlayer tells whether the answer to a request may rightly take any time.
func waitsForAPlayer(request proto.Message) bool {
	r, mayWait := request.(interface{ GetWaitForTurn() bool })
	_, pairs := request.(*gamesv1.FindMatchRequest)
	return pairs || mayWait && r.GetWaitForTurn()
}

// NewStream adds the token, the wait for a connection and the liveness probe to every
// streaming RPC.
func (c channel) NewStream(ctx context.Context, desc *grpc.StreamDesc, method string, options ...grpc.CallOption) (stream grpc.ClientStream, err error) {
	err = c.whenConnected(ctx, func(to *endpoint) (err error) {
		stream, err = c.openProbedStream(ctx, to, desc, method, options)
		return err
	})
	return stream, err
}

func (c *Client) openProbedStream(ctx context.Context, to *endpoint, desc *grpc.StreamDesc, method string, options []grpc.CallOption) (grpc.ClientStream, error) {
	ctx, cancel := context.WithCancel(ctx)
	stream, err := to.NewStream(c.authorize(ctx), desc, method, append(slices.Clip(options), grpc.OnFinish(func(error) { cancel() }))...)
	if err != nil {
		cancel()
		return nil, err
	}
	return &probedStream{ClientStream: proxiedStream{stream}, client: c, abort: cancel}, nil
}

// A proxiedStream ends with UNAVAILABLE if a proxy resets it.
type proxiedStream struct{ grpc.ClientStream }

func (s proxiedStream) RecvMsg(message any) error {
	return resetAsUnavailable(s.ClientStream.RecvMsg(message))
}

func (c *Client) authorize(ctx context.Context) context.Context {
	if token := *c.token.Load(); token != "" {
		return metadata.AppendToOutgoingContext(ctx, "authorization", "Bearer "+token)
	}
	return ctx
}

// retry calls attempt until it is not interrupted, at most maxAttempts times.
func retry(ctx context.Context, attempt func() error) error {
	for n := 0; ; n++ {
		err := attempt()
		if !isInterrupted(err) || n == maxAttempts-1 {
			return err
		}
		if err := sleep(ctx, initialBackoff<<n); err != nil {
			return err
		}
	}
}

func sleep(ctx context.Context, d time.Duration) error {
	select {
	case <-time.After(d):
		return nil
	case <-ctx.Done():
		return contextError(ctx)
	}
}

func contextError(ctx context.Context) error { return status.FromContextError(ctx.Err()).Err() }

// whenConnected runs send once there is a connection. That may drop before gRPC
// has used it. Nothing was sent then, so any call can wait for the next.
func (c *Client) whenConnected(ctx context.Context, send func(*endpoint) error) error {
	for {
		if err := c.waitForConnWithTimeout(ctx); err != nil {
			return err
		}
		err := send(c.servers.current.Load())
		if status.Code(err) == codes.Unavailable {
			c.servers.monitor.checkNow()
		}
		if _, unsent := errors.AsType[dialError](err); !unsent {
			return err
		}
	}
}

// waitForConnWithTimeout is waitForConn, bounded by outageTimeout.
func (c *Client) waitForConnWithTimeout(ctx context.Context) error {
	current := c.servers.current.Load()
	if current.GetState() == connectivity.Ready {
		return nil
	}
	current.reconnectNow() // so that the call does not fail with a stale error
	timeoutCtx, cancel := context.WithTimeout(ctx, c.outageTimeout)
	defer cancel()
	err := c.waitForConn(timeoutCtx)
	if err != nil && timeoutCtx.Err() != nil && ctx.Err() == nil {
		return c.connectionLostError()
	}
	return err
}

// waitForConn blocks until the connection is ready, or has failed permanently.
func (c *Client) waitForConn(ctx context.Context) error {
	for {
		current := c.servers.current.Load()
		state := current.GetState()
		switch failure := current.connector.failure.Load(); {
		case state == connectivity.Ready:
			return nil
		case state == connectivity.Shutdown:
			return errClosed
		case ctx.Err() != nil:
			return contextError(ctx)
		case failure != nil && failure.permanent:
			return failure
		}
		c.servers.monitor.checkNow()
		current.awaitChange(ctx, state)
	}
}

func (c *Client) connectionLostError() error {
	if failure := c.servers.current.Load().connector.failure.Load(); failure != nil {
		return unavailablef("the connection is lost, and %w", failure.err)
	}
	return unavailablef("the connection to %s is lost: try again when the server is back", c.Address())
}

// withRequestID returns the request, or a copy with its empty request_id filled in.
func withRequestID(request proto.Message) proto.Message {
	message := request.ProtoReflect()
	field := message.Descriptor().Fields().ByName("request_id")
	if field == nil || !message.IsValid() || message.Has(field) {
		return request
	}
	filled := proto.Clone(request)
	filled.ProtoReflect().Set(field, protoreflect.ValueOfString(rand.Text()))
	return filled
}

// isIdempotent tells whether sending the request twice does no more than sending it once.
func isIdempotent(method string, request proto.Message) bool {
	switch r := request.(type) {
	case interface{ GetRequestId() string }:
		return true
	case *gamesv1.ActRequest:
		return r.GetAction().GetExpectedSequence() != 0
	case *gamesv1.RegisterRequest:
		return r.GetToken() != ""
	case *gamesv1.RotateTokenRequest:
		return r.GetNewToken() != ""
	}
	name := protoreflect.FullName(strings.ReplaceAll(strings.TrimPrefix(method, "/"), "/", "."))
	descriptor, err := protoregistry.GlobalFiles.FindDescriptorByName(name)
	if err != nil {
		return false
	}
	options, _ := descriptor.Options().(*descriptorpb.MethodOptions)
	return options.GetIdempotencyLevel() != descriptorpb.MethodOptions_IDEMPOTENCY_UNKNOWN
}

// reopen calls open whenever there is a connection, until it works or fails for good.
func (c *Client) reopen(ctx context.Context, open func(context.Context) error) error {
	for {
		c.servers.monitor.checkNow()
		if err := sleep(ctx, reopenDelay); err != nil {
			return err
		}
		err := c.waitForConn(ctx)
		if err == nil {
			err = open(ctx)
		}
		if !mayReopen(err) {
			return err
		}
	}
}

// mayReopen tells whether a stream that failed may work if it is opened again. A limit may
// pass, since the server counts a dropped stream until it notices the drop.
func mayReopen(err error) bool {
	return isTransient(err) || Reason(err) == gamesv1.ErrorReason_ERROR_REASON_LIMIT_EXCEEDED
}
