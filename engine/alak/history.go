package alak

import "github.com/gamesd/gamesd/engine"

// A history is what a line's past means for its future.
type history struct {
	now       Position
	stood     map[Position]int
	movesLeft int
}

func historyOf(line engine.Line) history {
	p := line.Start().(Position)
	stood := map[Position]int{p: 1}
	for _, step := range line.Steps() {
		if p = p.after(step.Move.(Move).hop()); len(step.Removed) > 0 {
			clear(stood) // no position comes back across a capture
		}
		stood[p]++
	}
	return history{p, stood, moveLimit - line.Len()}
}

// spent reports whether reaching p once more would draw the game.
func (h history) spent(p Position) bool { return h.stood[p] >= repetitionLimit-1 }

// ahead returns the position of a board that lies some plies ahead.
func (h history) ahead(b board, plies int) Position {
	if plies%2 == 0 {
		return Position{b, h.now.seat}
	}
	return Position{b, opponent(h.now.seat)}
}

// maxProof bounds the positions that one proof visits, to about a millisecond's
// worth.
const maxProof = 4096

// A proof checks a table's forced results against a history, which the table
// knows nothing of. A quickest win repeats no position of its own, but it may
// pass through one that the line has spent.
type proof struct {
	history
	table   *table
	nearest int // the fewest plies to the end from a spent position that has a winner
	visited map[Position]bool
}

func newProof(h history, t *table) proof {
	nearest := moveLimit
	for p := range h.stood {
		if s := t.score(p.board); h.spent(p) && s != drawn {
			nearest = min(nearest, s.plies())
		}
	}
	return proof{history: h, table: t, nearest: nearest}
}

// holds reports whether the winner of p can surely win as quickly as the table
// says without reaching a spent position.
func (f *proof) holds(p Position) bool {
	s := f.table.score(p.board)
	if s.plies() < f.nearest || p.board.material() != f.now.board.material() {
		return true
	}
	if held, ok := f.visited[p]; ok || f.spent(p) || len(f.visited) >= maxProof {
		return held
	}
	// The winner needs one quickest move that holds, the loser one move that does not.
	winning := s > drawn
	held := !winning
	for _, h := range p.board.hops(new(hopList)) {
		after := p.after(h)
		if (!winning || f.table.score(after.board).earlier() == s) && f.holds(after) == winning {
			held = winning
			break
		}
	}
	if f.visited == nil {
		f.visited = make(map[Position]bool)
	}
	f.visited[p] = held
	return held
}
