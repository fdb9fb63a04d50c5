package main

import (
	"fmt"
	"math"

	"github.com/gamesd/gamesd/engine"
	"github.com/gamesd/gamesd/engine/arena"
)

// ladder returns a figure for each level above the lowest: does it clearly
// outscore the one below?
func ladder(game engine.Game, options engine.Options, games int) []figure {
	compare := (*lab).headToHead
	if game.Info().Seats == 1 {
		compare = (*lab).byMeanScore
	}
	var rungs []figure
	levels := engine.Levels()
	for i, level := range levels[1:] {
		c := contest{game: game, options: options, level: level, games: games}
		rungs = append(rungs, figure{
			game:    game.Info().ID,
			name:    "ladder-" + string(level),
			goal:    fmt.Sprintf("%s outscores %s in %d games, with an interval that excludes even", level, levels[i], games),
			measure: func(l *lab) (finding, error) { return compare(l, c, levels[i]) },
		})
	}
	return rungs
}

func (l *lab) headToHead(c contest, below engine.Level) (finding, error) {
	c.rival = atLevel(c.game, below)
	t, err := l.play(c)
	if err != nil {
		return finding{}, err
	}
	return finding{t.record(), t.tally().Score().Low > 0.5}, nil
}

func (l *lab) byMeanScore(c contest, below engine.Level) (finding, error) {
	upper, err := l.play(c)
	if err != nil {
		return finding{}, err
	}
	c.level = below
	lower, err := l.play(c)
	if err != nil {
		return finding{}, err
	}
	high, low := upper.tally().Points(), lower.tally().Points()
	lead := difference(high, low)
	text := fmt.Sprintf("mean score %s against %.0f, ahead by %s in %d games; %s",
		amount(high), low.Mean, amount(lead), len(upper.ends), upper.pace())
	return finding{text, len(upper.ends) > 1 && lead.Low > 0}, nil
}

// difference estimates a minus b, taking the two as independent: games of
// thousands of moves owe next to nothing to a shared deal.
func difference(a, b arena.Estimate) arena.Estimate {
	mean, half := a.Mean-b.Mean, math.Hypot(a.High-a.Mean, b.High-b.Mean)
	return arena.Estimate{Mean: mean, Low: mean - half, High: mean + half}
}
