package alak

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/gamesd/gamesd/engine"
	"github.com/gamesd/gamesd/engine/internal/search"
)

// bruteForce returns the result for seat within a number of plies, by trying
// every sequence of moves.
func bruteForce(line engine.Line, seat, plies int) engine.Result {
	status := line.Status()
	switch {
	case status.Over():
		return status.Results[seat-1]
	case plies == 0:
		return engine.Draw
	}
	var results []engine.Result
	for _, move := range line.Position().Moves() {
		after, _ := line.Play(move, engine.Chance{})
		results = append(results, bruteForce(after, seat, plies-1))
	}
	if status.Seat == seat {
		return slices.Max(results)
	}
	return slices.Min(results)
}

// withRepetitions plays moves and reverses them, so that positions occur twice.
func withRepetitions(line engine.Line, rng *rand.Rand) engine.Line {
	for range 12 {
		moves := line.Position().Moves()
		move := moves[rng.IntN(len(moves))]
		if steps := line.Steps(); len(steps) >= 2 && rng.IntN(5) > 0 {
			earlier := steps[len(steps)-2].Move.(Move)
			move = Move{earlier.To, earlier.From}
		}
		if next, err := line.Play(move, engine.Chance{}); err == nil && !next.Status().Over() {
			line = next
		}
	}
	return line
}

func TestExactResultsAllowForRepetition(t *testing.T) {
	t.Parallel()
	rng := rand.New(rand.NewPCG(1, 0))
	summaries := map[string]int{}
	for range 300 {
		line := withRepetitions(engine.NewLine(Game(), randomPosition(rng, 7)), rng)
		for _, e := range append(Game().Analyze(line, neverStop), strategy{nodeBudget: 500}.analyze(line, neverStop)...) {
			summaries[e.Summary]++
			if !e.Exact || e.Plies > 5 {
				continue
			}
			after, _ := line.Play(e.Move, engine.Chance{})
			if want := bruteForce(after, line.Status().Seat, max(3, e.Plies-1)); e.Verdict != want {
				t.Fatalf("from %v after %v: got %+v, want the verdict %d", line.Start(), line.Steps(), e, want)
			}
		}
	}
	for _, summary := range []string{"draws by repetition", "wins, unless a position repeats", "loses, unless a position repeats"} {
		if summaries[summary] == 0 {
			t.Errorf("no move %s", summary)
		}
	}
}

func TestAWinMustFitTheMoveLimit(t *testing.T) {
	p := parse(t, "xxx__ooo") // a win in 5
	for movesLeft, want := range map[int]engine.Result{4: engine.Draw, 5: engine.Win} {
		h := history{current: p, movesLeft: movesLeft}
		counter := search.NewNodeCounter(neverStop, yieldInterval)
		looked, searched := h.rootMoves(), h.rootMoves()
		solved(p.board.material()).lookUp(looked, h)
		newSearcher(h, &counter, hardNodes).deepen(searched, true)
		for _, r := range []rootMove{looked[0], searched[0]} {
			if e := r.evaluation(); !e.Exact || e.Verdict != want {
				t.Errorf("with %d moves left: got %+v, want the verdict %d", movesLeft, e, want)
			}
		}
	}
}
