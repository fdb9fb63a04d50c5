package rpc

import (
	"context"

	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
	"github.com/gamesd/gamesd/server/internal/model/match"
	"github.com/gamesd/gamesd/server/internal/play/host"
)

func (s matchService) SaveMatch(ctx context.Context, req *gamesv1.SaveMatchRequest) (*gamesv1.SaveMatchResponse, error) {
	var path string
	m, err := s.inMatch(ctx, req, func(handle *host.Handle, player string) (m *match.Match, err error) {
		m = handle.Match()
		path, err = s.Saves.Save(ctx, player, m)
		return m, err
	})
	return &gamesv1.SaveMatchResponse{Match: m, Path: path}, err
}

func (s matchService) LoadMatch(ctx context.Context, req *gamesv1.LoadMatchRequest) (*gamesv1.LoadMatchResponse, error) {
	m, err := s.asPlayer(ctx, req, func(player string) (*match.Match, error) {
		return s.Saves.Load(ctx, player, req.GetGame(), req.GetRequestId())
	})
	return &gamesv1.LoadMatchResponse{Match: m}, err
}

func (s matchService) ExportMatch(ctx context.Context, req *gamesv1.ExportMatchRequest) (*gamesv1.ExportMatchResponse, error) {
	m, err := s.match(ctx, req)
	if err != nil {
		return nil, err
	}
	record, err := s.Saves.Export(ctx, m, s.visibleTurns(ctx, m))
	return &gamesv1.ExportMatchResponse{Record: record}, err
}

func (s matchService) ImportMatch(ctx context.Context, req *gamesv1.ImportMatchRequest) (*gamesv1.ImportMatchResponse, error) {
	m, err := s.asPlayer(ctx, req, func(player string) (*match.Match, error) {
		return s.Saves.Import(ctx, player, req.GetRecord(), req.GetRequestId())
	})
	return &gamesv1.ImportMatchResponse{Match: m}, err
}
