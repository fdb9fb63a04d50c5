package analysis

import (
	"cmp"
	"context"
	"math/rand/v2"
	"time"

	"github.com/gamesd/gamesd/engine"
	"github.com/gamesd/gamesd/engine/arena"
	"github.com/gamesd/gamesd/server/internal/model/games"
	"github.com/gamesd/gamesd/server/internal/model/refusal"
	"github.com/gamesd/gamesd/server/internal/search/pool"
)

const defaultGames, maxGames = 100, 10_000

// An ArenaRequest asks for an arena.
type ArenaRequest struct {
	Game    engine.Game
	Options engine.Options
	Levels  []engine.Level // one or two; in a game for two, a lone one meets Random
	Games   int            // for each level; 0 for the default
	Seed    games.Seed
}

// ArenaStandings are an arena so far. Their slices go by level.
type ArenaStandings struct {
	Played, Total int
	Levels        []engine.Level
	Tallies       []arena.Tally
	SearchTimes   []SearchTime
}

// SearchTime is how long a level has thought, over how many moves.
type SearchTime struct {
	Time  time.Duration
	Moves int
}

// Arena plays a contest, and reports the standings after each game.
func (a Analyzer) Arena(ctx context.Context, c ArenaRequest, report func(ArenaStandings) error) error {
	seats, games := c.Game.Info().Seats, cmp.Or(c.Games, defaultGames)
	switch {
	case len(c.Levels) < 1 || len(c.Levels) > 2:
		return refusal.InvalidRequest.Because("an arena takes one level or two, not %d", len(c.Levels))
	case games < 0:
		return refusal.InvalidRequest.Because("an arena cannot have %d games: ask for 1 to %d", games, maxGames)
	case games > maxGames:
		return refusal.LimitExceeded.Because("%d games are too many: the limit is %d in one arena", games, maxGames)
	case len(c.Levels) < seats:
		c.Levels = []engine.Level{c.Levels[0], engine.Random}
	}
	s := ArenaStandings{
		Total: games * len(c.Levels) / seats, Levels: c.Levels,
		Tallies: make([]arena.Tally, len(c.Levels)), SearchTimes: make([]SearchTime, len(c.Levels)),
	}
	series := arena.Series{Game: c.Game, Options: c.Options, Seed: c.Seed.Deal().Uint64()}
	for i, level := range c.Levels {
		series.Entrants = append(series.Entrants, a.inPool(ctx, c.Game.Machine(level), &s.SearchTimes[i]))
	}
	for s.Played < s.Total {
		bout, err := series.Play(s.Played, func() error { return context.Cause(ctx) })
		if err != nil {
			return err
		}
		bout.Count(s.Tallies)
		s.Played++
		if err := report(s); err != nil {
			return err
		}
	}
	return nil
}

// inPool returns a machine that queues anew for each move, so that a long arena
// keeps no place from others, and adds its time to thought.
func (a Analyzer) inPool(ctx context.Context, machine engine.Machine, total *SearchTime) engine.Machine {
	return func(line engine.Line, rng *rand.Rand, _ engine.Pulse) (move engine.Move, err error) {
		held, err := a.Pool.Run(ctx, pool.Analyses, a.Caller, func(pulse engine.Pulse) (err error) {
			move, err = machine(line, rng, pulse)
			return err
		})
		total.Time += held
		total.Moves++
		return move, err
	}
}
