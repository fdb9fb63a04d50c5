package diamantes

import (
	"slices"
	"testing"
)

func TestTheLimitedSearchMostlyKeepsOnlyPerfectMoves(t *testing.T) {
	var imperfect, imperfectKept int
	for seed := range uint64(30) {
		rng := seeded(seed)
		p := playDownTo(t, deal(6, 6, rng), 22, rng)
		for _, size := range []int{6, 12} {
			w := acquireWorkspace(padTo(p, size), neverStop)
			moves := slices.Clone(dedupe(w.orderedMoves(), w.candidates[:]))
			s := w.newSolver()
			s.setBudget(bestBudget.solverNodes)
			perfect := s.optimal(slices.Clone(moves))
			imperfect += len(moves) - len(perfect)
			kept := w.newLimitedSearch().best(moves, 20_000*w.board.cost())
			if len(kept) == 0 {
				t.Fatalf("%v: no move is kept", p)
			}
			imperfectKept += len(slices.DeleteFunc(kept, func(m move) bool { return slices.Contains(perfect, m) }))
			w.release()
		}
	}
	if imperfect < 100 || imperfectKept > imperfect/10 {
		t.Errorf("%d of %d imperfect moves are kept", imperfectKept, imperfect)
	}
}

func TestALimitedSearchWithNoNodesKeepsEveryMove(t *testing.T) {
	w := acquireWorkspace(deal(8, 8, seeded(1)), neverStop)
	defer w.release()
	moves := dedupe(w.orderedMoves(), w.candidates[:])
	if kept := w.newLimitedSearch().best(slices.Clone(moves), 1); !slices.Equal(kept, moves) {
		t.Errorf("it keeps %d of %d", len(kept), len(moves))
	}
}
