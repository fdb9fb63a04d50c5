package main

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/gamesd/gamesd/engine"
	"github.com/gamesd/gamesd/engine/g2048"
)

// Levels are compared in standard games, whose target is high enough for their scores to
// differ. Those of level best, which take longest, serve several measurements.
const (
	standardGames   = 100
	lastStageTrials = 1000
)

func puzzleMeasurements() []measurement {
	game := g2048.Puzzle()
	return slices.Concat(reviewMeasurements(game), []measurement{
		reachTiles(game, standardGames, 32768),
	}, ladder(game, game.Info().Standard, standardGames))
}

func classicMeasurements() []measurement {
	game := g2048.Classic()
	return slices.Concat(reviewMeasurements(game), []measurement{
		reachTiles(game, 400, 2048),
		reachTiles(game, standardGames, 8192, 16384, 32768),
		{game.Info().ID, "last-stage", "best from the boards at which its games reached the last stage", lastStage},
	}, ladder(game, game.Info().Standard, standardGames))
}

// reachTiles measures how often level best reaches each tile, in games whose
// target is the last of them.
func reachTiles(game engine.Game, games int, tiles ...int) measurement {
	target := tiles[len(tiles)-1]
	spec := seriesSpec{game: game, options: engine.Options{"target": target}, level: engine.Best, games: games}
	spec.summary = func(stats *seriesStats) string {
		var text strings.Builder
		for _, tile := range tiles {
			count, total := countReaching(stats.lines, tile), len(stats.lines)
			fmt.Fprintf(&text, "%d in %d of %d games, %s; ", tile, count, total, formatPercent(share(count, total)))
		}
		return text.String() + stats.formatTimePerMove()
	}
	return measurement{game.Info().ID, fmt.Sprint("reach-", target), "the tiles that best reaches", spec.measure}
}

// countReaching counts the games that end with a tile or a larger one.
func countReaching(lines []engine.Line, tile int) int {
	count := 0
	for _, line := range lines {
		rows := line.Position().(g2048.Position).Tiles()
		if slices.ContainsFunc(rows[:], func(row [4]int) bool { return slices.Max(row[:]) >= tile }) {
			count++
		}
	}
	return count
}

func lastStage(r *runner) (string, error) {
	game := g2048.Classic()
	games, err := r.play(seriesSpec{game: game, options: game.Info().Standard, level: engine.Best, games: standardGames})
	if err != nil {
		return "", err
	}
	arrivals := startingFrom{Game: game}
	for _, line := range games.lines {
		if p, ok := firstOfLastStage(line); ok {
			arrivals.starts = append(arrivals.starts, p)
		}
	}
	text := fmt.Sprintf("%d of %d games arrived", len(arrivals.starts), len(games.lines))
	if len(arrivals.starts) == 0 {
		return text, nil
	}
	trials, err := r.run(r.limited(seriesSpec{game: arrivals, level: engine.Best, games: lastStageTrials}))
	if err != nil {
		return "", err
	}
	tally := trials.tally()
	return fmt.Sprintf("%s; %d of %d trials from there are won, %s; %s", text, tally.Wins, tally.Games(), formatPercent(tally.Score()), trials.formatTimePerMove()), nil
}

// startingFrom is a game whose deals are drawn from given positions.
type startingFrom struct {
	engine.Game
	starts []engine.Position
}

func (g startingFrom) New(_ engine.Options, rng *rand.Rand) (engine.Position, error) {
	return g.starts[rng.IntN(len(g.starts))], nil
}

// firstOfLastStage returns the first position of a game that is in the last stage.
func firstOfLastStage(line engine.Line) (first engine.Position, ok bool) {
	const longestStage = 400 // moves
	for range min(longestStage, line.Len()) {
		line = line.Back(1)
		if inLastStage(line.Position().(g2048.Position).Tiles()) {
			first, ok = line.Position(), true
		}
	}
	return first, ok
}

// inLastStage reports whether every tile from 16384 down to 512 is in a corner block of two by three.
func inLastStage(tiles [4][4]int) bool {
	for _, size := range [][2]int{{2, 3}, {3, 2}} {
		for _, top := range []int{0, 4 - size[0]} {
			for _, left := range []int{0, 4 - size[1]} {
				var block []int
				for _, row := range tiles[top:][:size[0]] {
					block = append(block, row[left:][:size[1]]...)
				}
				if slices.Sort(block); slices.Equal(block, []int{512, 1024, 2048, 4096, 8192, 16384}) {
					return true
				}
			}
		}
	}
	return false
}
