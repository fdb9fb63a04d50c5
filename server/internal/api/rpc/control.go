package rpc

import (
	"context"

	"github.com/gamesd/gamesd/server/internal/api/control"
)

// controlService answers the operator's commands, on the private socket alone.
type controlService struct {
	control.UnimplementedControlServiceServer
	*Backend
}

func (s controlService) ResetToken(ctx context.Context, req *control.ResetTokenRequest) (*control.ResetTokenResponse, error) {
	token, err := s.Accounts.ResetToken(ctx, req.GetName())
	return &control.ResetTokenResponse{Token: token}, err
}
