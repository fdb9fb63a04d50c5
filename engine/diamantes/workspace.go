package diamantes

import (
	"sync"

	"github.com/gamesd/gamesd/engine"
	"github.com/gamesd/gamesd/engine/internal/search"
)

// pulseInterval is about a millisecond's worth of nodes.
const pulseInterval = 40_000

// A workspace is all the memory of one running search. Nothing in it outlives
// the search, or needs clearing before the next.
type workspace struct {
	bitboard  bitboard
	byteboard byteboard
	board     board // the quicker of the two that holds the position
	meter     search.Meter

	moves   [maxSize * maxSize]move
	choices [maxChoices]move

	// These are large, and made on first need.
	solver *solver
	tree   *tree
}

var workspaces = sync.Pool{New: func() any { return new(workspace) }}

// open returns a workspace that is set to a position. The caller must close it.
func open(p Position, pulse engine.Pulse) *workspace {
	w := workspaces.Get().(*workspace)
	w.meter = search.NewMeter(pulse, pulseInterval)
	w.board = &w.byteboard
	if p.size <= bitboardSize {
		w.board = &w.bitboard
	}
	w.board.load(p)
	return w
}

func (w *workspace) close() {
	w.meter = search.Meter{} // lets go of the caller's pulse
	workspaces.Put(w)
}

// ranked returns every legal move, best-looking first.
func (w *workspace) ranked() []move { return rank(w.board, &w.meter, w.board.moves(w.moves[:])) }

// newSolver returns a solver that knows nothing yet.
func (w *workspace) newSolver() *solver {
	if w.solver == nil {
		w.solver = new(solver)
	}
	w.solver.board, w.solver.meter = w.board, &w.meter
	w.solver.table.forget()
	return w.solver
}

// newTree returns a tree that is ready to be planted.
func (w *workspace) newTree(o outlook, d dice) *tree {
	if w.tree == nil {
		w.tree = new(tree)
	}
	w.tree.board, w.tree.meter, w.tree.outlook, w.tree.dice = w.board, &w.meter, o, d
	return w.tree
}
