// Package learning starts the matches in which a player practises: a retry of an earlier
// move, a won game that goes on, and a puzzle.
package learning

import (
	"context"

	"github.com/gamesd/gamesd/engine"
	"github.com/gamesd/gamesd/server/internal/model/match"
	"github.com/gamesd/gamesd/server/internal/play/host"
	"github.com/gamesd/gamesd/server/internal/search/pool"
	"github.com/gamesd/gamesd/server/internal/search/puzzles"
	"github.com/gamesd/gamesd/server/internal/state/contests"
)

// A Service starts matches. It is safe for concurrent use.
type Service struct {
	Host     *host.Host
	Contests *contests.Table
	Puzzles  puzzles.Maker
}

// Retry starts a match from just before the move of m that has the given number.
func (s Service) Retry(ctx context.Context, player string, m *match.Match, number int, requestID string) (*match.Match, error) {
	if err := s.Contests.RequireAnalysable(m.Summary); err != nil {
		return nil, err
	}
	c := host.Creation{
		Player: player, RequestID: requestID, Scope: "retry", Class: pool.ForMoves(m.MoveCount),
		Plan: func(engine.Yield) (match.Plan, error) { return m.RetryPlan(player, number) },
	}
	if m.IsPuzzle() {
		return s.createAttempt(ctx, m.Setup.GetGame(), c)
	}
	return s.Host.Create(ctx, c)
}

// Continue starts a match that goes on from m, which the player has won.
func (s Service) Continue(ctx context.Context, player string, m *match.Match, requestID string) (*match.Match, error) {
	return s.Host.Create(ctx, host.Creation{
		Player: player, RequestID: requestID, Scope: "continue", Class: pool.ShortTasks,
		Plan: func(engine.Yield) (match.Plan, error) { return m.ContinuationPlan(player) },
	})
}
