package analysis

import (
	"cmp"
	"context"
	"math/rand/v2"
	"time"

	"github.com/gamesd/gamesd/engine"
	"github.com/gamesd/gamesd/engine/arena"
	"github.com/gamesd/gamesd/server/internal/model/refusal"
	"github.com/gamesd/gamesd/server/internal/search/pool"
)

const defaultGames, maxGames = 100, 10_000

// An ArenaRequest asks for an arena: a series of games between machines.
type ArenaRequest struct {
	Game    engine.Game
	Options engine.Options
	Levels  []engine.Level // one or two; in a game for two, a lone one meets Random
	Games   int            // for each level; 0 for the default
	Seed    engine.Seed
}

// ArenaStandings are an arena so far. The slices are indexed alike.
type ArenaStandings struct {
	Played, Total int
	Levels        []engine.Level
	Tallies       []arena.Tally
	SearchTimes   []SearchTime
}

// SearchTime is how long a level has searched, over how many moves.
type SearchTime struct {
	Time  time.Duration
	Moves int
}

// Arena plays the games, and reports the standings after each game.
func (a Analyzer) Arena(ctx context.Context, req ArenaRequest, report func(ArenaStandings) error) error {
	seats, games := req.Game.Info().Seats, cmp.Or(req.Games, defaultGames)
	switch {
	case len(req.Levels) < 1 || len(req.Levels) > 2:
		return refusal.InvalidRequest.Because("an arena takes one level or two, not %d", len(req.Levels))
	case games < 0:
		return refusal.InvalidRequest.Because("an arena cannot have %d games: ask for 1 to %d", games, maxGames)
	case games > maxGames:
		return refusal.LimitExceeded.Because("%d games are too many: the limit is %d in one arena", games, maxGames)
	case len(req.Levels) < seats:
		req.Levels = []engine.Level{req.Levels[0], engine.Random}
	}
	s := ArenaStandings{
		Total: games * len(req.Levels) / seats, Levels: req.Levels,
		Tallies: make([]arena.Tally, len(req.Levels)), SearchTimes: make([]SearchTime, len(req.Levels)),
	}
	series := arena.Series{Game: req.Game, Options: req.Options, Seed: req.Seed.Deal().Uint64()}
	for i, level := range req.Levels {
		series.Entrants = append(series.Entrants, a.inPool(ctx, req.Game.Machine(level), &s.SearchTimes[i]))
	}
	for s.Played < s.Total {
		played, err := series.Play(s.Played, func() error { return context.Cause(ctx) })
		if err != nil {
			return err
		}
		played.Count(s.Tallies)
		s.Played++
		if err := report(s); err != nil {
			return err
		}
	}
	return nil
}

// inPool returns a machine that queues anew for each move, so that a long arena
// does not keep a slot from others. It adds its time to total.
func (a Analyzer) inPool(ctx context.Context, machine engine.Machine, total *SearchTime) engine.Machine {
	return func(line engine.Line, rng *rand.Rand, _ engine.Yield) (move engine.Move, err error) {
		held, err := a.Pool.Run(ctx, pool.Analyses, func(yield engine.Yield) (err error) {
			move, err = machine(line, rng, yield)
			return err
		})
		total.Time += held
		total.Moves++
		return move, err
	}
}
