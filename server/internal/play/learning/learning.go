// Package learning starts the matches in which a player practises: a retry of an earlier
// move, a won game that goes on, and a puzzle.
package learning

import (
	"context"
	"fmt"
	"time"

	"github.com/gamesd/gamesd/engine"
	"github.com/gamesd/gamesd/server/internal/model/match"
	"github.com/gamesd/gamesd/server/internal/model/stored"
	"github.com/gamesd/gamesd/server/internal/play/host"
	"github.com/gamesd/gamesd/server/internal/search/pool"
	"github.com/gamesd/gamesd/server/internal/search/puzzles"
	"github.com/gamesd/gamesd/server/internal/state/listing"
)

// A Service starts matches. It is safe for concurrent use.
type Service struct {
	Host    *host.Host
	Listing *listing.Index
	Puzzles puzzles.Maker
}

// Retry starts a match from just before the move of m that has the given number.
func (s Service) Retry(ctx context.Context, player string, m *match.Match, number int, requestID string) (*match.Match, error) {
	return s.Host.Create(ctx, host.Creation{
		Player: player, RequestID: requestID, Scope: "retry", Class: pool.ForMoves(m.MoveCount),
		Plan: func(engine.Pulse) (match.Plan, error) { return m.RetryPlan(player, number) },
	})
}

// Continue starts a match that goes on from m, which the player has won.
func (s Service) Continue(ctx context.Context, player string, m *match.Match, requestID string) (*match.Match, error) {
	return s.Host.Create(ctx, host.Creation{
		Player: player, RequestID: requestID, Scope: "continue", Class: pool.ShortTasks,
		Plan: func(engine.Pulse) (match.Plan, error) { return m.ContinuationPlan(player) },
	})
}

// StartPuzzle starts a match in which the player is to solve p.
func (s Service) StartPuzzle(ctx context.Context, player string, p puzzles.Puzzle, requestID string) (*match.Match, error) {
	game, id := p.Game.Info().ID, &stored.Puzzle{Level: string(p.Level), Seed: p.Seed}
	// Whoever looks through puzzles must not fill their limit on live matches.
	earlier := s.Listing.UnfinishedOf(player)
	m, err := s.Host.Create(ctx, host.Creation{
		Player: player, RequestID: requestID, Scope: fmt.Sprint("puzzle ", game, " ", p.Level, " ", p.Seed), Class: pool.ShortTasks,
		Plan: func(engine.Pulse) (match.Plan, error) {
			return match.PuzzlePlan(player, engine.NewLine(p.Game, p.Position), id), nil
		},
	})
	if err != nil {
		return nil, err
	}
	for _, other := range earlier {
		isEarlier := other.ID != m.ID && other.Setup.GetCreateTime() <= m.Setup.GetCreateTime() // a repeated request may come late
		if other.IsPuzzle() && other.Setup.GetGame() == game && isEarlier {
			if err := s.abandon(ctx, player, other.ID); err != nil {
				return nil, err
			}
		}
	}
	return m, nil
}

func (s Service) abandon(ctx context.Context, player string, id match.ID) error {
	handle, err := s.Host.Open(ctx, id)
	if err != nil {
		return err
	}
	defer handle.Close()
	_, err = handle.Commit(ctx, func(m *match.Match, now time.Time) (*stored.Match, error) {
		if m.Over() {
			return nil, nil
		}
		return m.Act(player, match.Action{Kind: match.Abandon}, now)
	})
	return err
}
