package diamantes

import (
	"math/rand/v2"

	"github.com/gamesd/gamesd/engine"
	"github.com/gamesd/gamesd/engine/internal/search"
)

// glances is how many cells easy looks at.
const glances = 3

// An effort is what a level spends on a move.
type effort struct {
	endgame     int   // the most cells, spare ones aside, for which it tries the solver
	solverNodes int64 // after which that gives up
	treeNodes   int64 // on a board of fullEffort cells or more
}

// fullEffort is the number of cells below which a tree needs fewer nodes.
const fullEffort = 32

var (
	hardEffort = effort{endgame: 12, solverNodes: 200_000}
	bestEffort = effort{endgame: 36, solverNodes: 30_000_000, treeNodes: 2_000_000}
)

// hopeful is the outlook of a machine. Counting on a greedy opponent wins many
// games against one, and the small doubt makes it look at what a wiser one
// could reply.
var hopeful = outlook{greed: certain * 15 / 16, prize: 5 * point}

func (game) Machine(level engine.Level) engine.Machine {
	switch level {
	case engine.Easy:
		return glance
	case engine.Medium:
		return machine(grab)
	case engine.Hard:
		return machine(hardEffort.think)
	case engine.Best:
		return machine(bestEffort.think)
	default:
		return search.Random
	}
}

// glance takes the most cells that it sees in a few random places.
func glance(line engine.Line, rng *rand.Rand, _ engine.Pulse) (engine.Move, error) {
	p := line.Position().(Position)
	best, most := Cell{}, 0
	for seen := 0; seen < glances; {
		c := Cell{1 + rng.IntN(p.size), 1 + rng.IntN(p.size)}
		if p.At(c.Row, c.Column) == 0 {
			continue
		}
		seen++
		if gain := len(p.removedBy(c)); gain > most {
			best, most = c, gain
		}
	}
	return best, nil
}

// machine gives a way of choosing its workspace.
func machine(choose func(w *workspace, lead int, rng *rand.Rand) move) engine.Machine {
	return func(line engine.Line, rng *rand.Rand, pulse engine.Pulse) (engine.Move, error) {
		p := line.Position().(Position)
		w := open(p, pulse)
		defer w.close()
		m := choose(w, p.lead(), rng)
		if err := w.meter.Err(); err != nil {
			return nil, err
		}
		return p.cellOf(m.spot), nil
	}
}

// grab takes the most cells, without a thought for the reply.
func grab(w *workspace, _ int, rng *rand.Rand) move {
	return anyOfBest(w.board.moves(w.moves[:]), rng)
}

// think narrows the moves down to the perfect ones if the solver can, and leaves
// the choice among those that remain to a tree, or else to their merit.
func (e effort) think(w *workspace, lead int, rng *rand.Rand) move {
	moves, left := distinct(w.ranked(), w.choices[:]), w.board.left()
	hopes := hopeful
	if left > maxPlies {
		hopes.prize = 0 // playouts do not see who wins
	}
	if solvable(w.board, e.endgame) {
		s := w.newSolver()
		s.allow(e.solverNodes)
		if perfect := s.optimal(moves); len(perfect) > 0 {
			// No choice can do harm now, so play for the opponent's mistakes.
			moves, hopes.greed = perfect, certain
		}
	}
	if e.treeNodes == 0 || len(moves) == 1 {
		return anyOfBest(moves, rng)
	}
	share := int64(min(left, fullEffort))
	return w.newTree(hopes, dice(rng.Uint64())).choose(moves, lead, e.treeNodes*share*share/(fullEffort*fullEffort))
}

// anyOfBest draws one of the sorted moves that look as good as the first.
func anyOfBest(moves []move, rng *rand.Rand) move {
	n := 1
	for n < len(moves) && moves[n].merit() == moves[0].merit() {
		n++
	}
	return moves[rng.IntN(n)]
}
