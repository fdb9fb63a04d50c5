package main

import (
	"fmt"
	"strconv"

	"github.com/gamesd/gamesd/engine"
	"github.com/gamesd/gamesd/engine/alak"
	"github.com/gamesd/gamesd/engine/internal/enginetest"
)

func alakMeasurements() []measurement {
	game := alak.Game()
	// Solving is timed first: any other measurement would leave the tablebase cached.
	return append([]measurement{
		{"alak", "solve", "solving the start, on first need", alakSolve},
		{"alak", "values", "the exact verdict and plies of every known position", alakValues},
		versus("random", seriesSpec{game: game, level: engine.Best, opponent: atLevel(game, engine.Random), games: 1000}),
		ratings(game, ratingGames),
	}, ladder(game, nil, 400)...)
}

func alakSolve(*runner) (string, error) {
	line, err := lineFrom(alak.Game(), "xxxx___oooo")
	if err != nil {
		return "", err
	}
	var best engine.Evaluation
	took := timed(func() { best = alak.Game().Analyze(line, neverStop)[0] })
	return fmt.Sprintf("%s %s; solved in %s", best.Move, best.Summary, formatMillis(took)), nil
}

func alakValues(*runner) (string, error) {
	verdicts := map[string]engine.Result{"win": engine.Win, "draw": engine.Draw, "loss": engine.Loss}
	cases, right := enginetest.Cases("alak-values"), 0
	for _, c := range cases {
		line, err := lineFrom(alak.Game(), c["position"])
		if err != nil {
			return "", err
		}
		best := alak.Game().Analyze(line, neverStop)[0]
		if best.Exact && best.Verdict == verdicts[c["verdict"]] && strconv.Itoa(best.Plies) == c["plies"] {
			right++
		}
	}
	return fmt.Sprintf("%d of %d right", right, len(cases)), nil
}
