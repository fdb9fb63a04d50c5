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
)

type rulesService struct {
	gamesv1.UnimplementedRulesServiceServer
	*Backend
}

func (s rulesService) ListGames(_ context.Context, req *gamesv1.ListGamesRequest) (*gamesv1.ListGamesResponse, error) {
	list, err := s.Games.Select(req.GetGame())
	return &gamesv1.ListGamesResponse{Games: convert.Games(list)}, err
}

func (s rulesService) NewPosition(_ context.Context, req *gamesv1.NewPositionRequest) (*gamesv1.NewPositionResponse, error) {
	game, err := s.Games.Find(req.GetGame())
	if err != nil {
		return nil, err
	}
	position, err := game.New(convert.Options(req.GetOptions()), games.NewSeed(req.Seed).Deal())
	if err != nil {
		return nil, err
	}
	return &gamesv1.NewPositionResponse{Position: convert.For(game).Position(position)}, nil
}

func (s rulesService) ListMoves(_ context.Context, req *gamesv1.ListMovesRequest) (*gamesv1.ListMovesResponse, error) {
	line, err := s.requestLine(req)
	if err != nil {
		return nil, err
	}
	return &gamesv1.ListMovesResponse{Moves: convert.For(line.Game()).Moves(line.Position())}, nil
}

func (s rulesService) ApplyMoves(_ context.Context, req *gamesv1.ApplyMovesRequest) (*gamesv1.ApplyMovesResponse, error) {
	line, err := s.requestLine(req)
	if err != nil {
		return nil, err
	}
	moves := req.GetMoves()
	if len(moves) > match.MaxEvents {
		return nil, refusal.LimitExceeded.Because("the moves are too many: the limit is %d in one request", match.MaxEvents)
	}
	g, seed, position := convert.For(line.Game()), games.NewSeed(req.Seed), line.Position()
	var last *engine.Step
	for i, move := range moves {
		position, last, err = apply(g, position, move, engine.Chance{Rand: seed.Move(i + 1)})
		if err != nil && len(moves) > 1 {
			err = fmt.Errorf("move %d: %w", i+1, err)
		}
		if err != nil {
			return nil, err
		}
	}
	return &gamesv1.ApplyMovesResponse{Position: g.Position(position), LastMove: g.Moved(position, last)}, nil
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
func (b *Backend) requestLine(req positionRequest) (engine.Line, error) {
	game, err := b.Games.Find(req.GetGame())
	if err != nil {
		return engine.Line{}, err
	}
	position, err := game.Parse(req.GetPosition())
	if err != nil {
		return engine.Line{}, err
	}
	return engine.NewLine(game, position), nil
}
