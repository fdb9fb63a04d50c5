package checkalak

import (
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/gamesd/gamesd/client/internal/judge/checks"
	"github.com/gamesd/gamesd/client/internal/process"
	"github.com/gamesd/gamesd/client/internal/wording"
	"github.com/gamesd/gamesd/engine/phrase"
)

// A mistake is an attempt that goes wrong at its last step, and no sooner.
type mistake struct {
	attempt
	earlier string // the output without that step
}

func (c *checker) try(ctx context.Context, g game) attempt {
	input, extra := c.input(g), ""
	if g.won() {
		extra = afterWin
	}
	r := c.run(ctx, input+extra)
	r.input = input
	a := c.compare(g, r)
	if a.ok && c.err == nil {
		c.proved |= g.proves()
	}
	return a
}

// play returns the program's first mistake in a game, or nil.
//
// An output does not say which line each part of it answers, and a crash may lose its end. So the
// comparison only suggests a step, and runs that stop before and after that step settle it.
func (c *checker) play(ctx context.Context, g game) *mistake {
	whole := c.try(ctx, g)
	if whole.ok {
		return nil
	}
	attempts := map[int]attempt{0: {result: c.quitOnly, ok: true}, len(g): whole}
	rightUpTo := func(n int) bool {
		if _, tried := attempts[n]; !tried {
			attempts[n] = c.try(ctx, g[:n])
		}
		return attempts[n].ok
	}
	n := min(whole.right+1, len(g))
	for rightUpTo(n) {
		n++
	}
	for !rightUpTo(n - 1) {
		n--
	}
	if c.err != nil {
		return nil
	}
	return &mistake{attempts[n], attempts[n-1].output}
}

// suspects returns the cases of the last move that could explain a mistake.
func (m *mistake) suspects() cases {
	last := m.game.last()
	announced := strings.ContainsAny(m.rest, winMarks)
	switch shown := strings.Contains(m.rest, boardOf(last.after)); {
	case last.cases&winCases == 0 || !announced && last.winner() == 0:
		return last.cases & boardCases
	case shown:
		return last.cases & winCases
	case !announced && (strings.Contains(m.rest, markInvalid) || hasBoard(strings.ReplaceAll(m.rest, boardOf(last.before), " "))):
		return last.cases & boardCases
	}
	return last.cases
}

// blame fails the rule that a mistake in a legal move breaks, with the shortest game that shows it.
// The cause is the simplest of the suspects whose own example fails, or else the hardest.
func (c *checker) blame(ctx context.Context, m *mistake) {
	if c.blameTurn(ctx, m) {
		return
	}
	for suspect := range m.suspects().each() {
		for _, g := range c.examples(suspect) {
			other := m
			if !slices.Equal(g, m.game) {
				other = c.play(ctx, g)
			}
			switch {
			case other == nil:
			case other.suspects().hardest()&alike(suspect) != 0:
				c.failCase(suspect, other)
				return
			case len(other.game) < len(m.game):
				c.blame(ctx, other)
				return
			}
		}
	}
	suspect := m.suspects().hardest()
	if other := c.play(ctx, c.search().ending(m.game.last())); other != nil && len(other.game) < len(m.game) {
		c.blame(ctx, other)
	} else if other == nil && c.err == nil && errors.Is(m.err, process.ErrTimeout) {
		c.err = errTooSlow // the game was too long for it, or the computer was busy
	} else {
		c.failCase(suspect, m)
	}
}

// alike returns a case together with the other player's, if that belongs to the same rule.
func alike(one cases) cases {
	if s, _ := one.split(); one&boardCases != 0 {
		return s.forBoth()
	}
	return one
}

// examples returns the shortest game for a case and for those like it, shortest first.
func (c *checker) examples(suspect cases) (games []game) {
	for one := range alike(suspect).each() {
		if g := c.search().example(one); g != nil {
			games = append(games, g)
		}
	}
	slices.SortStableFunc(games, func(a, b game) int { return len(a) - len(b) })
	return games
}

func (c *checker) failCase(suspect cases, m *mistake) {
	c.broken |= alike(suspect)
	c.fail(suspect.rule(), c.failure(m))
}

// blameTurn fails the rule of turns, if the program refused a move and takes one of the other player's.
func (c *checker) blameTurn(ctx context.Context, m *mistake) bool {
	before := m.game[:len(m.game)-1]
	if !strings.Contains(m.rest, markInvalid) {
		return false
	}
	byTheOther := before.then(simplestStep(outOfTurn(before.position()), c.broken))
	if !c.compare(byTheOther, c.run(ctx, c.input(byTheOther))).ok {
		return false
	}
	cause := moveRight.forSeat(1)
	if len(before) > 0 {
		cause = (before.last().cases & boardCases).hardest()
	}
	c.fail(turnsRule, c.failure(m))
	for _, g := range c.examples(cause) {
		if len(g) < len(before) && !g.won() {
			if other := c.play(ctx, c.extend(g)); other != nil {
				c.fail(turnsRule, c.failure(other))
			}
		}
	}
	c.broken |= alike(cause)
	return true
}

// shrinkRefusal returns the shortest game that it finds with the same mistake, which is in the last
// lines to refuse or in the move after them.
func (c *checker) shrinkRefusal(ctx context.Context, m *mistake) *mistake {
	first := len(m.game) - 1
	for first > 0 && m.game[first-1].refusal != nil {
		first--
	}
	var games []game
	for _, before := range []game{nil, c.extend(nil)} {
		var together game
		for _, s := range m.game[first:] {
			if s.refusal != nil {
				line := s.refusal.steps(before.position())[0]
				together = append(together, line)
				games = append(games, c.extend(before.then(line)))
			}
		}
		if len(together) > 1 {
			games = append(games, c.extend(before.then(together...)))
		}
	}
	for _, g := range append(games, c.search().ending(m.game[first:]...)) {
		if slices.Equal(g[:min(len(g), len(m.game))], m.game) {
			break
		}
		if other := c.play(ctx, g); other != nil && len(other.game) <= len(m.game) {
			return other
		}
	}
	return m
}

func (c *checker) failure(m *mistake) checks.Failure {
	last := m.game.last()
	line, before, after := phrase.Quote(last.line(c.firstSlot)), boardOf(last.before), boardOf(last.after)
	expected := wording.Textf("For %s on %s: the board %s", "Para %s en %s: el tablero %s", line, before, after)
	switch {
	case last.refusal != nil:
		expected = wording.Textf("For %s on %s: INVALID, since ", "Para %s en %s: INVALID, porque ", line, before).Then(last.refusal.why)
	case last.winner() != 0:
		expected = expected.Then(wording.Textf(", and P%d WINS", " y P%d WINS", last.winner()))
	case strings.ContainsAny(m.rest, winMarks):
		expected = expected.Then(wording.Text{En: ", and no winner yet", Es: ", y ningún ganador todavía"})
	}
	return checks.Failure{Input: m.input, Expected: expected.Then(wording.Text{En: ".", Es: "."}), Got: m.describe(m.earlier)}
}
