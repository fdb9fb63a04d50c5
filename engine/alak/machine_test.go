package alak

import (
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"

	"github.com/gamesd/gamesd/engine"
	"github.com/gamesd/gamesd/engine/arena"
	"github.com/gamesd/gamesd/engine/internal/enginetest"
	"github.com/gamesd/gamesd/engine/internal/search"
)

func evaluationOf(t *testing.T, evaluations []engine.Evaluation, move string) engine.Evaluation {
	t.Helper()
	i := slices.IndexFunc(evaluations, func(e engine.Evaluation) bool { return e.Move.String() == move })
	if i < 0 {
		t.Fatalf("%s is not among %v", move, evaluations)
	}
	return evaluations[i]
}

func chosenMove(t *testing.T, machine engine.Machine, line engine.Line, rng *rand.Rand) string {
	t.Helper()
	move, err := machine(line, rng, neverStop)
	if err != nil {
		t.Fatal(err)
	}
	return move.String()
}

func TestKnownValues(t *testing.T) {
	want := map[string]engine.Evaluation{
		"win":  {Value: 1, Verdict: engine.Win, Summary: "wins in "},
		"loss": {Value: -1, Verdict: engine.Loss, Summary: "loses in "},
		"draw": {Verdict: engine.Draw},
	}
	rng := rand.New(rand.NewPCG(1, 0))
	for _, c := range enginetest.Cases("alak-values") {
		line, w := lineOf(t, c["position"]), want[c["verdict"]]
		evaluations := Game().Analyze(line, neverStop)
		played := evaluationOf(t, evaluations, chosenMove(t, Game().Machine(engine.Best), line, rng))
		for _, e := range []engine.Evaluation{evaluations[0], played} {
			if !e.Exact || e.Value != w.Value || e.Verdict != w.Verdict || strconv.Itoa(e.Plies) != c["plies"] ||
				e.Verdict != engine.Draw && e.Summary != w.Summary+c["plies"] {
				t.Errorf("%v: got %+v", c, e)
			}
		}
	}
}

func TestInADrawBestLeavesMostLosingReplies(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 0))
	for _, c := range enginetest.Cases("alak-values") {
		if c["verdict"] != "draw" {
			continue
		}
		losingReplies := func(move string) (count int) {
			for _, reply := range Game().Analyze(lineOf(t, c["position"], move), neverStop) {
				if reply.Verdict == engine.Loss {
					count++
				}
			}
			return count
		}
		line := lineOf(t, c["position"])
		move := chosenMove(t, Game().Machine(engine.Best), line, rng)
		for _, e := range Game().Analyze(line, neverStop) {
			if e.Verdict == engine.Draw && losingReplies(e.Move.String()) > losingReplies(move) {
				t.Errorf("at %s best plays %s, but %s leaves more losing replies", c["position"], move, e.Move)
			}
		}
	}
}

func TestInADrawBestAvoidsRepetition(t *testing.T) {
	first := Game().Analyze(lineOf(t, "x_x_____o_o"), neverStop)[0].Move.(Move)
	line := lineOf(t, "x_x_____o_o", first.String(), "10-9", Move{first.To, first.From}.String(), "9-10")
	if again := Game().Analyze(line, neverStop)[0]; again.Move == first || again.Verdict != engine.Draw {
		t.Errorf("after %v and back the best move is %+v", first, again)
	}
}

func TestSearchAgreesWithTheTablebase(t *testing.T) {
	t.Parallel()
	rng, searcher, proved := rand.New(rand.NewPCG(1, 0)), strategy{nodeBudget: 3000}, 0
	for _, c := range enginetest.Cases("alak-values") {
		line := lineOf(t, c["position"])
		exact, searched := Game().Analyze(line, neverStop), searcher.analyze(line, neverStop)
		for _, e := range searched {
			if want := evaluationOf(t, exact, e.Move.String()); e.Exact && e != want {
				t.Errorf("%v: the search gives %+v, the table %+v", c, e, want)
			}
		}
		if searched[0].Exact {
			proved++
			if e := evaluationOf(t, exact, chosenMove(t, searcher.choose, line, rng)); e.Summary != exact[0].Summary {
				t.Errorf("%v: the search plays %+v", c, e)
			}
		}
	}
	if proved < 50 {
		t.Errorf("the search proved only %d positions", proved)
	}
}

func TestTooLongToSolveIsNotExact(t *testing.T) {
	for start, summary := range map[string]string{
		longStart:                  "about even",
		"xxxxxxxx_______ooooooo":   "about a piece ahead",
		"xxxxxxxx________oooooo:o": "about 2 pieces behind",
	} {
		evaluations := Game().Analyze(lineOf(t, start), stopAtOnce)
		if e := evaluations[0]; e.Exact || e.Verdict != 0 || math.Abs(e.Value) >= 1 || e.Summary != summary {
			t.Errorf("%s: got %+v, want the estimate %q", start, e, summary)
		}
	}
}

func TestAnAnalysisStoppedWhileSolvingStillSeesCaptures(t *testing.T) {
	evaluations := strategy{cache: &tablebaseCache{capacity: cacheBytes}}.analyze(lineOf(t, "xxxooo______x_"), stopAtOnce)
	if e := evaluations[0]; e.Summary != "wins in 1" || evaluations[len(evaluations)-1].Exact {
		t.Errorf("got %+v", evaluations)
	}
}

// mustOutscore plays until the stronger machine is clearly ahead.
func mustOutscore(t *testing.T, stronger, weaker engine.Machine) {
	t.Helper()
	series, tallies := arena.Series{Game: Game(), Entrants: []engine.Machine{stronger, weaker}}, make([]arena.Tally, 2)
	for index := range 100 {
		played, err := series.Play(index, neverStop)
		if err != nil {
			t.Fatal(err)
		}
		if played.Count(tallies); index >= 20 && tallies[0].Score().Low > 0.5 {
			return
		}
	}
	t.Errorf("the record is only %+v", tallies[0])
}

func TestEachLevelOutscoresTheOneBelow(t *testing.T) {
	t.Parallel()
	levels := engine.Levels()
	for i, level := range levels[1:] {
		t.Run(string(level), func(t *testing.T) { mustOutscore(t, Game().Machine(level), Game().Machine(levels[i])) })
	}
}

// A beginner takes any capture, and sees what a move would lose at once.
func TestABeginnerBeatsEasy(t *testing.T) {
	beginner := func(line engine.Line, rng *rand.Rand, yield engine.Yield) (engine.Move, error) {
		h, counter := historyOf(line), search.NewNodeCounter(yield, yieldInterval)
		rootMoves := h.rootMoves()
		newSearcher(h, &counter, hardNodes).scoreAll(rootMoves, 2, false)
		rng.Shuffle(len(rootMoves), func(i, j int) { rootMoves[i], rootMoves[j] = rootMoves[j], rootMoves[i] })
		pieces := func(r rootMove) int { return int(math.Round(float64(r.score) / float64(pieceScore))) }
		return slices.MaxFunc(rootMoves, func(a, b rootMove) int { return pieces(a) - pieces(b) }).move, nil
	}
	mustOutscore(t, beginner, Game().Machine(engine.Easy))
}

func searchNodes(line engine.Line, budget int64) int64 {
	counter := search.NewNodeCounter(neverStop, yieldInterval)
	strategy{nodeBudget: budget}.scoreMoves(line, &counter, true)
	return counter.Nodes()
}

func TestSearchKeepsToItsBudgetAndAllocatesNothingPerNode(t *testing.T) {
	line := lineOf(t, longStart)
	allocations := func(budget int64) float64 {
		return testing.AllocsPerRun(1, func() {
			if nodes := searchNodes(line, budget); nodes < budget || nodes > budget+200 {
				t.Errorf("a budget of %d nodes took %d", budget, nodes)
			}
		})
	}
	// The count includes the runtime's own few allocations, so it varies.
	if few, many := allocations(1000), allocations(100_000); many > few+50 {
		t.Errorf("%v allocations grew to %v", few, many)
	}
}

func BenchmarkSearch(b *testing.B) {
	b.ReportAllocs()
	line := lineOf(b, longStart)
	var nodes int64
	for b.Loop() {
		nodes += searchNodes(line, bestNodes)
	}
	b.ReportMetric(float64(nodes)/b.Elapsed().Seconds(), "nodes/s")
}
