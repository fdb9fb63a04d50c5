package diamantes

import (
	"errors"
	"testing"
	"unsafe"

	"github.com/gamesd/gamesd/engine"
	"github.com/gamesd/gamesd/engine/arena"
)

// A change to these figures is a change to every seeded game against a machine.
func TestBestIsPinned(t *testing.T) {
	tenth := bestBudget
	tenth.treeNodes /= 10
	for _, c := range []struct {
		size  int
		move  Cell
		nodes int64
	}{
		{5, Cell{4, 3}, 18_862},
		{8, Cell{3, 4}, 1_200_152},
		{12, Cell{9, 11}, 1_201_856},
		{99, Cell{2, 12}, 1_592_134},
	} {
		p := deal(c.size, c.size, seeded(1))
		w := acquireWorkspace(p, neverStop)
		move := p.cellOf(tenth.choose(w, lineAt(p), seeded(2)).coord)
		if move != c.move || w.counter.Nodes() != c.nodes {
			t.Errorf("size %d: %v after %d nodes, want %v after %d", c.size, move, w.counter.Nodes(), c.move, c.nodes)
		}
		w.release()
	}
}

func TestEachLevelOutscoresTheOneBelow(t *testing.T) {
	// The real best would take minutes, so its method gets a small budget here.
	small := withWorkspace(budget{solverCells: 12, solverNodes: 20_000, treeNodes: 3000}.choose)
	level := Game().Machine
	for name, entrants := range map[string][]engine.Machine{
		"easy over random":         {level(engine.Easy), level(engine.Random)},
		"medium over easy":         {level(engine.Medium), level(engine.Easy)},
		"hard over medium":         {level(engine.Hard), level(engine.Medium)},
		"a small tree over medium": {small, level(engine.Medium)},
	} {
		series := arena.Series{Game: Game(), Options: engine.Options{"size": 8}, Entrants: entrants, Seed: 2}
		tallies := make([]arena.Tally, 2)
		for game := range 80 {
			played, err := series.Play(game, neverStop)
			if err != nil {
				t.Fatal(err)
			}
			played.Count(tallies)
		}
		if score := tallies[0].Score(); score.Low <= 0.5 {
			t.Errorf("%s: %+v", name, score)
		}
	}
}

func TestBestStopsAtItsYield(t *testing.T) {
	for _, size := range []int{6, 8, 99} { // in the solver, the tree, and move ordering
		p := deal(size, size, seeded(1))
		if _, err := Game().Machine(engine.Best)(lineAt(p), seeded(1), stopAt(1)); !errors.Is(err, errStop) {
			t.Errorf("size %d: got %v", size, err)
		}
		w := acquireWorkspace(p, stopAt(1))
		bestBudget.choose(w, lineAt(p), seeded(1))
		if nodes := w.counter.Nodes(); nodes > 2*yieldInterval {
			t.Errorf("size %d: went on to %d nodes", size, nodes)
		}
		w.release()
	}
}

// Only looking back along a match allocates.
func TestSearchAllocatesNothing(t *testing.T) {
	b, rng := budget{solverCells: maxPlies, solverNodes: 50_000, limitedNodes: 50_000, treeNodes: 50_000}, seeded(1)
	for _, p := range []Position{deal(6, 6, rng), padTo(deal(6, 6, rng), 12), deal(20, 20, rng)} {
		w := acquireWorkspace(p, neverStop)
		line := lineAt(p)
		if allocations := testing.AllocsPerRun(2, func() { b.choose(w, line, rng) }); allocations != 0 {
			t.Errorf("size %d: %v allocations", p.size, allocations)
		}
		w.release()
	}
}

func TestWorkspaceFitsItsBound(t *testing.T) {
	const perMove = unsafe.Sizeof(moveValue{}) + unsafe.Sizeof(engine.Evaluation{}) + unsafe.Sizeof(Cell{})
	const size = unsafe.Sizeof(workspace{}) + unsafe.Sizeof(solver{}) + unsafe.Sizeof(tree{}) + maxSize*maxSize*perMove
	if size > engine.SearchMemory {
		t.Errorf("a search holds %d bytes", size)
	}
}
