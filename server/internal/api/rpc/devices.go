package rpc

import (
	"context"

	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
	"github.com/gamesd/gamesd/server/internal/api/convert"
	"github.com/gamesd/gamesd/server/internal/api/web"
)

func (s playerService) AddDevice(ctx context.Context, req *gamesv1.AddDeviceRequest) (*gamesv1.AddDeviceResponse, error) {
	player, err := playerOf(ctx)
	if err != nil {
		return nil, err
	}
	kind, err := convert.NewDeviceKind(req.GetKind())
	if err != nil {
		return nil, err
	}
	if err := s.Access.AdmitDevice(player); err != nil {
		return nil, err
	}
	caller := callerOf(ctx).Device
	added, err := s.Accounts.AddDevice(ctx, caller, req.GetToken(), kind, req.GetLabel())
	if err != nil {
		return nil, err
	}
	return &gamesv1.AddDeviceResponse{Device: convert.Device(added, caller)}, nil
}

func (s playerService) GetDevice(ctx context.Context, req *gamesv1.GetDeviceRequest) (*gamesv1.GetDeviceResponse, error) {
	caller := callerOf(ctx).Device
	if caller == nil {
		return &gamesv1.GetDeviceResponse{}, nil
	}
	if req.GetSetCookie() {
		token, _ := bearerToken(ctx)
		web.SetCookie(ctx, token)
	}
	return &gamesv1.GetDeviceResponse{Device: convert.Device(caller, caller), Player: convert.Player(caller.Player), HasPassword: caller.Player.PasswordHash != ""}, nil
}

func (s playerService) ListDevices(ctx context.Context, _ *gamesv1.ListDevicesRequest) (*gamesv1.ListDevicesResponse, error) {
	player, err := playerOf(ctx)
	if err != nil {
		return nil, err
	}
	resp := &gamesv1.ListDevicesResponse{}
	for _, d := range s.Accounts.Devices(player) {
		resp.Devices = append(resp.Devices, convert.Device(d, callerOf(ctx).Device))
	}
	return resp, nil
}

func (s playerService) RemoveDevice(ctx context.Context, req *gamesv1.RemoveDeviceRequest) (*gamesv1.RemoveDeviceResponse, error) {
	if _, err := playerOf(ctx); err != nil {
		return nil, err
	}
	caller := callerOf(ctx).Device
	if err := s.Accounts.RemoveDevice(ctx, caller, req.GetDeviceId()); err != nil {
		return nil, err
	}
	if caller.ID() == req.GetDeviceId() {
		web.DeleteCookie(ctx)
	}
	return &gamesv1.RemoveDeviceResponse{}, nil
}
