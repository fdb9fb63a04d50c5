package learning

import (
	"context"

	"github.com/gamesd/gamesd/engine"
	"github.com/gamesd/gamesd/server/internal/model/match"
	"github.com/gamesd/gamesd/server/internal/model/stored"
	"github.com/gamesd/gamesd/server/internal/play/host"
	"github.com/gamesd/gamesd/server/internal/search/pool"
	"github.com/gamesd/gamesd/server/internal/search/puzzles"
)

// StartPuzzle starts a match in which the player is to solve a puzzle, and returns both.
func (s Service) StartPuzzle(ctx context.Context, player string, req puzzles.Request, requestID string) (*match.Match, puzzles.Puzzle, error) {
	p, err := s.Puzzles.Make(ctx, req)
	if err != nil {
		return nil, p, err
	}
	id := &stored.Puzzle{Level: string(p.Level), Seed: p.Seed}
	m, err := s.createAttempt(ctx, p.Game.Info().ID, host.Creation{
		Player: player, RequestID: requestID, Scope: "puzzle", Class: pool.ShortTasks,
		Plan: func(engine.Yield) (match.Plan, error) {
			return match.PuzzlePlan(player, engine.NewLine(p.Game, p.Position), id), nil
		},
	})
	if err == nil && m.Line.Start() != p.Position { // the request is repeated on another day
		first := m.Setup.GetPuzzle()
		p, err = s.Puzzles.Make(ctx, puzzles.Request{Game: m.Setup.GetGame(), Level: first.GetLevel(), Seed: new(first.GetSeed())})
	}
	return m, p, err
}

// RestartPuzzle starts the puzzle of the player's match m again.
func (s Service) RestartPuzzle(ctx context.Context, player string, m *match.Match, requestID string) (*match.Match, error) {
	return s.createAttempt(ctx, m.Setup.GetGame(), host.Creation{
		Player: player, RequestID: requestID, Class: pool.ShortTasks,
		Plan: func(engine.Yield) (match.Plan, error) {
			return match.PuzzlePlan(player, m.Line.Back(m.Line.Len()), m.Setup.GetPuzzle()), m.RequireSeat(player)
		},
	})
}

// createAttempt creates a puzzle's match in place of the player's unfinished one of that game,
// so that puzzles do not fill the limit on live matches.
func (s Service) createAttempt(ctx context.Context, game string, c host.Creation) (*match.Match, error) {
	return s.Host.Replace(ctx, c, func(m match.Summary) bool { return m.IsPuzzle() && m.Setup.GetGame() == game })
}
