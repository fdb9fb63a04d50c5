package diamantes

import "github.com/gamesd/gamesd/engine/internal/search"

// solverCost is how many board moves one move of the solver counts as, since it
// also lists moves, removes spare cells and probes the transposition table.
const solverCost = 6

// A solver proves the margin (the mover's points minus the opponent's) in the
// rest of the game, by null-window alpha-beta searches. It handles boards of up
// to maxPlies cells. A margin has the same parity as the number of cells left,
// so possible margins are two apart.
//
// Spare cells, which score one point and affect no other move, are removed as
// they arise. Two of them cancel out, since either side can answer one with the
// other, so the solver only tracks whether their number is odd.
type solver struct {
	board     board
	counter   *search.NodeCounter
	nodeLimit int64 // the node count at which to abort
	table     transpositionTable
	moves     [maxPlies + 1][maxPlies]move // by cells left
}

// solvable reports whether b is small enough for the solver, and has at most the
// given number of cells once its spare ones are removed.
func solvable(b board, cells int) bool {
	if b.left() > maxPlies {
		return false
	}
	defer b.undo(b.removeSpares())
	return b.left() <= cells
}

// setBudget lets the solver search the given number of nodes from now on. If an
// aborted search is repeated, the transposition table lets it resume where it
// stopped.
func (s *solver) setBudget(nodes int64) { s.nodeLimit = s.counter.Nodes() + nodes }

// aborted reports whether the search ran out of nodes or was stopped, which
// makes its last result meaningless.
func (s *solver) aborted() bool { return s.counter.Nodes() >= s.nodeLimit || s.counter.Err() != nil }

// optimal returns the moves that it can prove to be perfect, which may be none.
// The result reuses the storage of moves.
func (s *solver) optimal(moves []move) []move {
	margin, perfect := s.margin(), moves[:0]
	for _, m := range moves {
		if s.achieves(m, 0, margin) && !s.aborted() {
			perfect = append(perfect, m)
		}
	}
	return perfect
}

// marginOf returns the margin that a move gains, itself included.
func (s *solver) marginOf(m move) int {
	s.board.play(m.coord)
	defer s.board.undo(1)
	return int(m.gain) - s.margin()
}

func (s *solver) margin() int {
	spares := s.board.removeSpares()
	defer s.board.undo(spares)
	odd := spares % 2
	margin := (s.board.left() + odd) % 2
	for !s.reaches(odd, margin) && !s.aborted() {
		margin -= 2
	}
	for s.reaches(odd, margin+2) && !s.aborted() {
		margin += 2
	}
	return margin
}

// achieves reports whether a move gains a margin of at least goal. odd is 1 if a
// removed spare cell is still to be played, and otherwise 0.
func (s *solver) achieves(m move, odd, goal int) bool {
	s.board.play(m.coord)
	spares := s.board.removeSpares()
	s.counter.Add(s.board.cost() * int64(solverCost+spares))
	refuted := s.reaches((odd+spares)%2, refutation(int(m.gain), goal))
	s.board.undo(1 + spares)
	return !refuted
}

// refutation returns the least margin with which the opponent keeps a move of
// some gain from its goal.
func refutation(gain, goal int) int { return gain - goal + 2 }

// bounds returns limits to the margin that need no search, and that have its parity.
//
// A side can always take the largest group, or else a top cell, which makes no new group.
// Each such move gains as much as the reply, but for what that gains beyond two cells. So
// neither side can be made to lose by more than the board's excess.
func (s *solver) bounds(left int) (least, most int) {
	gain, excess := max(s.board.bestGain(), min(left, 1)), s.board.excess()
	least, most = 2*max(0, gain-2)-excess, min(gain, 2)+excess
	return least + (least+left)&1, most - (most+left)&1
}

// reaches reports whether any move achieves the goal.
func (s *solver) reaches(odd, goal int) bool {
	left := s.board.left() + odd
	if least, most := s.bounds(left); goal <= least || goal > most {
		return goal <= least
	}
	key := s.board.key() ^ uint64(odd)
	low, high := s.table.probe(key, left)
	if goal <= low || goal > high {
		return goal <= low
	}
	reached := s.searchMoves(s.board.solverMoves(s.moves[left][:]), odd, goal)
	switch {
	case s.aborted():
	case reached:
		s.table.store(key, left, goal, high)
	default:
		s.table.store(key, left, low, goal-2)
	}
	return reached
}

// searchMoves reports whether one of the moves, or else the odd spare cell,
// achieves the goal. It keeps the board's own move order: one that varies from
// node to node gets fewer hits in the transposition table.
func (s *solver) searchMoves(moves []move, odd, goal int) bool {
	for _, m := range moves {
		if s.aborted() || s.achieves(m, odd, goal) {
			return true
		}
	}
	return odd == 1 && !s.reaches(0, refutation(1, goal))
}
