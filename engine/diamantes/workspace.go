package diamantes

import (
	"sync"

	"github.com/gamesd/gamesd/engine"
	"github.com/gamesd/gamesd/engine/internal/search"
)

// yieldInterval is about a millisecond's worth of nodes.
const yieldInterval = 40_000

// A workspace is all the memory of one running search. Workspaces are pooled,
// and need no clearing between searches.
type workspace struct {
	bitboard  bitboard
	byteboard byteboard
	board     board // the bitboard if the position fits it, or else the byteboard
	counter   search.NodeCounter

	moves      [maxSize * maxSize]move
	candidates [maxCandidates]move

	// These are large, and allocated on first use.
	solver *solver
	tree   *tree
}

var workspacePool = sync.Pool{New: func() any { return new(workspace) }}

// acquireWorkspace takes a workspace from the pool and loads p into it. The
// caller must release it.
func acquireWorkspace(p Position, yield engine.Yield) *workspace {
	w := workspacePool.Get().(*workspace)
	w.counter = search.NewNodeCounter(yield, yieldInterval)
	w.board = &w.byteboard
	if p.size <= bitboardSize {
		w.board = &w.bitboard
	}
	w.board.load(p)
	return w
}

func (w *workspace) release() {
	w.counter = search.NodeCounter{} // so that the pool does not keep the caller's yield alive
	workspacePool.Put(w)
}

// orderedMoves returns every legal move, best-looking first.
func (w *workspace) orderedMoves() []move {
	return orderMoves(w.board, &w.counter, w.board.moves(w.moves[:], 1))
}

// newSolver returns the workspace's solver, with an empty transposition table.
func (w *workspace) newSolver() *solver {
	if w.solver == nil {
		w.solver = new(solver)
	}
	w.solver.board, w.solver.counter = w.board, &w.counter
	w.solver.table.clear()
	return w.solver
}

// newTree returns the workspace's tree. The caller must reset it before use.
func (w *workspace) newTree(params treeParams, rng lcg) *tree {
	if w.tree == nil {
		w.tree = new(tree)
	}
	w.tree.board, w.tree.counter, w.tree.treeParams, w.tree.rng = w.board, &w.counter, params, rng
	return w.tree
}
