package main

import (
	"fmt"
	"slices"
	"strings"

	"github.com/gamesd/gamesd/engine"
	"github.com/gamesd/gamesd/engine/g2048"
)

// Levels are compared at a target high enough for their scores to differ. The
// games of level best, which take longest, are cached from the measurement before.

func puzzleMeasurements() []measurement {
	game := g2048.Puzzle()
	return append([]measurement{
		reachTiles(game, 100, 32768),
	}, ladder(game, engine.Options{"target": 32768}, 100)...)
}

func classicMeasurements() []measurement {
	game := g2048.Classic()
	return append([]measurement{
		reachTiles(game, 400, 2048),
		reachTiles(game, 30, 8192, 16384),
	}, ladder(game, engine.Options{"target": 16384}, 30)...)
}

// reachTiles measures how often level best reaches each tile, in games whose
// target is the last of them.
func reachTiles(game engine.Game, games int, tiles ...int) measurement {
	target := tiles[len(tiles)-1]
	spec := seriesSpec{game: game, options: engine.Options{"target": target}, level: engine.Best, games: games}
	spec.summary = func(stats *seriesStats) string {
		var text strings.Builder
		for _, tile := range tiles {
			count, total := countReaching(stats.finalPositions, tile), len(stats.finalPositions)
			fmt.Fprintf(&text, "%d in %d of %d games, %s; ", tile, count, total, formatPercent(share(count, total)))
		}
		return text.String() + stats.formatTimePerMove()
	}
	return measurement{game.Info().ID, fmt.Sprint("reach-", target), "the tiles that best reaches", spec.measure}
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
