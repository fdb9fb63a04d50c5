package main

import (
	"fmt"
	"math"

	"github.com/gamesd/gamesd/engine"
	"github.com/gamesd/gamesd/engine/arena"
)

// ladder returns a measurement of each level above the lowest against the level below.
func ladder(game engine.Game, options engine.Options, games int) []measurement {
	compare := headToHead
	if game.Info().Seats == 1 {
		compare = byMeanScore
	}
	var chosen []measurement
	levels := engine.Levels()
	for i, level := range levels[1:] {
		chosen = append(chosen, compare("ladder-"+string(level), seriesSpec{game: game, options: options, level: level, games: games}, levels[i]))
	}
	return chosen
}

func headToHead(name string, spec seriesSpec, below engine.Level) measurement {
	spec.opponent = atLevel(spec.game, below)
	return versus(name, spec)
}

// versus measures a series of a game for two.
func versus(name string, spec seriesSpec) measurement {
	return measurement{spec.game.Info().ID, name, fmt.Sprintf("%s against %s", spec.level, spec.opponent.name), spec.measure}
}

func byMeanScore(name string, spec seriesSpec, below engine.Level) measurement {
	lowerSpec := spec
	lowerSpec.level = below
	return measurement{spec.game.Info().ID, name, fmt.Sprintf("%s beside %s", spec.level, below), func(r *runner) (string, error) {
		upper, err := r.play(spec)
		if err != nil {
			return "", err
		}
		lower, err := r.play(lowerSpec)
		if err != nil {
			return "", err
		}
		high, low := upper.tally().Points(), lower.tally().Points()
		return fmt.Sprintf("mean score %s against %.0f, ahead by %s in %d games; %s",
			formatPoints(high), low.Mean, formatPoints(difference(high, low)), len(upper.lines), upper.formatTimePerMove()), nil
	}}
}

// difference estimates a minus b, taking the two as independent: games of
// thousands of moves hardly depend on their shared start.
func difference(a, b arena.Estimate) arena.Estimate {
	mean, half := a.Mean-b.Mean, math.Hypot(a.High-a.Mean, b.High-b.Mean)
	return arena.Estimate{Mean: mean, Low: mean - half, High: mean + half}
}
