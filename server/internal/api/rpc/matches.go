package rpc

import (
	"context"
	"fmt"

	"github.com/gamesd/gamesd/engine"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
	"github.com/gamesd/gamesd/server/internal/api/convert"
	"github.com/gamesd/gamesd/server/internal/model/match"
	"github.com/gamesd/gamesd/server/internal/play/host"
	"github.com/gamesd/gamesd/server/internal/search/pool"
	"github.com/gamesd/gamesd/server/internal/state/listing"
)

type matchService struct {
	gamesv1.UnimplementedMatchServiceServer
	*Backend
}

func (s matchService) CreateMatch(ctx context.Context, req *gamesv1.CreateMatchRequest) (*gamesv1.CreateMatchResponse, error) {
	m, err := s.asPlayer(ctx, req, func(player string) (*match.Match, error) {
		return s.Host.Create(ctx, host.Creation{
			Player: player, RequestID: req.GetRequestId(), Class: pool.ShortTasks,
			Plan: func(engine.Yield) (match.Plan, error) {
				return convert.CreateRequest(player, req).Plan(s.Games, s.Accounts.Invitees(player))
			},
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
	shown, err := s.show(ctx, req, m)
	return &gamesv1.GetMatchResponse{Match: shown}, err
}

func (s matchService) ListMatches(ctx context.Context, req *gamesv1.ListMatchesRequest) (_ *gamesv1.ListMatchesResponse, err error) {
	query := listing.Query{
		UnfinishedOnly: req.GetUnfinishedOnly(), WithoutInvitations: req.GetWithoutInvitations(),
		Size: int(req.GetPageSize()), Token: req.GetPageToken(),
	}
	if !req.GetLobby() {
		if query.Player, err = playerOf(ctx); err != nil {
			return nil, err
		}
	}
	page, summaries, err := s.Host.List(ctx, query)
	resp := &gamesv1.ListMatchesResponse{Matches: s.viewer(ctx, req).Summaries(summaries), NextPageToken: page.Next}
	if page.Interrupted != 0 {
		resp.InterruptedMatchId = new(page.Interrupted.String())
	}
	return resp, err
}

func (s matchService) Act(ctx context.Context, req *gamesv1.ActRequest) (*gamesv1.ActResponse, error) {
	m, err := s.inMatch(ctx, req, func(handle *host.Handle, player string) (*match.Match, error) {
		later, err := convert.LaterMoves(handle.Match(), req)
		if err != nil {
			return nil, err
		}
		m, sequence, err := s.act(ctx, handle, player, req.GetAction())
		if err == nil && len(later) > 0 {
			s.Access.Charge(callOf(ctx).caller, len(later))
			m, err = handle.PlayLaterMoves(ctx, player, sequence, later)
		}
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
func (s matchService) act(ctx context.Context, handle *host.Handle, player string, given *gamesv1.Action) (m *match.Match, sequence int, err error) {
	action, err := convert.Action(handle.Match(), given)
	if err == nil && action.Kind == match.Undo { // with which a match could go on growing
		err = s.Access.AdmitStorage(player, 0)
	}
	if err != nil {
		return nil, 0, err
	}
	return handle.Act(ctx, player, action)
}
