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

// A lab plays the games that figures ask for.
type lab struct {
	limit    int // on the games of one figure; 0 for none
	workers  int
	progress io.Writer
	subject  string            // the figure in hand
	played   map[string]*trial // long games serve several figures
}

// A contest is a series that a figure asks for.
type contest struct {
	game    engine.Game
	options engine.Options
	level   engine.Level // the entrant that is measured
	rival   rival        // none in a game for one
	games   int
	summary func(*trial) string // for progress, if the tally does not tell enough
}

type rival struct {
	name    string
	machine engine.Machine
}

func atLevel(game engine.Game, level engine.Level) rival {
	return rival{string(level), game.Machine(level)}
}

// A trial is how the measured entrant did in a contest.
type trial struct {
	tallies []arena.Tally     // the measured entrant's first
	ends    []engine.Position // in no order
	perMove time.Duration

	moves             int
	thinking, playing time.Duration // elapsed: on its own moves, and on whole games
}

func (t *trial) tally() arena.Tally { return t.tallies[0] }

func unstoppable() error { return nil }

// play plays a contest, or recalls it.
func (l *lab) play(c contest) (*trial, error) {
	if l.limit > 0 {
		c.games = min(c.games, l.limit)
	}
	key := fmt.Sprint(c.game.Info().ID, c.options, c.level, c.rival.name, c.games)
	if t, ok := l.played[key]; ok {
		return t, nil
	}
	t, err := l.run(c)
	if err != nil {
		return nil, err
	}
	if l.played == nil {
		l.played = make(map[string]*trial)
	}
	l.played[key] = t
	return t, nil
}

func (l *lab) run(c contest) (*trial, error) {
	t := &trial{tallies: make([]arena.Tally, c.game.Info().Seats)}
	began, shown := clock(), time.Now()
	for g := range l.playAll(c) {
		if g.err != nil {
			return nil, g.err
		}
		t.add(g, clock()-began)
		if time.Since(shown) >= progressInterval {
			shown = time.Now()
			fmt.Fprintf(l.progress, "  … %s: %s, %d of %d games: %s\n", l.subject, c.level, t.tally().Games(), c.games, c.describe(t))
		}
	}
	return t, nil
}

// add counts a game. The process has one clock for all its workers and both
// entrants, so its time is shared out by elapsed time.
func (t *trial) add(g timedBout, spent time.Duration) {
	g.bout.Count(t.tallies)
	t.ends = append(t.ends, g.bout.Line.Position())
	t.moves += g.moves
	t.thinking += g.thinking
	t.playing += g.playing
	t.perMove = time.Duration(float64(spent) * float64(t.thinking) / float64(max(1, t.playing)) / float64(max(1, t.moves)))
}

// A timedBout is one game, with what the measured entrant spent on it.
type timedBout struct {
	bout              arena.Bout
	err               error
	moves             int
	thinking, playing time.Duration
}

// playAll yields each game as it ends.
func (l *lab) playAll(c contest) <-chan timedBout {
	indexes, bouts := make(chan int, c.games), make(chan timedBout, c.games)
	for index := range c.games {
		indexes <- index
	}
	close(indexes)
	var workers sync.WaitGroup
	for range l.workers {
		workers.Go(func() {
			for index := range indexes {
				bouts <- c.playOne(index)
			}
		})
	}
	go func() {
		workers.Wait()
		close(bouts)
	}()
	return bouts
}

func (c contest) playOne(index int) timedBout {
	var g timedBout
	machine := c.game.Machine(c.level)
	entrants := []engine.Machine{func(line engine.Line, rng *rand.Rand, pulse engine.Pulse) (engine.Move, error) {
		began := time.Now()
		move, err := machine(line, rng, pulse)
		g.thinking += time.Since(began)
		g.moves++
		return move, err
	}}
	if c.rival.machine != nil {
		entrants = append(entrants, c.rival.machine)
	}
	began := time.Now()
	g.bout, g.err = arena.Series{Game: c.game, Options: c.options, Entrants: entrants, Seed: seed}.Play(index, unstoppable)
	g.playing = time.Since(began)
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
