package checkalak

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"github.com/gamesd/gamesd/engine"
	"github.com/gamesd/gamesd/engine/alak"
)

const (
	slotCount = 11
	// maxMoves keeps a game shorter than any limit at which a program might call it a draw.
	maxMoves = 40
)

// A step is one line of input: a legal move, or else a line that must be refused.
type step struct {
	before, after alak.Position
	move          alak.Move
	cases         cases
	refusal       *refusal
}

// A game is the steps from the start.
type game []step

func start() alak.Position {
	position, _ := alak.Game().New(nil, nil) // only an option can be refused
	return position.(alak.Position)
}

// boardOf returns a position's board, such as xxxx___oooo.
func boardOf(p alak.Position) string { return p.String()[:slotCount] }

// What a slot holds, as the player to move sees it.
const mine, theirs, empty = 'm', 't', '_'

func moversView(p alak.Position) []byte {
	signs := [3]byte{empty, theirs, theirs}
	signs[p.Status().Seat] = mine
	view := make([]byte, slotCount)
	for i, seat := range p.Slots() {
		view[i] = signs[seat]
	}
	return view
}

// outOfTurn returns a position with the other player to move.
func outOfTurn(p alak.Position) alak.Position {
	other, _ := alak.Game().Parse(boardOf(p) + [...]string{1: ":o", 2: ":x"}[p.Status().Seat]) // the board is valid
	return other.(alak.Position)
}

// newStep returns the step for a legal move.
func newStep(p alak.Position, move engine.Move) step {
	after, effect, _ := p.Apply(move, engine.Chance{})
	s := step{before: p, after: after.(alak.Position), move: move.(alak.Move)}
	s.cases = classify(s, effect.Removed)
	return s
}

// legalSteps returns the moves of a position, from the one that asks least of a program.
func legalSteps(p alak.Position) (steps []step) {
	for _, move := range p.Moves() {
		steps = append(steps, newStep(p, move))
	}
	slices.SortStableFunc(steps, func(a, b step) int { return cmp.Compare(a.cases, b.cases) })
	return steps
}

// simplestStep returns the simplest move, of those with no case to avoid if there are any.
func simplestStep(p alak.Position, avoid cases) step {
	return slices.MinFunc(legalSteps(p), func(a, b step) int { return cmp.Compare(a.cases&avoid, b.cases&avoid) })
}

// winner returns the seat that has won after the step, or 0.
func (s step) winner() int { return slices.Index(s.after.Status().Results, engine.Win) + 1 }

// proves returns the cases that a right answer to the step shows a program to handle. The last
// board of a game need not be shown, so a win proves only what it depends on.
func (s step) proves() cases {
	if s.winner() != 0 {
		return s.cases & (winCases | runOfThree.forBoth())
	}
	return s.cases
}

// line returns the step as it is typed for a program whose slots count from firstSlot.
func (s step) line(firstSlot int) string {
	form := twoSlots
	if s.refusal != nil {
		form = s.refusal.form
	}
	form = strings.Replace(form, "FROM", strconv.Itoa(s.move.From+firstSlot), 1)
	return strings.Replace(form, "TO", strconv.Itoa(s.move.To+firstSlot), 1)
}

// gameOf returns the game of these legal moves.
func gameOf(moves ...alak.Move) (g game) {
	for _, move := range moves {
		g = append(g, newStep(g.position(), move))
	}
	return g
}

func (g game) last() step { return g[len(g)-1] }

func (g game) position() alak.Position {
	if len(g) == 0 {
		return start()
	}
	return g.last().after
}

func (g game) won() bool { return len(g) > 0 && g.last().winner() != 0 }

// then returns a longer game, and leaves g as it is.
func (g game) then(steps ...step) game { return slices.Concat(g, steps) }

func (g game) proves() (proved cases) {
	for _, s := range g {
		proved |= s.proves()
	}
	return proved
}

// randomGame returns a game that has no case to avoid. No board occurs twice in it, since what a
// repetition leads to is left open.
func randomGame(rng *rand.Rand, avoid cases) (g game) {
	position := start()
	seen := map[string]bool{boardOf(position): true}
	for moved := true; moved && len(g) < maxMoves; {
		moves := position.Moves()
		moved = false
		for _, i := range rng.Perm(len(moves)) {
			if s := newStep(position, moves[i]); s.cases&avoid == 0 && !seen[boardOf(s.after)] {
				g, position, moved = append(g, s), s.after, true
				seen[boardOf(position)] = true
				break
			}
		}
	}
	return g
}
