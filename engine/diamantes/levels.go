package diamantes

import (
	"math/rand/v2"

	"github.com/gamesd/gamesd/engine"
	"github.com/gamesd/gamesd/engine/internal/search"
)

// easySamples is how many random cells level easy compares.
const easySamples = 3

// A budget limits a level's search for one move.
type budget struct {
	solverCells  int   // the solver runs on boards of at most this many cells; see solvable
	solverNodes  int64 // the solver's node budget
	limitedNodes int64 // the depth-limited search's node budget, where the solver proves nothing
	treeNodes    int64 // the tree search's node budget, at fullBudgetCells or more
}

// fullBudgetCells is the number of cells below which the tree search gets
// only part of its node budget.
const fullBudgetCells = 32

var (
	hardBudget = budget{solverCells: 12, solverNodes: 200_000}
	bestBudget = budget{solverCells: 42, solverNodes: 30_000_000, limitedNodes: 1_000_000, treeNodes: 2_000_000}
)

// winBonus is what a machine's tree search adds to the margin of a win.
const winBonus = 5 * pointValue

func (game) Machine(level engine.Level) engine.Machine {
	switch level {
	case engine.Easy:
		return chooseBySampling
	case engine.Medium:
		return withWorkspace(chooseGreedily)
	case engine.Hard:
		return withWorkspace(hardBudget.choose)
	case engine.Best:
		return withWorkspace(bestBudget.choose)
	default:
		return search.Random
	}
}

func chooseBySampling(line engine.Line, rng *rand.Rand, _ engine.Yield) (engine.Move, error) {
	return line.Position().(Position).sampledMove(rng), nil
}

// sampledMove returns whichever of a few random cells removes the most.
func (p Position) sampledMove(rng *rand.Rand) Cell {
	best, most := Cell{}, 0
	for seen := 0; seen < easySamples; {
		c := Cell{1 + rng.IntN(p.size), 1 + rng.IntN(p.size)}
		if p.At(c.Row, c.Column) == 0 {
			continue
		}
		seen++
		if gain := len(p.removedBy(c)); gain > most {
			best, most = c, gain
		}
	}
	return best
}

// withWorkspace returns a machine that calls choose with the position loaded
// into a pooled workspace.
func withWorkspace(choose func(w *workspace, line engine.Line, rng *rand.Rand) move) engine.Machine {
	return func(line engine.Line, rng *rand.Rand, yield engine.Yield) (engine.Move, error) {
		p := line.Position().(Position)
		w := acquireWorkspace(p, yield)
		defer w.release()
		m := choose(w, line, rng)
		if err := w.counter.Err(); err != nil {
			return nil, err
		}
		return p.cellOf(m.coord), nil
	}
}

// chooseGreedily takes the most cells, ignoring the reply.
func chooseGreedily(w *workspace, _ engine.Line, rng *rand.Rand) move {
	return randomBest(w.board.moves(w.moves[:], 1), rng)
}

// choose narrows the moves to the perfect ones if the solver can prove any, and otherwise
// to those that the depth-limited search finds best. A tree search then picks the one after
// which this opponent most often goes wrong. Without a budget for that, move ordering does.
func (b budget) choose(w *workspace, line engine.Line, rng *rand.Rand) move {
	moves, proved := dedupe(w.orderedMoves(), w.candidates[:]), false
	if solvable(w.board, b.solverCells) {
		s := w.newSolver()
		s.setBudget(b.solverNodes)
		if perfect := s.optimal(moves); len(perfect) > 0 {
			moves, proved = perfect, true
		}
	}
	if b.treeNodes == 0 || len(moves) == 1 || w.counter.Err() != nil {
		return randomBest(moves, rng)
	}
	greed := w.greed(line)
	if !proved && greed < evidentGreed { // against greed, traps that are not sound pay
		if moves = w.newLimitedSearch().best(moves, b.limitedNodes); len(moves) == 1 {
			return moves[0]
		}
	}
	params, left := treeParams{newOpponentModel(greed, proved), winBonus}, w.board.left()
	if left > maxPlies {
		params.winBonus = 0 // playouts stop before the game ends
	}
	share := int64(min(left, fullBudgetCells))
	nodes := b.treeNodes * share * share / (fullBudgetCells * fullBudgetCells)
	return w.newTree(params, lcg(rng.Uint64())).choose(moves, line.Position().(Position).lead(), nodes)
}

// randomBest returns a random one of the sorted moves that tie for first place.
func randomBest(moves []move, rng *rand.Rand) move {
	n := 1
	for n < len(moves) && moves[n].orderingScore() == moves[0].orderingScore() {
		n++
	}
	return moves[rng.IntN(n)]
}
