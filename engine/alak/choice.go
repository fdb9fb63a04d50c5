package alak

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"github.com/gamesd/gamesd/engine"
)

// A choice is a legal move at the end of a line, with what is known about it.
type choice struct {
	move  Move
	after board
	stood int // how often the position after it has stood before

	score score
	exact bool
	rule  engine.Ending // the limit that makes it a draw, if one does

	replies, traps int // after a solved draw: the opponent's moves, and those that lose
}

// choices lists the moves. Those that would repeat a position for the last time
// are already scored.
func (h history) choices() []choice {
	hops := h.now.board.hops(new(hopList))
	choices := make([]choice, len(hops))
	for i, hop := range hops {
		after := h.now.after(hop)
		choices[i] = choice{move: hop.move(), after: after.board, stood: h.stood[after]}
		if h.spent(after) {
			choices[i].drawBy(engine.Repetition)
		}
	}
	return choices
}

func (c *choice) drawBy(rule engine.Ending) { c.score, c.exact, c.rule = drawn, true, rule }

// lookUp scores choices from a solved table, and puts the best first.
func (t *table) lookUp(choices []choice, h history) {
	proof := newProof(h, t)
	for i := range choices {
		c := &choices[i]
		if c.exact {
			continue
		}
		switch s := t.score(c.after).earlier(); {
		case s == drawn:
			c.exact = true
			c.countTraps(t, h.movesLeft)
		case s.plies() > h.movesLeft:
			c.drawBy(engine.MoveLimit)
		case proof.holds(h.ahead(c.after, 1)):
			c.score, c.exact = s, true
		default:
			c.score = s.doubted()
		}
	}
	slices.SortStableFunc(choices, preference)
}

func (c *choice) countTraps(t *table, movesLeft int) {
	for _, h := range c.after.hops(new(hopList)) {
		c.replies++
		if s := t.score(c.after.play(h)); s > drawn && s.plies()+2 <= movesLeft {
			c.traps++
		}
	}
}

// preference orders choices best first. Of equal scores it puts first the one
// that repeats least, then the one that leaves the opponent most ways to go
// wrong, then fewest ways to go right.
func preference(a, b choice) int {
	return cmp.Or(
		cmp.Compare(b.score, a.score),
		cmp.Compare(a.stood, b.stood),
		cmp.Compare(b.traps, a.traps),
		cmp.Compare(a.replies, b.replies),
	)
}

func (c choice) evaluation() engine.Evaluation {
	e := engine.Evaluation{Move: c.move, Exact: c.exact}
	switch {
	case !c.exact:
		pieces := float64(c.score) / float64(pieceScore)
		e.Value, e.Summary = pieces/(math.Abs(pieces)+2), describeEstimate(c.score)
	case c.score > drawn:
		e.Value, e.Verdict, e.Plies = 1, engine.Win, c.score.plies()
		e.Summary = fmt.Sprintf("wins in %d", e.Plies)
	case c.score < drawn:
		e.Value, e.Verdict, e.Plies = -1, engine.Loss, c.score.plies()
		e.Summary = fmt.Sprintf("loses in %d", e.Plies)
	default:
		e.Verdict, e.Summary = engine.Draw, c.describeDraw()
	}
	return e
}

func (c choice) describeDraw() string {
	switch {
	case c.rule == engine.Repetition:
		return "draws by repetition"
	case c.rule == engine.MoveLimit:
		return "draws by the move limit"
	case c.traps == 1:
		return fmt.Sprintf("draws; 1 of %d replies loses", c.replies)
	case c.traps > 1:
		return fmt.Sprintf("draws; %d of %d replies lose", c.traps, c.replies)
	}
	return "draws"
}

func describeEstimate(s score) string {
	switch pieces := int(math.Round(float64(s) / float64(pieceScore))); {
	case s > likely:
		return "wins, unless a position repeats"
	case s < -likely:
		return "loses, unless a position repeats"
	case pieces == 0:
		return "about even"
	case pieces == 1:
		return "about a piece ahead"
	case pieces == -1:
		return "about a piece behind"
	case pieces > 0:
		return fmt.Sprintf("about %d pieces ahead", pieces)
	default:
		return fmt.Sprintf("about %d pieces behind", -pieces)
	}
}
