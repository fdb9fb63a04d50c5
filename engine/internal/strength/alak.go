package main

import (
	"fmt"
	"strconv"
	"time"

	"github.com/gamesd/gamesd/engine"
	"github.com/gamesd/gamesd/engine/alak"
	"github.com/gamesd/gamesd/engine/internal/enginetest"
)

func alakMeasurements() []measurement {
	// Solving is timed first: any other measurement would leave the tablebase cached.
	return append([]measurement{
		{"alak", "solve", "the start is solved on first need in under 100 ms, as a draw", alakSolve},
		{"alak", "values", "the exact verdict and plies of every known position", alakValues},
		{"alak", "random", "best wins 99% of 1000 games against random, and loses none", alakAgainstRandom},
		{"alak", "unbeaten", "best loses none of 400 games against hard", alakUnbeaten},
	}, ladder(alak.Game(), nil, 400)...)
}

func alakSolve(*runner) (result, error) {
	line, err := lineFrom(alak.Game(), "xxxx___oooo")
	if err != nil {
		return result{}, err
	}
	var best engine.Evaluation
	took := timed(func() { best = alak.Game().Analyze(line, neverStop)[0] })
	text := fmt.Sprintf("%s %s; solved in %s", best.Move, best.Summary, formatMillis(took))
	return result{text, best.Verdict == engine.Draw && took < 100*time.Millisecond}, nil
}

func alakValues(*runner) (result, error) {
	verdicts := map[string]engine.Result{"win": engine.Win, "draw": engine.Draw, "loss": engine.Loss}
	cases, right := enginetest.Cases("alak-values"), 0
	for _, c := range cases {
		line, err := lineFrom(alak.Game(), c["position"])
		if err != nil {
			return result{}, err
		}
		best := alak.Game().Analyze(line, neverStop)[0]
		if best.Exact && best.Verdict == verdicts[c["verdict"]] && strconv.Itoa(best.Plies) == c["plies"] {
			right++
		}
	}
	return result{fmt.Sprintf("%d of %d right", right, len(cases)), right == len(cases)}, nil
}

func alakAgainstRandom(r *runner) (result, error) {
	stats, err := r.play(alakBestAgainst(engine.Random, 1000))
	if err != nil {
		return result{}, err
	}
	wins := share(stats.tally().Wins, stats.tally().Games())
	return result{stats.formatResults(), wins.Mean >= 0.99 && stats.tally().Losses == 0}, nil
}

func alakUnbeaten(r *runner) (result, error) {
	stats, err := r.play(alakBestAgainst(engine.Hard, 400))
	if err != nil {
		return result{}, err
	}
	return result{stats.formatResults(), stats.tally().Losses == 0}, nil
}

func alakBestAgainst(level engine.Level, games int) seriesSpec {
	return seriesSpec{game: alak.Game(), level: engine.Best, opponent: atLevel(alak.Game(), level), games: games}
}
