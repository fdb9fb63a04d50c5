package rpc

import (
	"context"
	"fmt"

	"github.com/gamesd/gamesd/engine"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
	"github.com/gamesd/gamesd/server/internal/api/convert"
	"github.com/gamesd/gamesd/server/internal/model/games"
	"github.com/gamesd/gamesd/server/internal/model/match"
	"github.com/gamesd/gamesd/server/internal/model/refusal"
	"github.com/gamesd/gamesd/server/internal/search/pool"
)

type rulesService struct {
	gamesv1.UnimplementedRulesServiceServer
	*Backend
}

func (s rulesService) ListGames(_ context.Context, req *gamesv1.ListGamesRequest) (*gamesv1.ListGamesResponse, error) {
	list, err := s.Games.Select(req.GetGame())
	return &gamesv1.ListGamesResponse{Games: convert.Games(list)}, err
}

func (s rulesService) NewPosition(ctx context.Context, req *gamesv1.NewPositionRequest) (*gamesv1.NewPositionResponse, error) {
	game, err := s.Games.Find(req.GetGame())
	if err != nil {
		return nil, err
	}
	resp, options := &gamesv1.NewPositionResponse{}, convert.Options(req.GetOptions())
	return resp, s.Pool.RunShort(ctx, len(options) > 0, func() error {
		position, err := game.New(options, games.NewSeed(req.Seed).Deal())
		if err == nil {
			resp.Position = convert.For(game).Position(position)
		}
		return err
	})
}

func (s rulesService) ListMoves(ctx context.Context, req *gamesv1.ListMovesRequest) (*gamesv1.ListMovesResponse, error) {
	line, err := s.requestLine(ctx, req)
	if err != nil {
		return nil, err
	}
	resp := &gamesv1.ListMovesResponse{}
	return resp, s.Pool.RunShort(ctx, match.IsLargeBoard(req.GetPosition()), func() error {
		resp.Moves = convert.For(line.Game()).Moves(line.Position())
		return nil
	})
}

func (s rulesService) ApplyMoves(ctx context.Context, req *gamesv1.ApplyMovesRequest) (resp *gamesv1.ApplyMovesResponse, err error) {
	line, err := s.requestLine(ctx, req)
	if err != nil {
		return nil, err
	}
	moves := len(req.GetMoves())
	switch {
	case moves > match.MaxEvents:
		return nil, refusal.LimitExceeded.Because("the moves are too many: the limit is %d in one request", match.MaxEvents)
	case moves <= 1 && !match.IsLargeBoard(req.GetPosition()):
		return applyAll(line, req, ctx.Err)
	}
	_, err = s.Pool.Run(ctx, pool.ForMoves(moves), func(yield engine.Yield) (err error) {
		resp, err = applyAll(line, req, yield)
		return err
	})
	return resp, err
}

func applyAll(line engine.Line, req *gamesv1.ApplyMovesRequest, yield engine.Yield) (_ *gamesv1.ApplyMovesResponse, err error) {
	g, seed := convert.For(line.Game()).WithPreviews(req.GetIncludePreviews()), games.NewSeed(req.Seed)
	before, position := line.Position(), line.Position()
	var last *engine.Step
	for i, move := range req.GetMoves() {
		if err := yield(); err != nil {
			return nil, err
		}
		before = position
		position, last, err = apply(g, before, move, engine.Chance{Rand: seed.Move(i + 1)})
		if err != nil && len(req.GetMoves()) > 1 {
			err = fmt.Errorf("move %d: %w", i+1, err)
		}
		if err != nil {
			return nil, err
		}
	}
	return &gamesv1.ApplyMovesResponse{Position: g.Position(position), LastMove: g.MovedFrom(before, last)}, nil
}

// apply works on a position and not on an engine.Line, since draws by repetition and
// by move limit exist only in matches.
func apply(g convert.Game, before engine.Position, given *gamesv1.Move, chance engine.Chance) (engine.Position, *engine.Step, error) {
	text, err := g.MoveText(before, given)
	if err != nil {
		return nil, nil, err
	}
	move, err := before.ParseMove(text)
	if err != nil {
		return nil, nil, err
	}
	after, effect, err := before.Apply(move, chance)
	return after, &engine.Step{Seat: before.Status().Seat, Move: move, Effect: effect}, err
}

type positionRequest interface {
	GetGame() string
	GetPosition() string
}

// requestLine returns the line that starts at a request's position.
func (b *Backend) requestLine(ctx context.Context, req positionRequest) (line engine.Line, err error) {
	game, err := b.Games.Find(req.GetGame())
	if err != nil {
		return line, err
	}
	err = b.Pool.RunShort(ctx, match.IsLargeBoard(req.GetPosition()), func() error {
		position, err := game.Parse(req.GetPosition())
		if err == nil {
			line = engine.NewLine(game, position)
		}
		return err
	})
	return line, err
}
