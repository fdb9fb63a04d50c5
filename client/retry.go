package client

import (
	"context"
	"crypto/rand"
	"slices"
	"strings"
	"time"

	"google.golang.org/grpc"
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
	// The pauses between the attempts at a call double from firstPause, and in
	// all outlast the five seconds that a server takes to stop.
	firstPause  = 50 * time.Millisecond
	maxAttempts = 8

	// gRPC shows no change of state from one failed connection to the next.
	failurePoll = 50 * time.Millisecond
)

// call is the interceptor of every unary RPC.
func (c *Client) call(ctx context.Context, method string, request, reply any, conn *grpc.ClientConn, invoke grpc.UnaryInvoker, options ...grpc.CallOption) error {
	message := withRequestID(request.(proto.Message))
	attempt := func() error {
		if err := c.awaitBriefly(ctx); err != nil {
			return err
		}
		send := func(ctx context.Context) error {
			return invoke(c.authorize(ctx), method, message, reply, conn, options...)
		}
		if r, ok := request.(interface{ GetWaitForTurn() bool }); ok && r.GetWaitForTurn() {
			return send(ctx)
		}
		return c.attendCall(ctx, send)
	}
	if !repeatable(method, message) {
		return attempt()
	}
	return repeat(ctx, attempt)
}

// openStream is the interceptor of every streaming RPC.
func (c *Client) openStream(ctx context.Context, desc *grpc.StreamDesc, conn *grpc.ClientConn, method string, open grpc.Streamer, options ...grpc.CallOption) (grpc.ClientStream, error) {
	if err := c.awaitBriefly(ctx); err != nil {
		return nil, err
	}
	ctx, cancel := context.WithCancel(ctx)
	stream, err := open(c.authorize(ctx), desc, conn, method, append(slices.Clip(options), grpc.OnFinish(func(error) { cancel() }))...)
	if err != nil {
		cancel()
		return nil, err
	}
	return &attendedStream{ClientStream: stream, client: c, cut: cancel}, nil
}

func (c *Client) authorize(ctx context.Context) context.Context {
	if token := *c.token.Load(); token != "" {
		return metadata.AppendToOutgoingContext(ctx, "authorization", "Bearer "+token)
	}
	return ctx
}

// repeat tries attempt again for as long as it is interrupted, within a limit.
func repeat(ctx context.Context, attempt func() error) error {
	for n := 0; ; n++ {
		err := attempt()
		if !interrupted(err) || n == maxAttempts-1 {
			return err
		}
		if err := pause(ctx, firstPause<<n); err != nil {
			return err
		}
	}
}

func pause(ctx context.Context, d time.Duration) error {
	select {
	case <-time.After(d):
		return nil
	case <-ctx.Done():
		return contextError(ctx)
	}
}

func contextError(ctx context.Context) error { return status.FromContextError(ctx.Err()).Err() }

// awaitBriefly waits for a connection for as long as a caller can be kept waiting.
func (c *Client) awaitBriefly(ctx context.Context) error {
	switch c.conn.GetState() {
	case connectivity.Ready:
		return nil
	case connectivity.TransientFailure:
		// A new call gets a new attempt, rather than the verdict of an old one.
		c.connector.failure.Store(nil)
		c.conn.ResetConnectBackoff()
	}
	limited, cancel := context.WithTimeout(ctx, c.patience)
	defer cancel()
	err := c.await(limited)
	if err != nil && limited.Err() != nil && ctx.Err() == nil {
		return c.stillLost()
	}
	return err
}

// await waits for a connection, unless it is plain that none will come.
func (c *Client) await(ctx context.Context) error {
	for {
		c.conn.Connect()
		state := c.conn.GetState()
		switch failure := c.connector.failure.Load(); {
		case state == connectivity.Ready:
			return nil
		case state == connectivity.Shutdown:
			return errClosed
		case ctx.Err() != nil:
			return contextError(ctx)
		case failure != nil && failure.final:
			return failure
		}
		poll, cancel := context.WithTimeout(ctx, failurePoll)
		c.conn.WaitForStateChange(poll, state)
		cancel()
	}
}

func (c *Client) stillLost() error {
	if failure := c.connector.failure.Load(); failure != nil {
		return unreachable("the connection is lost, and %w", failure.err)
	}
	return unreachable("the connection to %s is lost: try again when the server is back", c.connector.address)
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

// repeatable tells whether sending the request twice does no more than sending it once.
func repeatable(method string, request proto.Message) bool {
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
