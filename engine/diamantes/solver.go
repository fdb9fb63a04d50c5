package diamantes

import "github.com/gamesd/gamesd/engine/internal/search"

// solverCost is how many times the board's own work a move costs the solver,
// which also lists moves, sheds cells and waits for the table.
const solverCost = 6

// A solver proves the margin that the mover gains over the rest of the game, by
// alpha-beta searches with a null window. It takes boards of up to maxPlies
// cells. A margin has the parity of the cells left, so margins go in twos.
//
// Spare cells are shed as they arise. Two of them cancel out, since either side
// can answer one with the other, so the solver only counts an odd one.
type solver struct {
	board board
	meter *search.Meter
	limit int64 // the meter's count at which to give up
	table table
	moves [maxPlies + 1][maxPlies]move // by cells left
}

// solvable reports whether a board has at most so many cells that are not spare,
// and is small enough for the solver.
func solvable(b board, cells int) bool {
	if b.left() > maxPlies {
		return false
	}
	defer b.undo(b.shed())
	return b.left() <= cells
}

// allow lets the solver spend so many more nodes. If it had given up, its table
// lets it take up the same question where it left off.
func (s *solver) allow(nodes int64) { s.limit = s.meter.Nodes() + nodes }

// gaveUp reports whether the last answer is void.
func (s *solver) gaveUp() bool { return s.meter.Nodes() >= s.limit || s.meter.Err() != nil }

// optimal returns the moves that it can prove to be perfect, which may be none.
// They overwrite the first of those given.
func (s *solver) optimal(moves []move) []move {
	margin, perfect := s.margin(), moves[:0]
	for _, m := range moves {
		if s.achieves(m, 0, margin) && !s.gaveUp() {
			perfect = append(perfect, m)
		}
	}
	return perfect
}

// marginOf returns the margin that a move gains, itself included.
func (s *solver) marginOf(m move) int {
	s.board.play(m.spot)
	defer s.board.undo(1)
	return int(m.gain) - s.margin()
}

func (s *solver) margin() int {
	spares := s.board.shed()
	defer s.board.undo(spares)
	odd := spares % 2
	margin := (s.board.left() + odd) % 2
	for !s.reaches(odd, margin) && !s.gaveUp() {
		margin -= 2
	}
	for s.reaches(odd, margin+2) && !s.gaveUp() {
		margin += 2
	}
	return margin
}

// achieves reports whether a move gains a margin of at least goal, with odd (0
// or 1) spare cells beside the board.
func (s *solver) achieves(m move, odd, goal int) bool {
	s.board.play(m.spot)
	spares := s.board.shed()
	s.meter.Spend(s.board.cost() * int64(solverCost+spares))
	refuted := s.reaches((odd+spares)%2, refutation(int(m.gain), goal))
	s.board.undo(1 + spares)
	return !refuted
}

// refutation returns the least margin with which the opponent keeps a move of
// some gain from its goal.
func refutation(gain, goal int) int { return gain - goal + 2 }

// reaches reports whether any move achieves the goal.
func (s *solver) reaches(odd, goal int) bool {
	left := s.board.left() + odd
	if goal <= -left || goal > left {
		return goal <= -left
	}
	key := s.board.key() ^ uint64(odd)
	low, high := s.table.find(key, left)
	if goal <= low || goal > high {
		return goal <= low
	}
	reached := s.explore(s.board.moves(s.moves[left][:]), odd, goal)
	switch {
	case s.gaveUp():
	case reached:
		s.table.store(key, left, goal, high)
	default:
		s.table.store(key, left, low, goal-2)
	}
	return reached
}

// explore tries the moves in the board's own order. Any cleverer one that varies
// from node to node finds fewer of its boards in the table. The spare cell is last.
func (s *solver) explore(moves []move, odd, goal int) bool {
	for _, m := range moves {
		if s.gaveUp() || s.achieves(m, odd, goal) {
			return true
		}
	}
	return odd == 1 && !s.reaches(0, refutation(1, goal))
}
