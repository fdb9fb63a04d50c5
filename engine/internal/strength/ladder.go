package main

import (
	"fmt"
	"math"

	"github.com/gamesd/gamesd/engine"
	"github.com/gamesd/gamesd/engine/arena"
)

// ladder returns a measurement for each level above the lowest, of whether it
// outscores the level below by a statistically significant margin.
func ladder(game engine.Game, options engine.Options, games int) []measurement {
	compare := (*runner).headToHead
	if game.Info().Seats == 1 {
		compare = (*runner).byMeanScore
	}
	var chosen []measurement
	levels := engine.Levels()
	for i, level := range levels[1:] {
		spec := seriesSpec{game: game, options: options, level: level, games: games}
		chosen = append(chosen, measurement{
			game:    game.Info().ID,
			name:    "ladder-" + string(level),
			goal:    fmt.Sprintf("%s outscores %s in %d games, with an interval that excludes even", level, levels[i], games),
			measure: func(r *runner) (result, error) { return compare(r, spec, levels[i]) },
		})
	}
	return chosen
}

func (r *runner) headToHead(spec seriesSpec, below engine.Level) (result, error) {
	spec.opponent = atLevel(spec.game, below)
	stats, err := r.play(spec)
	if err != nil {
		return result{}, err
	}
	return result{stats.formatResults(), stats.tally().Score().Low > 0.5}, nil
}

func (r *runner) byMeanScore(spec seriesSpec, below engine.Level) (result, error) {
	upper, err := r.play(spec)
	if err != nil {
		return result{}, err
	}
	spec.level = below
	lower, err := r.play(spec)
	if err != nil {
		return result{}, err
	}
	high, low := upper.tally().Points(), lower.tally().Points()
	lead := difference(high, low)
	text := fmt.Sprintf("mean score %s against %.0f, ahead by %s in %d games; %s",
		formatPoints(high), low.Mean, formatPoints(lead), len(upper.finalPositions), upper.formatTimePerMove())
	return result{text, len(upper.finalPositions) > 1 && lead.Low > 0}, nil
}

// difference estimates a minus b, taking the two as independent: games of
// thousands of moves hardly depend on their shared start.
func difference(a, b arena.Estimate) arena.Estimate {
	mean, half := a.Mean-b.Mean, math.Hypot(a.High-a.Mean, b.High-b.Mean)
	return arena.Estimate{Mean: mean, Low: mean - half, High: mean + half}
}
