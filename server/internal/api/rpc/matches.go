package rpc

import (
	"context"
	"fmt"

	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
	"github.com/gamesd/gamesd/server/internal/api/convert"
	"github.com/gamesd/gamesd/server/internal/model/match"
	"github.com/gamesd/gamesd/server/internal/play/host"
	"github.com/gamesd/gamesd/server/internal/state/listing"
)

type matchService struct {
	gamesv1.UnimplementedMatchServiceServer
	*Backend
}

type matchRequest interface{ GetMatchId() string }

// viewer returns the conversions for a call's caller and request.
func (b *Backend) viewer(ctx context.Context, req any) convert.Viewer {
	v := convert.Viewer{Player: callerOf(ctx).Name(), Deadline: b.Scheduler.Deadline}
	if req, ok := req.(interface{ GetIncludeLegalMoves() bool }); ok {
		v.LegalMoves = req.GetIncludeLegalMoves()
	}
	return v
}

// open opens a request's match. The caller must close it.
func (b *Backend) open(ctx context.Context, req matchRequest) (*host.Handle, error) {
	id, err := match.ParseID(req.GetMatchId())
	if err != nil {
		return nil, err
	}
	return b.Host.Open(ctx, id)
}

// match returns the current state of a request's match.
func (b *Backend) match(ctx context.Context, req matchRequest) (*match.Match, error) {
	id, err := match.ParseID(req.GetMatchId())
	if err != nil {
		return nil, err
	}
	return b.Host.Match(ctx, id)
}

// firstView returns the view from which a call starts to follow a match. Its Err is
// of no concern to that call: a turn that failed is tried again, so the call will
// see a move or a new error.
func (b *Backend) firstView(handle *host.Handle) *host.View {
	v := handle.View()
	b.Scheduler.Reschedule(v.Match.Summary)
	return v
}

// asPlayer runs the part of a handler that needs a token, and converts its match.
func (b *Backend) asPlayer(ctx context.Context, req any, do func(player string) (*match.Match, error)) (*gamesv1.Match, error) {
	player, err := playerOf(ctx)
	if err != nil {
		return nil, err
	}
	m, err := do(player)
	if err != nil {
		return nil, err
	}
	return b.viewer(ctx, req).Match(m), nil
}

// inMatch is asPlayer for a request that names a match.
func (b *Backend) inMatch(ctx context.Context, req matchRequest, do func(handle *host.Handle, player string) (*match.Match, error)) (*gamesv1.Match, error) {
	return b.asPlayer(ctx, req, func(player string) (*match.Match, error) {
		handle, err := b.open(ctx, req)
		if err != nil {
			return nil, err
		}
		defer handle.Close()
		return do(handle, player)
	})
}

func (s matchService) CreateMatch(ctx context.Context, req *gamesv1.CreateMatchRequest) (*gamesv1.CreateMatchResponse, error) {
	m, err := s.asPlayer(ctx, req, func(player string) (*match.Match, error) {
		return s.Host.Create(ctx, player, req.GetRequestId(), func() (match.Plan, error) {
			return convert.CreateRequest(player, req).Plan(s.Games, s.State.Players.ResolveName)
		})
	})
	return &gamesv1.CreateMatchResponse{Match: m}, err
}

func (s matchService) JoinMatch(ctx context.Context, req *gamesv1.JoinMatchRequest) (*gamesv1.JoinMatchResponse, error) {
	m, err := s.inMatch(ctx, req, func(handle *host.Handle, player string) (*match.Match, error) { return handle.Join(ctx, player) })
	return &gamesv1.JoinMatchResponse{Match: m}, err
}

func (s matchService) GetMatch(ctx context.Context, req *gamesv1.GetMatchRequest) (*gamesv1.GetMatchResponse, error) {
	if req.GetWaitForTurn() {
		m, err := s.inMatch(ctx, req, func(handle *host.Handle, player string) (*match.Match, error) {
			return handle.AwaitTurn(ctx, s.firstView(handle), player)
		})
		return &gamesv1.GetMatchResponse{Match: m}, err
	}
	m, err := s.match(ctx, req)
	if err != nil {
		return nil, err
	}
	return &gamesv1.GetMatchResponse{Match: s.viewer(ctx, req).Match(m)}, nil
}

func (s matchService) ListMatches(ctx context.Context, req *gamesv1.ListMatchesRequest) (_ *gamesv1.ListMatchesResponse, err error) {
	query := listing.Query{UnfinishedOnly: req.GetUnfinishedOnly(), Size: int(req.GetPageSize()), Token: req.GetPageToken()}
	if !req.GetLobby() {
		if query.Player, err = playerOf(ctx); err != nil {
			return nil, err
		}
	}
	summaries, next, err := s.Host.List(ctx, query)
	return &gamesv1.ListMatchesResponse{Matches: s.viewer(ctx, req).Summaries(summaries), NextPageToken: next}, err
}

func (s matchService) Act(ctx context.Context, req *gamesv1.ActRequest) (*gamesv1.ActResponse, error) {
	m, err := s.inMatch(ctx, req, func(handle *host.Handle, player string) (*match.Match, error) {
		m, sequence, err := act(ctx, handle, player, req.GetAction())
		if err != nil || !req.GetWaitForTurn() || m.Over() {
			return m, err
		}
		if m, err = handle.AwaitTurn(ctx, s.firstView(handle), player); err != nil {
			return nil, fmt.Errorf("the action was done, as event %d, but the wait for your turn failed: %w", sequence, err)
		}
		return m, nil
	})
	return &gamesv1.ActResponse{Match: m}, err
}

// act is the one path of an action, from Act and from Play.
func act(ctx context.Context, handle *host.Handle, player string, given *gamesv1.Action) (m *match.Match, sequence int, err error) {
	action, err := convert.Action(handle.Match(), given)
	if err != nil {
		return nil, 0, err
	}
	return handle.Act(ctx, player, action)
}
