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
	solverCells int   // the solver runs on boards of at most this many cells; see solvable
	solverNodes int64 // the solver's node budget
	treeNodes   int64 // the tree search's node budget, at fullBudgetCells or more
}

// fullBudgetCells is the number of cells below which the tree search gets
// only part of its node budget.
const fullBudgetCells = 32

var (
	hardBudget = budget{solverCells: 12, solverNodes: 200_000}
	bestBudget = budget{solverCells: 36, solverNodes: 30_000_000, treeNodes: 2_000_000}
)

// machineParams tunes a machine's tree search. Expecting a greedy opponent wins
// many games against one, and the remaining 1 in 16 makes the search examine a
// stronger opponent's replies too.
var machineParams = treeParams{greedyChance: probabilityOne * 15 / 16, winBonus: 5 * pointValue}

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

func chooseBySampling(line engine.Line, rng *rand.Rand, _ engine.Pulse) (engine.Move, error) {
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
// into a pooled workspace. lead is how many points the mover is ahead.
func withWorkspace(choose func(w *workspace, lead int, rng *rand.Rand) move) engine.Machine {
	return func(line engine.Line, rng *rand.Rand, pulse engine.Pulse) (engine.Move, error) {
		p := line.Position().(Position)
		w := acquireWorkspace(p, pulse)
		defer w.release()
		m := choose(w, p.lead(), rng)
		if err := w.counter.Err(); err != nil {
			return nil, err
		}
		return p.cellOf(m.coord), nil
	}
}

// chooseGreedily takes the most cells, ignoring the reply.
func chooseGreedily(w *workspace, _ int, rng *rand.Rand) move {
	return randomBest(w.board.moves(w.moves[:]), rng)
}

// choose narrows the moves to the perfect ones if the solver can prove any. It
// then picks among them by tree search, or by move ordering alone if the budget
// has no nodes for a tree.
func (b budget) choose(w *workspace, lead int, rng *rand.Rand) move {
	moves, left := dedupe(w.orderedMoves(), w.candidates[:]), w.board.left()
	params := machineParams
	if left > maxPlies {
		params.winBonus = 0 // playouts stop before the game ends
	}
	if solvable(w.board, b.solverCells) {
		s := w.newSolver()
		s.setBudget(b.solverNodes)
		if perfect := s.optimal(moves); len(perfect) > 0 {
			// Every remaining move is perfect, so play for the opponent's mistakes.
			moves, params.greedyChance = perfect, probabilityOne
		}
	}
	if b.treeNodes == 0 || len(moves) == 1 {
		return randomBest(moves, rng)
	}
	share := int64(min(left, fullBudgetCells))
	return w.newTree(params, lcg(rng.Uint64())).choose(moves, lead, b.treeNodes*share*share/(fullBudgetCells*fullBudgetCells))
}

// randomBest returns a random one of the sorted moves that tie for first place.
func randomBest(moves []move, rng *rand.Rand) move {
	n := 1
	for n < len(moves) && moves[n].orderingScore() == moves[0].orderingScore() {
		n++
	}
	return moves[rng.IntN(n)]
}
