package rpc

import (
	"context"

	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
	"github.com/gamesd/gamesd/server/internal/api/convert"
	"github.com/gamesd/gamesd/server/internal/state/players"
)

type blockService struct {
	gamesv1.UnimplementedBlockServiceServer
	*Backend
}

func (s blockService) BlockPlayer(ctx context.Context, req *gamesv1.BlockPlayerRequest) (*gamesv1.BlockPlayerResponse, error) {
	other, err := s.setBlocked(ctx, req.GetName(), true)
	if err != nil {
		return nil, err
	}
	declined, err := s.Scheduler.ResignFor(callerOf(ctx).ID())
	return &gamesv1.BlockPlayerResponse{Player: convert.Player(other), Declined: int32(declined)}, err
}

func (s blockService) UnblockPlayer(ctx context.Context, req *gamesv1.UnblockPlayerRequest) (*gamesv1.UnblockPlayerResponse, error) {
	other, err := s.setBlocked(ctx, req.GetName(), false)
	if err != nil {
		return nil, err
	}
	return &gamesv1.UnblockPlayerResponse{Player: convert.Player(other)}, nil
}

func (s blockService) setBlocked(ctx context.Context, name string, blocked bool) (*players.Player, error) {
	player, err := playerOf(ctx)
	if err != nil {
		return nil, err
	}
	if err := s.Access.AdmitAccountChange(player); err != nil {
		return nil, err
	}
	return s.Accounts.SetBlocked(ctx, player, name, blocked)
}

func (s blockService) ListBlockedPlayers(ctx context.Context, _ *gamesv1.ListBlockedPlayersRequest) (*gamesv1.ListBlockedPlayersResponse, error) {
	player, err := playerOf(ctx)
	if err != nil {
		return nil, err
	}
	return &gamesv1.ListBlockedPlayersResponse{Players: convert.Players(s.Accounts.Blocked(player))}, nil
}
