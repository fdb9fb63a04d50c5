package alak

import "github.com/gamesd/gamesd/engine"

// A history is what the repetition and move limits need to know about a game so
// far.
type history struct {
	current     Position
	occurrences map[Position]int
	movesLeft   int
}

func historyOf(line engine.Line) history {
	p := line.Start().(Position)
	occurrences := map[Position]int{p: 1}
	for _, step := range line.Steps() {
		if p = p.after(step.Move.(Move).bitMove()); len(step.Removed) > 0 {
			clear(occurrences) // no position can recur after a capture
		}
		occurrences[p]++
	}
	return history{p, occurrences, moveLimit - line.Len()}
}

// drawsByRepetition reports whether reaching p once more would draw the game.
func (h history) drawsByRepetition(p Position) bool { return h.occurrences[p] >= repetitionLimit-1 }

// positionAt returns the position of a board that is the given number of plies
// after the current one.
func (h history) positionAt(b board, plies int) Position {
	if plies%2 == 0 {
		return Position{b, h.current.seat}
	}
	return Position{b, opponent(h.current.seat)}
}

// maxCheckedPositions limits a repetitionCheck to about a millisecond.
const maxCheckedPositions = 4096

// A repetitionCheck verifies a tablebase's wins and losses against the game's
// history, which the tablebase ignores. A quickest win repeats no position
// itself, but it may pass through one that has occurred often enough to draw the
// game.
type repetitionCheck struct {
	history
	table   *tablebase
	nearest int // the fewest plies to the end from a won or lost position that would draw by repetition
	visited map[Position]bool
}

func newRepetitionCheck(h history, t *tablebase) repetitionCheck {
	nearest := moveLimit
	for p := range h.occurrences {
		if s := t.score(p.board); h.drawsByRepetition(p) && s != drawScore {
			nearest = min(nearest, s.plies())
		}
	}
	return repetitionCheck{history: h, table: t, nearest: nearest}
}

// holds reports whether the winner of p can certainly win as quickly as the
// tablebase says, without a draw by repetition on the way.
func (c *repetitionCheck) holds(p Position) bool {
	s := c.table.score(p.board)
	if s.plies() < c.nearest || p.board.material() != c.current.board.material() {
		return true
	}
	if held, ok := c.visited[p]; ok || c.drawsByRepetition(p) || len(c.visited) >= maxCheckedPositions {
		return held
	}
	// The winner needs one quickest move that holds, the loser one move that does not.
	winning := s > drawScore
	held := !winning
	for _, m := range p.board.moves(new(moveBuffer)) {
		after := p.after(m)
		if (!winning || c.table.score(after.board).backedUp() == s) && c.holds(after) == winning {
			held = winning
			break
		}
	}
	if c.visited == nil {
		c.visited = make(map[Position]bool)
	}
	c.visited[p] = held
	return held
}
