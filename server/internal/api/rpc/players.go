package rpc

import (
	"context"

	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
	"github.com/gamesd/gamesd/server/internal/api/convert"
	"github.com/gamesd/gamesd/server/internal/play/accounts"
	"github.com/gamesd/gamesd/server/internal/state/players"
	"github.com/gamesd/gamesd/server/internal/state/scores"
)

type playerService struct {
	gamesv1.UnimplementedPlayerServiceServer
	*Backend
}

func (s playerService) Register(ctx context.Context, req *gamesv1.RegisterRequest) (*gamesv1.RegisterResponse, error) {
	player, token, err := s.Accounts.Register(ctx, accounts.Registration{
		Name: req.GetName(), Token: req.GetToken(), InviteCode: req.GetInviteCode(), DeviceLabel: req.GetDeviceLabel(),
		Admit: func(invited bool) error {
			return s.Access.AdmitRegistration(callerOf(ctx), req.GetInviteCode(), invited)
		},
	})
	if err != nil {
		return nil, err
	}
	return &gamesv1.RegisterResponse{Player: convert.Player(player), Token: token, SingleUseInvite: player.InviteKey != ""}, nil
}

func (s playerService) GetPlayer(ctx context.Context, req *gamesv1.GetPlayerRequest) (*gamesv1.GetPlayerResponse, error) {
	player, err := s.namedOrCaller(ctx, req.GetName())
	if err != nil {
		return nil, err
	}
	return &gamesv1.GetPlayerResponse{Player: convert.Player(player)}, nil
}

func (s playerService) RotateToken(ctx context.Context, req *gamesv1.RotateTokenRequest) (*gamesv1.RotateTokenResponse, error) {
	old, _ := bearerToken(ctx)
	device := s.State.Players.ByToken(old)
	if device == nil {
		// A retry comes with the old token, which the first try has revoked.
		device = s.State.Players.ByToken(req.GetNewToken())
	}
	switch {
	case device == nil:
		return nil, errWrongToken
	case device.Kind == players.ShortLink:
		return nil, errShortLink
	}
	if err := s.Access.AdmitAccountChange(device.Player.ID); err != nil {
		return nil, err
	}
	token, err := s.Accounts.RotateToken(ctx, device, req.GetNewToken())
	return &gamesv1.RotateTokenResponse{Token: token}, err
}

func (s playerService) GetScores(ctx context.Context, req *gamesv1.GetScoresRequest) (*gamesv1.GetScoresResponse, error) {
	player, err := s.namedOrCaller(ctx, req.GetName())
	if err != nil {
		return nil, err
	}
	list, err := s.Games.Select(req.GetGame())
	resp := &gamesv1.GetScoresResponse{}
	for _, game := range list {
		key := scores.Key{Player: player.ID, Game: game.Info().ID}
		if s.ScoreWriter != nil {
			s.ScoreWriter.Check(key) // the caller may read score.dat next
		}
		resp.Scores = append(resp.Scores, convert.Scores(game.Info(), s.State.Scores.Get(key))...)
	}
	return resp, err
}

func (s playerService) namedOrCaller(ctx context.Context, name string) (*players.Player, error) {
	if _, err := playerOf(ctx); err != nil || name == "" {
		return callerOf(ctx).Player, err
	}
	return s.State.Players.Find(name)
}
