package rpc

import (
	"context"

	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
	"github.com/gamesd/gamesd/server/internal/api/convert"
	"github.com/gamesd/gamesd/server/internal/model/match"
	"github.com/gamesd/gamesd/server/internal/play/host"
	"github.com/gamesd/gamesd/server/internal/search/puzzles"
)

type learningService struct {
	gamesv1.UnimplementedLearningServiceServer
	*Backend
}

func (s learningService) ListPositions(ctx context.Context, req *gamesv1.ListPositionsRequest) (*gamesv1.ListPositionsResponse, error) {
	m, err := s.match(ctx, req)
	if err != nil {
		return nil, err
	}
	resp := &gamesv1.ListPositionsResponse{MoveCount: int32(m.Line.Len())}
	return resp, s.Pool.RunShort(ctx, true, func() error {
		lines, err := m.History(int(req.GetFirst()), int(req.GetPageSize()))
		resp.Positions = convert.For(m.Line.Game()).WithPreviews(req.GetIncludePreviews()).MatchPositions(lines, s.visibleTurns(ctx, m), m.Line.Len())
		return err
	})
}

func (s learningService) ViewRecord(ctx context.Context, req *gamesv1.ViewRecordRequest) (*gamesv1.ViewRecordResponse, error) {
	player, err := playerOf(ctx)
	if err != nil {
		return nil, err
	}
	m, err := s.Saves.View(ctx, player, req.GetRecord())
	if err != nil {
		return nil, err
	}
	return &gamesv1.ViewRecordResponse{MatchId: m.ID.String()}, nil
}

func (s learningService) RetryMatch(ctx context.Context, req *gamesv1.RetryMatchRequest) (*gamesv1.RetryMatchResponse, error) {
	m, err := s.inMatch(ctx, req, func(handle *host.Handle, player string) (*match.Match, error) {
		return s.Learning.Retry(ctx, player, handle.Match(), int(req.GetMoveNumber()), req.GetRequestId())
	})
	return &gamesv1.RetryMatchResponse{Match: m}, err
}

func (s learningService) ContinueMatch(ctx context.Context, req *gamesv1.ContinueMatchRequest) (*gamesv1.ContinueMatchResponse, error) {
	m, err := s.inMatch(ctx, req, func(handle *host.Handle, player string) (*match.Match, error) {
		return s.Learning.Continue(ctx, player, handle.Match(), req.GetRequestId())
	})
	return &gamesv1.ContinueMatchResponse{Match: m}, err
}

func (s learningService) GetPuzzle(ctx context.Context, req *gamesv1.GetPuzzleRequest) (*gamesv1.GetPuzzleResponse, error) {
	p, err := s.Learning.Puzzles.Make(ctx, puzzles.Request{Game: req.GetGame(), Level: req.GetLevel(), Seed: req.Seed})
	if err != nil {
		return nil, err
	}
	resp := &gamesv1.GetPuzzleResponse{Puzzle: convert.Puzzle(p)}
	if player := callerOf(ctx).ID(); player != "" && req.Seed == nil {
		resp.SolvedToday, err = s.Learning.SolvedToday(ctx, player, p)
	}
	return resp, err
}

func (s learningService) StartPuzzle(ctx context.Context, req *gamesv1.StartPuzzleRequest) (resp *gamesv1.StartPuzzleResponse, err error) {
	resp = &gamesv1.StartPuzzleResponse{}
	resp.Match, err = s.asPlayer(ctx, req, func(player string) (*match.Match, error) {
		m, p, err := s.Learning.StartPuzzle(ctx, player, puzzles.Request{Game: req.GetGame(), Level: req.GetLevel(), Seed: req.Seed}, req.GetRequestId())
		if err == nil {
			resp.Puzzle = convert.Puzzle(p)
		}
		return m, err
	})
	return resp, err
}
