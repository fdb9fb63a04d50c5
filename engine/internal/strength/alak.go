package main

import (
	"fmt"
	"strconv"
	"time"

	"github.com/gamesd/gamesd/engine"
	"github.com/gamesd/gamesd/engine/alak"
	"github.com/gamesd/gamesd/engine/internal/enginetest"
)

func alakFigures() []figure {
	// The solve comes first: any later figure would leave it nothing to do.
	return append([]figure{
		{"alak", "solve", "the start is solved on first need in under 100 ms, as a draw", alakSolve},
		{"alak", "values", "the exact verdict and plies of every known position", alakValues},
		{"alak", "random", "best wins 99% of 1000 games against random, and loses none", alakAgainstRandom},
		{"alak", "unbeaten", "best loses none of 400 games against hard", alakUnbeaten},
	}, ladder(alak.Game(), nil, 400)...)
}

func alakSolve(*lab) (finding, error) {
	line, err := lineFrom(alak.Game(), "xxxx___oooo")
	if err != nil {
		return finding{}, err
	}
	var best engine.Evaluation
	took := timed(func() { best = alak.Game().Analyze(line, unstoppable)[0] })
	text := fmt.Sprintf("%s %s; solved in %s", best.Move, best.Summary, millis(took))
	return finding{text, best.Verdict == engine.Draw && took < 100*time.Millisecond}, nil
}

func alakValues(*lab) (finding, error) {
	verdicts := map[string]engine.Result{"win": engine.Win, "draw": engine.Draw, "loss": engine.Loss}
	cases, right := enginetest.Cases("alak-values"), 0
	for _, c := range cases {
		line, err := lineFrom(alak.Game(), c["position"])
		if err != nil {
			return finding{}, err
		}
		best := alak.Game().Analyze(line, unstoppable)[0]
		if best.Exact && best.Verdict == verdicts[c["verdict"]] && strconv.Itoa(best.Plies) == c["plies"] {
			right++
		}
	}
	return finding{fmt.Sprintf("%d of %d right", right, len(cases)), right == len(cases)}, nil
}

func alakAgainstRandom(l *lab) (finding, error) {
	t, err := l.play(alakBestAgainst(engine.Random, 1000))
	if err != nil {
		return finding{}, err
	}
	wins := share(t.tally().Wins, t.tally().Games())
	return finding{t.record(), wins.Mean >= 0.99 && t.tally().Losses == 0}, nil
}

func alakUnbeaten(l *lab) (finding, error) {
	t, err := l.play(alakBestAgainst(engine.Hard, 400))
	if err != nil {
		return finding{}, err
	}
	return finding{t.record(), t.tally().Losses == 0}, nil
}

func alakBestAgainst(level engine.Level, games int) contest {
	return contest{game: alak.Game(), level: engine.Best, rival: atLevel(alak.Game(), level), games: games}
}
