package rpc

import (
	"context"
	"strings"
	"time"

	"google.golang.org/grpc"
	healthpb "google.golang.org/grpc/health/grpc_health_v1"
	"google.golang.org/grpc/metadata"
	"google.golang.org/grpc/peer"
	"google.golang.org/grpc/status"

	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
	"github.com/gamesd/gamesd/server/internal/api/access"
	"github.com/gamesd/gamesd/server/internal/model/refusal"
	"github.com/gamesd/gamesd/server/internal/state/players"
)

type callerKey struct{}

var (
	errNoToken    = refusal.InvalidToken.Because("this call needs a token: register, then send the header \"authorization: Bearer TOKEN\"")
	errWrongToken = refusal.InvalidToken.Because("the token is not known here: it is mistyped, from another server, or has been replaced")
)

// callerOf returns who made a call, who need not be a registered player.
func callerOf(ctx context.Context) access.Caller { return ctx.Value(callerKey{}).(access.Caller) }

// playerOf returns the name of the player who made a call that needs a token.
func playerOf(ctx context.Context) (string, error) {
	if name := callerOf(ctx).Name(); name != "" {
		return name, nil
	}
	return "", errNoToken
}

// A callClass says when a call runs, and which limit it counts against.
type callClass int

const (
	immediate callClass = iota // runs at once: it is little work, or mostly a wait for the disk
	queued                     // runs after its caller's earlier queued calls
	longLived                  // may wait long, and counts as an open stream
)

func classOf(req any) callClass {
	if req, ok := req.(interface{ GetWaitForTurn() bool }); ok && req.GetWaitForTurn() {
		return longLived
	}
	switch req.(type) {
	case *gamesv1.AnalyzeRequest, *gamesv1.ChooseMoveRequest:
		return longLived
	case *gamesv1.ActRequest, *gamesv1.CreateMatchRequest, *gamesv1.RegisterRequest, *healthpb.HealthCheckRequest:
		return immediate
	}
	return queued
}

func (b *Backend) interceptUnary(ctx context.Context, req any, info *grpc.UnaryServerInfo, handler grpc.UnaryHandler) (resp any, err error) {
	err = b.intercept(ctx, info.FullMethod, classOf(req), func(ctx context.Context) (err error) {
		resp, err = handler(ctx, req)
		return err
	})
	return resp, err
}

func (b *Backend) interceptStream(srv any, stream grpc.ServerStream, info *grpc.StreamServerInfo, handler grpc.StreamHandler) error {
	return b.intercept(stream.Context(), info.FullMethod, longLived, func(ctx context.Context) error {
		return handler(srv, contextStream{stream, ctx})
	})
}

type contextStream struct {
	grpc.ServerStream
	ctx context.Context
}

func (s contextStream) Context() context.Context { return s.ctx }

// intercept is what every call passes through.
func (b *Backend) intercept(ctx context.Context, method string, class callClass, handle func(context.Context) error) (err error) {
	began := time.Now()
	defer func() {
		err = b.statusOf(ctx, err)
		b.Metrics.Handled(method, status.Code(err).String(), class == longLived, time.Since(began))
	}()
	defer refusal.Recover(b.Logger, &err)

	// No answer, not even to a token, may rest on less than another server has shown.
	if err := b.Log.CatchUp(ctx); err != nil {
		return err
	}
	caller, err := b.admit(ctx, method)
	if err != nil {
		return err
	}
	ctx = context.WithValue(ctx, callerKey{}, caller)
	switch class {
	case longLived:
		return b.runLongLived(ctx, caller, handle)
	case queued:
		done, err := b.Access.Enqueue(ctx, caller)
		if err != nil {
			return err
		}
		defer done()
	}
	return handle(ctx)
}

func (b *Backend) admit(ctx context.Context, method string) (access.Caller, error) {
	var token string
	header := metadata.ValueFromIncomingContext(ctx, "authorization")
	if len(header) > 0 {
		if scheme, rest, _ := strings.Cut(header[0], " "); strings.EqualFold(scheme, "bearer") {
			token = strings.TrimSpace(rest)
		}
	}
	from, _ := peer.FromContext(ctx)
	caller, err := b.Access.Admit(token, from.Addr)
	// These two may come with a token that is not valid yet, or no longer.
	tokenOptional := method == gamesv1.PlayerService_Register_FullMethodName || method == gamesv1.PlayerService_RotateToken_FullMethodName
	switch {
	case err != nil || len(header) == 0 || caller.Player != nil || tokenOptional:
		return caller, err
	case token == "":
		return caller, errNoToken
	}
	return caller, errWrongToken
}

// runLongLived runs a call that ends when the server stops or its token is replaced.
func (b *Backend) runLongLived(ctx context.Context, caller access.Caller, handle func(context.Context) error) error {
	release, err := b.Access.OpenStream(caller)
	if err != nil {
		return err
	}
	defer release()
	defer b.Metrics.StreamOpened()()

	ctx, cancel := context.WithCancelCause(ctx)
	defer cancel(nil)
	defer context.AfterFunc(b.Serving, func() { cancel(errStopping) })()
	if caller.Player != nil {
		defer context.AfterFunc(caller.Player.Lifetime(), func() { cancel(players.ErrTokenReplaced) })()
	}
	return handle(ctx)
}
