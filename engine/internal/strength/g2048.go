package main

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/gamesd/gamesd/engine"
	"github.com/gamesd/gamesd/engine/g2048"
)

// A ladder plays to a target so high that scores can differ, and shares the
// longest games with the figure that comes before it.

func puzzleFigures() []figure {
	game := g2048.Puzzle()
	return append([]figure{
		reaching(game, 100, time.Millisecond, milestone{32768, 0.99}),
	}, ladder(game, engine.Options{"target": 32768}, 100)...)
}

func classicFigures() []figure {
	game := g2048.Classic()
	return append([]figure{
		reaching(game, 400, 10*time.Millisecond, milestone{2048, 0.995}),
		reaching(game, 30, 10*time.Millisecond, milestone{8192, 0.9}, milestone{16384, 0.5}),
	}, ladder(game, engine.Options{"target": 16384}, 30)...)
}

// A milestone is a tile, and the share of games that should reach it.
type milestone struct {
	tile  int
	share float64
}

// reaching plays best with the last milestone as the target.
func reaching(game engine.Game, games int, perMove time.Duration, milestones ...milestone) figure {
	target := milestones[len(milestones)-1].tile
	judge := func(t *trial) finding {
		found := finding{met: t.perMove < perMove}
		for _, m := range milestones {
			count, total := reached(t.ends, m.tile), len(t.ends)
			found.text += fmt.Sprintf("%d in %d of %d games, %s; ", m.tile, count, total, percent(share(count, total)))
			found.met = found.met && share(count, total).Mean >= m.share
		}
		found.text += t.pace()
		return found
	}
	c := contest{game: game, options: engine.Options{"target": target}, level: engine.Best, games: games}
	c.summary = func(t *trial) string { return judge(t).text }
	var goals []string
	for _, m := range milestones {
		goals = append(goals, fmt.Sprintf("%d in %.3g%%", m.tile, 100*m.share))
	}
	return figure{
		game: game.Info().ID,
		name: fmt.Sprint("reach-", target),
		goal: fmt.Sprintf("best reaches %s of %d games, at under %d ms a move", strings.Join(goals, " and "), games, perMove.Milliseconds()),
		measure: func(l *lab) (finding, error) {
			t, err := l.play(c)
			if err != nil {
				return finding{}, err
			}
			return judge(t), nil
		},
	}
}

// reached counts the final positions that hold a tile or a larger one.
func reached(ends []engine.Position, tile int) int {
	count := 0
	for _, end := range ends {
		rows := end.(g2048.Position).Tiles()
		if slices.ContainsFunc(rows[:], func(row [4]int) bool { return slices.Max(row[:]) >= tile }) {
			count++
		}
	}
	return count
}
