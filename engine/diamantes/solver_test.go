package diamantes

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/gamesd/gamesd/engine"
	"github.com/gamesd/gamesd/engine/internal/enginetest"
)

func TestKnownValues(t *testing.T) {
	for _, c := range enginetest.Cases("diamantes-values") {
		line, want := lineAt(parse(t, c["position"])), strings.Fields(c["moves"])
		var got []string
		for _, e := range Game().Analyze(line, neverStop) {
			if e.Exact {
				got = append(got, fmt.Sprintf("%v=%v", e.Move, e.Value))
			}
		}
		if slices.Sort(got); !slices.Equal(got, want) {
			t.Errorf("%s:\n got %v\nwant %v", c["position"], got, want)
		}
		// The tree only chooses among perfect moves, so a small one will do.
		quick := bestBudget
		quick.treeNodes = 5000
		move, err := withWorkspace(quick.choose)(line, seeded(1), neverStop)
		if err != nil || !slices.Contains(want, move.String()+"="+c["margin"]) {
			t.Errorf("%s: best plays %v, %v", c["position"], move, err)
		}
	}
}

// minimax returns what the mover gains, by the public rules and no pruning.
func minimax(t *testing.T, p Position, known map[string]int) int {
	margin, ok := known[p.cells]
	if ok || p.left == 0 {
		return margin
	}
	margin = -p.left
	for _, move := range p.Moves() {
		after, gain := apply(t, p, move)
		margin = max(margin, gain-minimax(t, after, known))
	}
	known[p.cells] = margin
	return margin
}

func TestEndgamesMatchMinimax(t *testing.T) {
	for seed := range 36 {
		rng := seeded(uint64(seed))
		size := 4 + seed%6
		p := playDownTo(t, deal(size, 2+seed/2%(size-1), rng), 10, rng)
		known := map[string]int{}
		for _, width := range []int{size, 12, 99} {
			for _, e := range Game().Analyze(lineAt(padTo(p, width)), neverStop) {
				pick := e.Move.(Cell)
				after, gain := apply(t, p, Cell{pick.Row - (width - size), pick.Column})
				want := p.lead() + gain - minimax(t, after, known)
				if !e.Exact || e.Value != float64(want) || e.Verdict != resultOf(want) {
					t.Fatalf("%v on size %d: got %+v, want exactly %d", p, width, e, want)
				}
			}
		}
	}
}

func TestSpareCellsDoNotCountAgainstTheSolver(t *testing.T) {
	p := playDownTo(t, deal(30, 30, seeded(1)), maxPlies, seeded(2))
	evaluations := Game().Analyze(lineAt(p), neverStop)
	if slices.ContainsFunc(evaluations, func(e engine.Evaluation) bool { return !e.Exact }) {
		t.Errorf("%d cells on 30×30 are not solved", p.left)
	}
}

func TestAnAbortedSolverProvesNothingFalse(t *testing.T) {
	w := acquireWorkspace(deal(5, 5, seeded(3)), neverStop)
	defer w.release()
	solve := func(nodes int64) []move {
		s := w.newSolver()
		s.setBudget(nodes)
		return slices.Clone(s.optimal(dedupe(w.orderedMoves(), w.candidates[:])))
	}
	perfect := solve(bestBudget.solverNodes)
	whole, partial := w.counter.Nodes(), 0
	for nodes := whole; nodes > 100; nodes = nodes * 3 / 4 {
		some := solve(nodes)
		if len(some) > len(perfect) || !slices.Equal(some, perfect[:len(some)]) {
			t.Fatalf("%d nodes prove %v, but the perfect moves are %v", nodes, some, perfect)
		}
		if 0 < len(some) && len(some) < len(perfect) {
			partial++
		}
	}
	if partial == 0 {
		t.Error("no budget stopped the solver between two perfect moves")
	}
}

func TestTheBoundsHoldOnBothBoards(t *testing.T) {
	tight := 0
	for seed := range 150 {
		rng := seeded(uint64(seed))
		size := 4 + seed%5
		p := playDownTo(t, deal(size, 2+seed/5%(size-1), rng), 8, rng)
		want := minimax(t, p, map[string]int{})
		var excesses []int
		for _, b := range []board{new(bitboard), new(byteboard)} {
			b.load(p)
			least, most := (&solver{board: b}).bounds(p.left)
			if want < least || want > most {
				t.Fatalf("%v: %T bounds a margin of %d by %d and %d", p, b, want, least, most)
			}
			if least == most {
				tight++
			}
			excesses = append(excesses, b.excess())
		}
		if excesses[0] != excesses[1] {
			t.Fatalf("%v: the boards' excesses are %v", p, excesses)
		}
	}
	if tight == 0 {
		t.Error("the bounds never met")
	}
}
