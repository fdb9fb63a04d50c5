package main

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"time"

	"github.com/gamesd/gamesd/engine"
	"github.com/gamesd/gamesd/engine/arena"
	"github.com/gamesd/gamesd/engine/diamantes"
	"github.com/gamesd/gamesd/engine/internal/enginetest"
	"github.com/gamesd/gamesd/engine/internal/search"
)

func diamantesMeasurements() []measurement {
	return slices.Concat([]measurement{
		{"diamantes", "values", "the exact value of every move of each known 4×4 and 5×5 board, and a perfect move by best", diamantesValues},
		{"diamantes", "largest", "moves of best on 99×99", diamantesLargest},
		{"diamantes", "first-move", "the first move on 6×6, by best and by best at " + baselineCommit, withPrograms(diamantesFirstMove)},
		againstGreedy(6),
		againstGreedy(8),
		againstBaseline(8, 600),
		againstBaseline(12, 200),
		ratings(diamantes.Game(), 100),
	}, seatMeasurements(), ladder(diamantes.Game(), diamantes.Game().Info().Standard, 400))
}

func diamantesValues(*runner) (string, error) {
	game := diamantes.Game()
	cases, right := enginetest.Cases("diamantes-values"), 0
	var slowestMove, slowestAnalysis time.Duration
	for _, c := range cases {
		line, err := lineFrom(game, c["position"])
		if err != nil {
			return "", err
		}
		move, took, err := timeBest(line)
		if err != nil {
			return "", err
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
	return fmt.Sprintf("%d of %d right; slowest move %s, slowest analysis %s", right, len(cases), formatMillis(slowestMove), formatMillis(slowestAnalysis)), nil
}

// diamantesLargest asks for moves along one random game, ever more often as the
// board empties, since that is where the method changes.
func diamantesLargest(*runner) (string, error) {
	game, rng := diamantes.Game(), rand.New(rand.NewPCG(seed, 0))
	start, err := game.New(engine.Options{"size": 99}, rng)
	if err != nil {
		return "", err
	}
	var slowest time.Duration
	asked, next := 0, len(start.Moves())
	for line := engine.NewLine(game, start); !line.Status().Over(); {
		if left := len(line.Position().Moves()); left <= next {
			_, took, err := timeBest(line)
			if err != nil {
				return "", err
			}
			slowest, asked, next = max(slowest, took), asked+1, left*3/4
		}
		move, err := search.Random(line, rng, neverStop)
		if err != nil {
			return "", err
		}
		if line, err = line.Play(move, engine.Chance{}); err != nil {
			return "", err
		}
	}
	return fmt.Sprintf("the slowest of %d moves took %s", asked, formatMillis(slowest)), nil
}

func diamantesFirstMove(r *runner, current, baseline program) (string, error) {
	game, rng, deals := diamantes.Game(), rand.New(rand.NewPCG(seed, 0)), r.limit(100)
	var perfect, perfectBefore int
	var total, totalBefore time.Duration
	for range deals {
		start, err := game.New(engine.Options{"size": 6}, rng)
		if err != nil {
			return "", err
		}
		move, took, err := current.timedMove(start, seed)
		if err != nil {
			return "", err
		}
		moveBefore, tookBefore, err := baseline.timedMove(start, seed)
		if err != nil {
			return "", err
		}
		total, totalBefore = total+took, totalBefore+tookBefore
		evaluations := game.Analyze(engine.NewLine(game, start), neverStop)
		for _, e := range evaluations {
			if e.Exact && e.Value == evaluations[0].Value && e.Move == move {
				perfect++
			}
			if e.Exact && e.Value == evaluations[0].Value && e.Move == moveBefore {
				perfectBefore++
			}
		}
	}
	mean := func(total time.Duration) string { return formatMillis(total / time.Duration(deals)) }
	return fmt.Sprintf("%s against %s, a ratio of %.2f; perfect in %d of %d deals, against %d",
		mean(total), mean(totalBefore), float64(total)/float64(totalBefore), perfect, deals, perfectBefore), nil
}

func againstBaseline(size, games int) measurement {
	return measurement{"diamantes", fmt.Sprint("baseline-", size), "best against best at " + baselineCommit, withPrograms(func(r *runner, _, baseline program) (string, error) {
		// The opponent's time is another process's, so the usual time per move would be wrong.
		summary := func(stats *seriesStats) string {
			return fmt.Sprintf("%d won, %d drawn, %d lost", stats.tally().Wins, stats.tally().Draws, stats.tally().Losses)
		}
		stats, err := r.play(seriesSpec{
			game: diamantes.Game(), options: engine.Options{"size": size}, level: engine.Best, opponent: baseline.opponent(baselineCommit), games: games, summary: summary,
		})
		if err != nil {
			return "", err
		}
		return fmt.Sprintf("scores %s, with the deal as the unit: %s", formatPercent(scoreByDeal(stats.lines)), summary(stats)), nil
	})}
}

// scoreByDeal estimates the measured machine's score from its mean in the two games of each
// deal. Where the deal decides most games, that has far less spread than single games have.
func scoreByDeal(lines []engine.Line) arena.Estimate {
	var sum, squares, deals float64
	for pair := range slices.Chunk(lines, 2) {
		score := 0.0
		for seat, line := range pair {
			score += float64(line.Status().Results[seat]-engine.Loss) / float64(2*len(pair))
		}
		sum, squares, deals = sum+score, squares+score*score, deals+1
	}
	const z95 = 1.96
	mean := sum / deals
	half := z95 * math.Sqrt(max(0, squares-deals*mean*mean)/max(1, deals-1)/deals)
	return arena.Estimate{Mean: mean, Low: mean - half, High: mean + half}
}

func timeBest(line engine.Line) (move engine.Move, took time.Duration, err error) {
	best, rng := line.Game().Machine(engine.Best), rand.New(rand.NewPCG(seed, 0))
	took = timed(func() { move, err = best(line, rng, neverStop) })
	return move, took, err
}

func againstGreedy(size int) measurement {
	return versus(fmt.Sprint("greedy-", size), seriesSpec{
		game: diamantes.Game(), options: engine.Options{"size": size}, level: engine.Best, opponent: opponent{"greedy", greedy}, games: 400,
	})
}

// greedy takes the most cells, and breaks ties at random.
func greedy(line engine.Line, rng *rand.Rand, _ engine.Yield) (engine.Move, error) {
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
