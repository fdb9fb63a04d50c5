// Package puzzles has the games make puzzles, through the pool.
package puzzles

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"time"

	"github.com/gamesd/gamesd/engine"
	"github.com/gamesd/gamesd/engine/phrase"
	"github.com/gamesd/gamesd/server/internal/model/games"
	"github.com/gamesd/gamesd/server/internal/model/refusal"
	"github.com/gamesd/gamesd/server/internal/search/pool"
)

// A Request asks for a puzzle, and is not yet validated.
type Request struct {
	Game  string
	Level string // "" for the default
	Seed  *int64 // nil for the puzzle of the day
}

// A Puzzle is a game's puzzle, with what names it.
type Puzzle struct {
	engine.Puzzle
	Game  engine.Game
	Level engine.Level
	Seed  int64
	Date  string // if it was asked for as the puzzle of the day
}

// A Maker makes puzzles, each as the work of its context's caller.
type Maker struct {
	Games games.List
	Pool  *pool.Pool
}

// Make returns the puzzle that a request names, which is the same on every server.
func (m Maker) Make(ctx context.Context, req Request) (p Puzzle, err error) {
	if p.Game, err = m.Games.Find(req.Game); err != nil {
		return Puzzle{}, err
	}
	maker, ok := p.Game.(engine.PuzzleMaker)
	if !ok {
		with := slices.DeleteFunc(slices.Clone(m.Games), func(game engine.Game) bool { return games.PuzzleLevels(game) == nil })
		return Puzzle{}, refusal.InvalidRequest.Because("there are no puzzles of %s: choose %s", p.Game.Info().ID, strings.Join(with.IDs(), " or "))
	}
	p.Level = engine.Level(cmp.Or(strings.ToLower(strings.TrimSpace(req.Level)), string(engine.Medium)))
	if !slices.Contains(engine.PuzzleLevels(), p.Level) {
		return Puzzle{}, refusal.UnknownLevel.Because("a puzzle has no level %s: the levels are %s", phrase.Quote(req.Level), strings.Join(games.PuzzleLevels(p.Game), ", "))
	}
	if req.Seed != nil {
		p.Seed = *req.Seed
	} else {
		today := time.Now().UTC()
		p.Seed, p.Date = int64(today.Year()*10_000+int(today.Month())*100+today.Day()), today.Format(time.DateOnly)
	}
	_, err = m.Pool.Run(ctx, pool.Puzzles, func(yield engine.Yield) (err error) {
		p.Puzzle, err = maker.Puzzle(p.Level, games.NewSeed(&p.Seed).Deal(), yield)
		return err
	})
	return p, err
}
