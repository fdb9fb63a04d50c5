package rpc

import (
	"context"

	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
	"github.com/gamesd/gamesd/server/internal/api/convert"
	"github.com/gamesd/gamesd/server/internal/model/match"
	"github.com/gamesd/gamesd/server/internal/play/host"
)

type pairingService struct {
	gamesv1.UnimplementedPairingServiceServer
	*Backend
}

func (s pairingService) FindMatch(ctx context.Context, req *gamesv1.FindMatchRequest) (*gamesv1.FindMatchResponse, error) {
	m, err := s.asPlayer(ctx, req, func(player string) (*match.Match, error) {
		return s.Pairing.Find(ctx, convert.FindRequest(player, req))
	})
	return &gamesv1.FindMatchResponse{Match: m}, err
}

func (s pairingService) ListPools(ctx context.Context, _ *gamesv1.ListPoolsRequest) (*gamesv1.ListPoolsResponse, error) {
	player := callerOf(ctx).ID()
	return &gamesv1.ListPoolsResponse{Pools: convert.Pools(s.Pairing.Pools(player)), NearestLevels: s.Pairing.NearestLevels(player)}, nil
}

func (s pairingService) Rematch(ctx context.Context, req *gamesv1.RematchRequest) (*gamesv1.RematchResponse, error) {
	m, err := s.inMatch(ctx, req, func(handle *host.Handle, player string) (*match.Match, error) {
		last := handle.Match()
		if last.IsPuzzle() {
			return s.Learning.RestartPuzzle(ctx, player, last, req.GetRequestId())
		}
		return s.Pairing.Rematch(ctx, last, match.RematchRequest{Player: player, SameStart: req.GetSameStart()}, req.GetRequestId())
	})
	return &gamesv1.RematchResponse{Match: m}, err
}
