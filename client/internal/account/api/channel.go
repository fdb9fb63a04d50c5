package api

import (
	"context"

	"google.golang.org/grpc"
	"google.golang.org/protobuf/proto"

	"github.com/gamesd/gamesd/client"
	"github.com/gamesd/gamesd/client/internal/account"
	"github.com/gamesd/gamesd/client/internal/account/opponents"
	"github.com/gamesd/gamesd/client/internal/failure"
	"github.com/gamesd/gamesd/client/internal/wording"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

// A channel is what the generated clients call.
type channel struct {
	account *account.Account
	signIn  func(context.Context) (*client.Client, error)
}

// connect signs in as far as a request needs.
func (c channel) connect(ctx context.Context, request any) (*client.Client, error) {
	switch r := request.(type) {
	case *gamesv1.ListGamesRequest, *gamesv1.ListMovesRequest, *gamesv1.ApplyMovesRequest,
		*gamesv1.AnalyzeRequest, *gamesv1.ChooseMoveRequest,
		*gamesv1.GetMatchRequest, *gamesv1.ExportMatchRequest, *gamesv1.ListPositionsRequest:
		return c.account.Server().Client(ctx)
	case *gamesv1.ListLeadersRequest, *gamesv1.GetContestRequest, *gamesv1.ListContestsRequest, *gamesv1.ExportContestRequest:
		return c.account.SignInIfRegistered(ctx)
	case *gamesv1.ListMatchesRequest:
		if r.GetLobby() {
			return c.account.Server().Client(ctx)
		}
	case *gamesv1.GetProfileRequest:
		if r.GetName() != "" {
			return c.account.SignInIfRegistered(ctx)
		}
	}
	return c.signIn(ctx)
}

// signInIfRefused repeats a call that was refused for want of a player, after signing in. No
// name is registered for a hidden match, which a new player could not see either.
func (c channel) signInIfRefused(ctx context.Context, call func() error) error {
	err := call()
	switch reason := failure.Reason(err); {
	case c.account.Player() != nil:
		return err
	case reason == failure.InvalidToken:
		_, err = c.signIn(ctx)
	case reason == failure.MatchHidden:
		_, err = c.account.SignInIfRegistered(ctx)
	default:
		return err
	}
	if err != nil {
		return err
	}
	return call()
}

func (c channel) Invoke(ctx context.Context, method string, request, reply any, options ...grpc.CallOption) error {
	server, err := c.connect(ctx, request)
	if err != nil {
		return err
	}
	if err := c.signInIfRefused(ctx, func() error { return server.Conn().Invoke(ctx, method, request, reply, options...) }); err != nil {
		return err
	}
	programs := opponents.In(c.account.Server().DataDir())
	switch r := reply.(type) {
	case *gamesv1.GetMatchResponse:
		programs.Seat(r.GetMatch())
	case *gamesv1.ListMatchesResponse:
		for _, m := range r.GetMatches() {
			programs.Seat(m)
		}
	}
	wording.SanitizeMessage(reply.(proto.Message))
	return nil
}

// NewStream does not sign in: see [Services.SignInIfRefused].
func (c channel) NewStream(ctx context.Context, desc *grpc.StreamDesc, method string, options ...grpc.CallOption) (grpc.ClientStream, error) {
	server, err := c.account.Server().Client(ctx)
	if err != nil {
		return nil, err
	}
	stream, err := server.Conn().NewStream(ctx, desc, method, options...)
	if err != nil {
		return nil, err
	}
	return sanitizedStream{stream}, nil
}

type sanitizedStream struct{ grpc.ClientStream }

func (s sanitizedStream) RecvMsg(message any) error {
	defer wording.SanitizeMessage(message.(proto.Message))
	return s.ClientStream.RecvMsg(message)
}
