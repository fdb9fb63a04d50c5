package rpc

import (
	"context"

	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
	"github.com/gamesd/gamesd/server/internal/api/convert"
)

func (s contestService) GetSchedule(ctx context.Context, req *gamesv1.GetScheduleRequest) (resp *gamesv1.GetScheduleResponse, err error) {
	player, err := playerOf(ctx)
	if err != nil {
		return nil, err
	}
	c, err := s.contest(req)
	if err != nil {
		return nil, err
	}
	err = s.Pool.RunShort(ctx, true, func() error {
		schedule, err := c.Schedule(player)
		resp = convert.Schedule(c, schedule)
		return err
	})
	return resp, err
}

func (s contestService) ReportGames(ctx context.Context, req *gamesv1.ReportGamesRequest) (*gamesv1.ReportGamesResponse, error) {
	player, err := playerOf(ctx)
	if err != nil {
		return nil, err
	}
	c, err := s.contest(req)
	if err == nil {
		c, err = s.Contests.Report(ctx, c.ID, player, convert.JudgedGames(req.GetGames()))
	}
	if err != nil {
		return nil, err
	}
	return &gamesv1.ReportGamesResponse{DecidedCount: int32(c.Progress().Decided), Withdrawn: c.Withdrawn(), Over: c.Over}, nil
}
