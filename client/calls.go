package client

import (
	"context"
	"crypto/rand"
	"errors"
	"io"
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

	"github.com/gamesd/gamesd/client/internal/retry"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

// A channel is what the generated clients call.
type channel struct{ *Client }

// Invoke adds the token, a watchdog and retries to every unary RPC.
func (c channel) Invoke(ctx context.Context, method string, request, reply any, options ...grpc.CallOption) error {
	message := withRequestID(request.(proto.Message))
	attempt := func() error {
		c.conn.skipBackoff()
		return c.await(ctx, waitsForAPlayer(message), func(ctx context.Context) error {
			return c.conn.Invoke(c.authorize(ctx), method, message, reply, options...)
		})
	}
	if !isIdempotent(method, message) {
		return attempt()
	}
	return retry.Do(ctx, whileInterrupted, attempt)
}

// waitsForAPlayer tells whether the answer to a request may rightly take any time.
func waitsForAPlayer(request proto.Message) bool {
	r, mayWait := request.(interface{ GetWaitForTurn() bool })
	_, pairs := request.(*gamesv1.FindMatchRequest)
	return pairs || mayWait && r.GetWaitForTurn()
}

// NewStream adds the token to every streaming RPC, and a watchdog until its first message.
func (c channel) NewStream(ctx context.Context, desc *grpc.StreamDesc, method string, options ...grpc.CallOption) (grpc.ClientStream, error) {
	c.conn.skipBackoff()
	ctx, cancel := context.WithCancelCause(ctx)
	watchdog := c.startWatchdog(cancel, false)
	finish := func(error) {
		watchdog.stop()
		cancel(nil)
	}
	stream, err := c.conn.NewStream(c.authorize(ctx), desc, method, append(slices.Clip(options), grpc.OnFinish(finish))...)
	if err != nil {
		finish(err)
		return nil, c.explain(ctx, err)
	}
	return &watchedStream{ClientStream: stream, client: c.Client, ctx: ctx, watchdog: watchdog}, nil
}

type watchedStream struct {
	grpc.ClientStream
	client   *Client
	ctx      context.Context
	watchdog *watchdog
}

func (s *watchedStream) RecvMsg(message any) error {
	defer s.watchdog.stop()
	return s.client.explain(s.ctx, s.ClientStream.RecvMsg(message))
}

func (c *Client) authorize(ctx context.Context) context.Context {
	if token := *c.token.Load(); token != "" {
		return metadata.AppendToOutgoingContext(ctx, "authorization", "Bearer "+token)
	}
	return ctx
}

// explain returns the error of a call in ctx as the caller should see it.
func (c *Client) explain(ctx context.Context, err error) error {
	if err == nil || errors.Is(err, io.EOF) {
		return err
	}
	if failure, ok := errors.AsType[*connectionError](err); ok { // which gRPC has wrapped
		c.conn.callFailed.Store(true)
		return failure
	}
	if outage, ok := errors.AsType[*connectionError](context.Cause(ctx)); ok && status.Code(err) == codes.Canceled {
		return outage
	}
	if c.conn.GetState() == connectivity.Shutdown {
		return errClosed
	}
	if err = resetAsUnavailable(err); status.Code(err) == codes.Unavailable {
		signal(c.unavailable)
	}
	return err
}

// signal leaves an element in a channel that has room for one, unless one is there.
func signal(to chan<- struct{}) {
	select {
	case to <- struct{}{}:
	default:
	}
}

// whileInterrupted repeats a call that was interrupted. The delays add up to more than the five
// seconds that a server takes to stop.
//
// gRPC's retry policies choose by method and code alone. They would repeat an Act that has no
// expected_sequence, and not a call that a proxy has reset or whose reply had begun.
func whileInterrupted(attempt int, err error) (time.Duration, bool) {
	return 25 * time.Millisecond << attempt, attempt < 8 && isInterrupted(err)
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
	case *gamesv1.SignInRequest:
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
