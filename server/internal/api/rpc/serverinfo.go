package rpc

import (
	"context"

	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

type serverService struct {
	gamesv1.UnimplementedServerServiceServer
	*Backend
}

func (s serverService) GetServer(context.Context, *gamesv1.GetServerRequest) (*gamesv1.GetServerResponse, error) {
	return &gamesv1.GetServerResponse{ServesPage: s.ServesPage, InviteRequired: s.Access.NeedsInvite()}, nil
}
