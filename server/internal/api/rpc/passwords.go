package rpc

import (
	"context"

	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
	"github.com/gamesd/gamesd/server/internal/api/convert"
	"github.com/gamesd/gamesd/server/internal/play/accounts"
)

func (s playerService) SetPassword(ctx context.Context, req *gamesv1.SetPasswordRequest) (*gamesv1.SetPasswordResponse, error) {
	player, err := playerOf(ctx)
	if err != nil {
		return nil, err
	}
	ended, err := s.Accounts.SetPassword(ctx, callerOf(ctx).Device, req.GetPassword(), func() error { return s.Access.AdmitPassword(player) })
	return &gamesv1.SetPasswordResponse{EndedDevices: int32(ended)}, err
}

func (s playerService) SignIn(ctx context.Context, req *gamesv1.SignInRequest) (resp *gamesv1.SignInResponse, err error) {
	err = s.Access.Guess(ctx, callerOf(ctx), req.GetName(), func(ctx context.Context) error {
		player, token, err := s.Accounts.SignIn(ctx, accounts.SignIn{
			Name: req.GetName(), Password: req.GetPassword(), Token: req.GetToken(), DeviceLabel: req.GetDeviceLabel(), Admit: s.Access.AdmitDevice,
		})
		if err == nil {
			resp = &gamesv1.SignInResponse{Player: convert.Player(player), Token: token}
		}
		return err
	})
	return resp, err
}
