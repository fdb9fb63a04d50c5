package main

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/gamesd/gamesd/engine"
	"github.com/gamesd/gamesd/engine/arena"
	"github.com/gamesd/gamesd/engine/diamantes"
)

// seatMeasurements measure what moving first is worth in Diamantes: between two hard machines
// on each size that any figure uses, and between the other levels on the standard size.
func seatMeasurements() []measurement {
	return []measurement{
		seats(4, engine.Hard, 4000), seats(5, engine.Hard, 4000), seats(6, engine.Hard, 4000),
		seats(8, engine.Random, 4000), seats(8, engine.Easy, 4000), seats(8, engine.Medium, 4000),
		seats(8, engine.Hard, 4000), seats(8, engine.Best, 100),
		seats(12, engine.Hard, 4000), seats(99, engine.Hard, 60),
	}
}

// seats plays each deal once, with the standard komi. The scores with the other komis
// come from the same games, which is exact below best, since only best looks at the points.
func seats(size int, level engine.Level, games int) measurement {
	game := diamantes.Game()
	return measurement{"diamantes", fmt.Sprintf("seats-%d-%s", size, level), fmt.Sprintf("seat 1's score between two %s machines", level), func(r *runner) (string, error) {
		even := game.Info().Standard["komi"]
		stats, err := r.play(seriesSpec{game: game, options: engine.Options{"size": size, "komi": even}, level: level, games: games})
		if err != nil {
			return "", err
		}
		lines := []string{fmt.Sprintf("with the even komi, %d: %s in %d games", even, formatPercent(firstSeatScore(stats.lines, even)), len(stats.lines))}
		for komi := range even + 2 {
			if komi != even {
				lines = append(lines, fmt.Sprintf("with %d: %s", komi, formatPercent(firstSeatScore(stats.lines, komi))))
			}
		}
		return strings.Join(lines, "\n"), nil
	}}
}

// firstSeatScore returns seat 1's score in finished games, had they had the given komi.
func firstSeatScore(games []engine.Line, komi int) arena.Estimate {
	var t arena.Tally
	for _, game := range games {
		status := game.Status()
		switch cmp.Compare(status.PointsWon(0), status.PointsWon(1)+komi) {
		case 1:
			t.Wins++
		case 0:
			t.Draws++
		default:
			t.Losses++
		}
	}
	return t.Score()
}
