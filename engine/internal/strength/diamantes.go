package main

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"time"

	"github.com/gamesd/gamesd/engine"
	"github.com/gamesd/gamesd/engine/diamantes"
	"github.com/gamesd/gamesd/engine/internal/enginetest"
	"github.com/gamesd/gamesd/engine/internal/search"
)

func diamantesMeasurements() []measurement {
	return append([]measurement{
		{"diamantes", "values", "every move of each known 4×4 and 5×5 board is valued exactly, and best plays a perfect one within a second", diamantesValues},
		{"diamantes", "largest", "best answers within a second on 99×99", diamantesLargest},
		againstGreedy(6, 0.65),
		againstGreedy(8, 0.80),
	}, ladder(diamantes.Game(), engine.Options{"size": 8}, 400)...)
}

func diamantesValues(*runner) (result, error) {
	game := diamantes.Game()
	cases, right := enginetest.Cases("diamantes-values"), 0
	var slowestMove, slowestAnalysis time.Duration
	for _, c := range cases {
		line, err := lineFrom(game, c["position"])
		if err != nil {
			return result{}, err
		}
		move, took, err := timeBest(line)
		if err != nil {
			return result{}, err
		}
		slowestMove = max(slowestMove, took)
		var evaluations []engine.Evaluation
		slowestAnalysis = max(slowestAnalysis, timed(func() { evaluations = game.Analyze(line, neverStop) }))

		margins := strings.Fields(c["moves"])
		wrong := func(e engine.Evaluation) bool {
			return !e.Exact || !slices.Contains(margins, fmt.Sprintf("%s=%d", e.Move, int(e.Value)))
		}
		if !slices.ContainsFunc(evaluations, wrong) && slices.Contains(margins, move.String()+"="+c["margin"]) {
			right++
		}
	}
	text := fmt.Sprintf("%d of %d right; slowest move %s, slowest analysis %s", right, len(cases), formatMillis(slowestMove), formatMillis(slowestAnalysis))
	return result{text, right == len(cases) && slowestMove < time.Second}, nil
}

// diamantesLargest asks for moves along one random game, ever more often as the
// board empties, since that is where the method changes.
func diamantesLargest(*runner) (result, error) {
	game, rng := diamantes.Game(), rand.New(rand.NewPCG(seed, 0))
	start, err := game.New(engine.Options{"size": 99}, rng)
	if err != nil {
		return result{}, err
	}
	var slowest time.Duration
	asked, next := 0, len(start.Moves())
	for line := engine.NewLine(game, start); !line.Status().Over(); {
		if left := len(line.Position().Moves()); left <= next {
			_, took, err := timeBest(line)
			if err != nil {
				return result{}, err
			}
			slowest, asked, next = max(slowest, took), asked+1, left*3/4
		}
		move, err := search.Random(line, rng, neverStop)
		if err != nil {
			return result{}, err
		}
		if line, err = line.Play(move, engine.Chance{}); err != nil {
			return result{}, err
		}
	}
	return result{fmt.Sprintf("the slowest of %d moves took %s", asked, formatMillis(slowest)), slowest < time.Second}, nil
}

func timeBest(line engine.Line) (move engine.Move, took time.Duration, err error) {
	best, rng := line.Game().Machine(engine.Best), rand.New(rand.NewPCG(seed, 0))
	took = timed(func() { move, err = best(line, rng, neverStop) })
	return move, took, err
}

func againstGreedy(size int, goal float64) measurement {
	spec := seriesSpec{game: diamantes.Game(), options: engine.Options{"size": size}, level: engine.Best, opponent: opponent{"greedy", greedy}, games: 400}
	return measurement{
		game: "diamantes",
		name: fmt.Sprint("greedy-", size),
		goal: fmt.Sprintf("best scores %.0f%% of %d games against greedy on %[3]d×%[3]d, at 100 ms a move", 100*goal, spec.games, size),
		measure: func(r *runner) (result, error) {
			stats, err := r.play(spec)
			if err != nil {
				return result{}, err
			}
			return result{stats.formatResults(), stats.tally().Score().Mean >= goal && stats.perMove <= 100*time.Millisecond}, nil
		},
	}
}

// greedy takes the most cells, and breaks ties at random.
func greedy(line engine.Line, rng *rand.Rand, _ engine.Pulse) (engine.Move, error) {
	var best []engine.Move
	most := 0
	for _, move := range line.Position().Moves() {
		_, effect, err := line.Position().Apply(move, engine.Chance{})
		if err != nil {
			return nil, err
		}
		switch taken := len(effect.Removed); {
		case taken > most:
			most, best = taken, append(best[:0], move)
		case taken == most:
			best = append(best, move)
		}
	}
	return best[rng.IntN(len(best))], nil
}
