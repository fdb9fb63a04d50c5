package rpc

import (
	"cmp"
	"context"
	"time"

	"google.golang.org/grpc"

	"github.com/gamesd/gamesd/engine"
	"github.com/gamesd/gamesd/engine/review"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
	"github.com/gamesd/gamesd/server/internal/api/convert"
	"github.com/gamesd/gamesd/server/internal/model/games"
	"github.com/gamesd/gamesd/server/internal/model/match"
	"github.com/gamesd/gamesd/server/internal/model/refusal"
	"github.com/gamesd/gamesd/server/internal/search/analysis"
	"github.com/gamesd/gamesd/server/internal/search/pool"
)

const defaultAnalysisTime = time.Second

type analysisService struct {
	gamesv1.UnimplementedAnalysisServiceServer
	*Backend
}

func (s analysisService) analyzer() analysis.Analyzer { return analysis.Analyzer{Pool: s.Pool} }

func (s analysisService) ChooseMove(ctx context.Context, req *gamesv1.ChooseMoveRequest) (*gamesv1.ChooseMoveResponse, error) {
	line, err := s.requestLine(ctx, req)
	if err != nil {
		return nil, err
	}
	level, err := games.Level(cmp.Or(req.GetLevel(), string(engine.Best)))
	if err != nil {
		return nil, err
	}
	move, err := s.analyzer().Choose(ctx, line, level, games.NewSeed(req.Seed))
	if err != nil {
		return nil, err
	}
	return &gamesv1.ChooseMoveResponse{Move: convert.For(line.Game()).Move(move)}, nil
}

func (s analysisService) Analyze(ctx context.Context, req *gamesv1.AnalyzeRequest) (*gamesv1.AnalyzeResponse, error) {
	line, err := s.lineToAnalyze(ctx, req)
	if err != nil {
		return nil, err
	}
	limit := defaultAnalysisTime
	if req.GetTime() != nil {
		limit = req.GetTime().AsDuration()
	}
	evaluations, err := s.analyzer().Analyze(ctx, line, limit)
	if err != nil {
		return nil, err
	}
	resp := &gamesv1.AnalyzeResponse{}
	return resp, s.Pool.RunShort(ctx, len(evaluations) > pool.ShortMoves, func() error {
		resp.Evaluations = convert.For(line.Game()).Evaluations(evaluations)
		return nil
	})
}

func (s analysisService) lineToAnalyze(ctx context.Context, req *gamesv1.AnalyzeRequest) (engine.Line, error) {
	switch {
	case req.GetMatchId() == "":
		return s.requestLine(ctx, req)
	case req.GetPosition() != "":
		return engine.Line{}, refusal.InvalidRequest.Because("give a position or a match to analyze, not both")
	}
	m, err := s.analysableMatch(ctx, req)
	if err != nil {
		return engine.Line{}, err
	}
	return m.Line, nil
}

func (s analysisService) analysableMatch(ctx context.Context, req matchRequest) (*match.Match, error) {
	m, err := s.match(ctx, req)
	if err != nil {
		return nil, err
	}
	return m, s.State.Contests.RequireAnalysable(m.Summary)
}

func (s analysisService) ReviewMatch(req *gamesv1.ReviewMatchRequest, stream grpc.ServerStreamingServer[gamesv1.ReviewMatchResponse]) error {
	ctx := stream.Context()
	m, err := s.analysableMatch(ctx, req)
	if err != nil {
		return err
	}
	g, turns := convert.For(m.Line.Game()), s.visibleTurns(ctx, m)
	return s.analyzer().Review(ctx, m.Line, func(r review.Judgement) error {
		resp := g.MoveReview(r, turns, m.Line.Len())
		if req.GetIncludePositions() {
			err := s.Pool.RunShort(ctx, m.HasLargeBoard(), func() error {
				resp.Position = g.Position(r.Position)
				return nil
			})
			if err != nil {
				return err
			}
		}
		return stream.Send(resp)
	})
}

func (s analysisService) RunArena(req *gamesv1.RunArenaRequest, stream grpc.ServerStreamingServer[gamesv1.RunArenaResponse]) error {
	game, err := s.Games.Find(req.GetGame())
	if err != nil {
		return err
	}
	arena := analysis.ArenaRequest{Game: game, Options: convert.Options(req.GetOptions()), Games: int(req.GetGames()), Seed: games.NewSeed(req.Seed)}
	for _, name := range req.GetLevels() {
		level, err := games.Level(name)
		if err != nil {
			return err
		}
		arena.Levels = append(arena.Levels, level)
	}
	ctx := stream.Context()
	return s.analyzer().Arena(ctx, arena, func(standings analysis.ArenaStandings) error { return stream.Send(convert.ArenaStandings(standings)) })
}
