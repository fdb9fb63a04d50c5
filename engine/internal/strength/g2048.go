package main

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/gamesd/gamesd/engine"
	"github.com/gamesd/gamesd/engine/g2048"
)

// Levels are compared at a target high enough for their scores to differ. The
// games of level best, which take longest, are cached from the measurement before.

func puzzleMeasurements() []measurement {
	game := g2048.Puzzle()
	return append([]measurement{
		reachTiles(game, 100, time.Millisecond, tileGoal{32768, 0.99}),
	}, ladder(game, engine.Options{"target": 32768}, 100)...)
}

func classicMeasurements() []measurement {
	game := g2048.Classic()
	return append([]measurement{
		reachTiles(game, 400, 10*time.Millisecond, tileGoal{2048, 0.995}),
		reachTiles(game, 30, 10*time.Millisecond, tileGoal{8192, 0.9}, tileGoal{16384, 0.5}),
	}, ladder(game, engine.Options{"target": 16384}, 30)...)
}

// A tileGoal is a tile, and the share of games that should reach it.
type tileGoal struct {
	tile  int
	share float64
}

// reachTiles measures how often level best reaches each tile, in games whose
// target is the last of them.
func reachTiles(game engine.Game, games int, perMove time.Duration, tileGoals ...tileGoal) measurement {
	target := tileGoals[len(tileGoals)-1].tile
	evaluate := func(stats *seriesStats) result {
		res := result{met: stats.perMove < perMove}
		for _, g := range tileGoals {
			count, total := countReaching(stats.finalPositions, g.tile), len(stats.finalPositions)
			res.text += fmt.Sprintf("%d in %d of %d games, %s; ", g.tile, count, total, formatPercent(share(count, total)))
			res.met = res.met && share(count, total).Mean >= g.share
		}
		res.text += stats.formatTimePerMove()
		return res
	}
	spec := seriesSpec{game: game, options: engine.Options{"target": target}, level: engine.Best, games: games}
	spec.summary = func(stats *seriesStats) string { return evaluate(stats).text }
	var goals []string
	for _, g := range tileGoals {
		goals = append(goals, fmt.Sprintf("%d in %.3g%%", g.tile, 100*g.share))
	}
	return measurement{
		game: game.Info().ID,
		name: fmt.Sprint("reach-", target),
		goal: fmt.Sprintf("best reaches %s of %d games, at under %d ms a move", strings.Join(goals, " and "), games, perMove.Milliseconds()),
		measure: func(r *runner) (result, error) {
			stats, err := r.play(spec)
			if err != nil {
				return result{}, err
			}
			return evaluate(stats), nil
		},
	}
}

// countReaching counts the final positions that hold a tile or a larger one.
func countReaching(finalPositions []engine.Position, tile int) int {
	count := 0
	for _, end := range finalPositions {
		rows := end.(g2048.Position).Tiles()
		if slices.ContainsFunc(rows[:], func(row [4]int) bool { return slices.Max(row[:]) >= tile }) {
			count++
		}
	}
	return count
}
