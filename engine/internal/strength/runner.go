package main

import (
	"fmt"
	"io"
	"math/rand/v2"
	"sync"
	"time"

	"github.com/gamesd/gamesd/engine"
	"github.com/gamesd/gamesd/engine/arena"
)

const (
	seed             = 1
	progressInterval = 15 * time.Second
)

// A runner plays the games that measurements need.
type runner struct {
	maxGames int // in one series; 0 for no limit
	workers  int
	progress io.Writer
	current  string                  // the measurement in progress
	cache    map[string]*seriesStats // several measurements share a series
}

// A seriesSpec describes a series of games to play.
type seriesSpec struct {
	game     engine.Game
	options  engine.Options
	level    engine.Level // of the machine that is measured
	opponent opponent     // zero if the machine has every seat
	games    int
	summary  func(*seriesStats) string // replaces the default description of its results, if set
}

type opponent struct {
	name    string
	machine engine.Machine
}

func atLevel(game engine.Game, level engine.Level) opponent {
	return opponent{string(level), game.Machine(level)}
}

// seriesStats holds the results and timing of a series.
type seriesStats struct {
	tallies []arena.Tally // the measured machine's first
	lines   []engine.Line // the games, in order; while the series runs, in that of their ends
	perMove time.Duration

	moves              int
	moveTime, gameTime time.Duration // elapsed: on its own moves, and on whole games
}

func (stats *seriesStats) tally() arena.Tally { return stats.tallies[0] }

func neverStop() error { return nil }

// measure plays a series, and describes its results.
func (spec seriesSpec) measure(r *runner) (string, error) {
	stats, err := r.play(spec)
	if err != nil {
		return "", err
	}
	return spec.describe(stats), nil
}

// limited returns a series with no more games than the runner allows.
func (r *runner) limited(spec seriesSpec) seriesSpec {
	spec.games = r.limit(spec.games)
	return spec
}

func (r *runner) limit(games int) int {
	if r.maxGames > 0 {
		return min(games, r.maxGames)
	}
	return games
}

// play plays a series, or returns its cached results.
func (r *runner) play(spec seriesSpec) (*seriesStats, error) {
	spec = r.limited(spec)
	key := fmt.Sprint(spec.game.Info().ID, spec.options, spec.level, spec.opponent.name, spec.games)
	if stats, ok := r.cache[key]; ok {
		return stats, nil
	}
	stats, err := r.run(spec)
	if err != nil {
		return nil, err
	}
	if r.cache == nil {
		r.cache = make(map[string]*seriesStats)
	}
	r.cache[key] = stats
	return stats, nil
}

func (r *runner) run(spec seriesSpec) (*seriesStats, error) {
	stats := &seriesStats{tallies: make([]arena.Tally, spec.game.Info().Seats)}
	began, shown, inOrder := clock(), time.Now(), make([]engine.Line, spec.games)
	for g := range r.playAll(spec) {
		if g.err != nil {
			return nil, g.err
		}
		stats.add(g, clock()-began)
		inOrder[g.index] = g.played.Line
		if time.Since(shown) >= progressInterval {
			shown = time.Now()
			fmt.Fprintf(r.progress, "  … %s: %s, %d of %d games: %s\n", r.current, spec.level, stats.tally().Games(), spec.games, spec.describe(stats))
		}
	}
	stats.lines = inOrder
	return stats, nil
}

// add counts a game. spent is the process's CPU time in the series so far, which
// covers all workers and both machines, so it is apportioned by elapsed time.
func (stats *seriesStats) add(g timedGame, spent time.Duration) {
	g.played.Count(stats.tallies)
	stats.lines = append(stats.lines, g.played.Line)
	stats.moves += g.moves
	stats.moveTime += g.moveTime
	stats.gameTime += g.gameTime
	stats.perMove = time.Duration(float64(spent) * float64(stats.moveTime) / float64(max(1, stats.gameTime)) / float64(max(1, stats.moves)))
}

// A timedGame is one game, with the measured machine's moves and time.
type timedGame struct {
	index              int
	played             arena.PlayedGame
	err                error
	moves              int
	moveTime, gameTime time.Duration
}

// playAll yields each game as it ends.
func (r *runner) playAll(spec seriesSpec) <-chan timedGame {
	indexes, games := make(chan int, spec.games), make(chan timedGame, spec.games)
	for index := range spec.games {
		indexes <- index
	}
	close(indexes)
	var workers sync.WaitGroup
	for range r.workers {
		workers.Go(func() {
			for index := range indexes {
				games <- spec.playOne(index)
			}
		})
	}
	go func() {
		workers.Wait()
		close(games)
	}()
	return games
}

func (spec seriesSpec) playOne(index int) timedGame {
	g := timedGame{index: index}
	machine := spec.game.Machine(spec.level)
	entrants := []engine.Machine{func(line engine.Line, rng *rand.Rand, yield engine.Yield) (engine.Move, error) {
		began := time.Now()
		move, err := machine(line, rng, yield)
		g.moveTime += time.Since(began)
		g.moves++
		return move, err
	}}
	if spec.opponent.machine != nil {
		entrants = append(entrants, spec.opponent.machine)
	}
	began := time.Now()
	g.played, g.err = arena.Series{Game: spec.game, Options: spec.options, Entrants: entrants, Seed: seed}.Play(index, neverStop)
	g.gameTime = time.Since(began)
	return g
}

// timed returns how long some work takes.
func timed(work func()) time.Duration {
	began := clock()
	work()
	return clock() - began
}

// lineFrom returns the line that starts at a position in notation.
func lineFrom(game engine.Game, position string) (engine.Line, error) {
	start, err := game.Parse(position)
	if err != nil {
		return engine.Line{}, err
	}
	return engine.NewLine(game, start), nil
}
