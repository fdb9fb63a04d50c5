package checkalak

import (
	"bytes"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/gamesd/gamesd/client/internal/wording"
	"github.com/gamesd/gamesd/engine"
	"github.com/gamesd/gamesd/engine/alak"
)

// A refusal is a kind of line that must be answered with INVALID.
type refusal struct {
	form string // FROM and TO stand for the slots
	fits func(candidate) bool
	why  wording.Text
}

const twoSlots = "FROM TO"

// A candidate is a pair of slots in a position. Either may be off the board.
type candidate struct {
	alak.Move
	view  []byte
	moves []engine.Move
}

// holds tells whether the two slots hold these signs.
func (c candidate) holds(from, to byte) bool { return c.at(c.From) == from && c.at(c.To) == to }

func (c candidate) at(slot int) byte {
	if slot < 0 || slot >= slotCount {
		return 0
	}
	return c.view[slot]
}

// near tells whether the slots differ, and have no empty one between them. Both must be on the board.
func (c candidate) near() bool {
	return c.From != c.To && !bytes.ContainsRune(c.view[min(c.From, c.To)+1:max(c.From, c.To)], empty)
}

func (c candidate) legal(from, to int) bool {
	return slices.Contains(c.moves, engine.Move(alak.Move{From: from, To: to}))
}

var (
	occupied = wording.Text{En: "the slot to reach is not empty", Es: "la casilla de destino no está vacía"}
	offBoard = wording.Text{En: "a slot is off the board", Es: "una casilla está fuera del tablero"}
)

// illegalMoves are as near to legal as can be, so that one missing test lets one of them through.
var illegalMoves = []*refusal{
	{twoSlots, func(c candidate) bool { return c.holds(theirs, empty) && c.near() },
		wording.Text{En: "the piece is the opponent's", Es: "la ficha es del rival"}},
	{twoSlots, func(c candidate) bool { return c.holds(empty, empty) && c.near() },
		wording.Text{En: "the slot to leave is empty", Es: "la casilla de origen está vacía"}},
	{twoSlots, func(c candidate) bool { return c.holds(mine, mine) && c.From == c.To },
		wording.Text{En: "the piece does not move", Es: "la ficha no se mueve"}},
	{twoSlots, func(c candidate) bool { return (c.holds(mine, mine) || c.holds(mine, theirs)) && c.near() }, occupied},
	{twoSlots, func(c candidate) bool { return c.holds(mine, theirs) }, occupied},
	{twoSlots, func(c candidate) bool { return c.holds(mine, empty) && !c.legal(c.From, c.To) },
		wording.Text{En: "the piece passes an empty slot", Es: "la ficha salta una casilla vacía"}},
	{twoSlots, func(c candidate) bool { return c.at(c.From) == mine && c.To == slotCount }, offBoard},
	{twoSlots, func(c candidate) bool { return c.From == slotCount && c.at(c.To) == empty }, offBoard},
	{twoSlots, func(c candidate) bool { return c.at(c.From) == mine && c.To == -1 }, offBoard},
	// These two are legal where a negative index counts from the end.
	{twoSlots, func(c candidate) bool { return c.legal(c.From+slotCount, c.To) }, offBoard},
	{twoSlots, func(c candidate) bool { return c.legal(c.From, c.To+slotCount) }, offBoard},
}

// badTexts never end with a number on its own, after which a program may wait for a second.
var badTexts = []*refusal{
	badText("testme"), badText("quits"), badText("FROM*TO"), badText("FROM four"), badText("three four"),
	badText("thisstringislongerthanmybuffer"), badText(strings.Repeat("thisisaverylengthyline", 7)),
}

func badText(form string) *refusal {
	return &refusal{form, func(c candidate) bool { return c.legal(c.From, c.To) },
		wording.Text{En: "it is not two numbers", Es: "no son dos números"}}
}

// steps returns every line of this kind in a position. There is one at least until a piece is captured.
func (r *refusal) steps(p alak.Position) (steps []step) {
	c := candidate{view: moversView(p), moves: p.Moves()}
	for c.From = -slotCount; c.From <= slotCount; c.From++ {
		for c.To = -slotCount; c.To <= slotCount; c.To++ {
			if r.fits(c) {
				steps = append(steps, step{before: p, after: p, move: c.Move, refusal: r})
			}
		}
	}
	return steps
}

// withRefusals returns a game of two or more moves and no capture, with lines to refuse before its
// moves. Each player gets every kind, one at a time if the game is long enough, and then several in a row.
func withRefusals(moves game, kinds []*refusal, rng *rand.Rand) (g game) {
	rounds := len(moves) / 2
	for i, move := range moves[:2*rounds] {
		add := func(kind *refusal) {
			steps := kind.steps(move.before)
			g = append(g, steps[rng.IntN(len(steps))])
		}
		for k := i / 2; k < len(kinds); k += rounds {
			add(kinds[k])
		}
		if i/2 >= len(kinds) {
			for range 2 + rng.IntN(2) {
				add(kinds[rng.IntN(len(kinds))])
			}
		}
		g = append(g, move)
	}
	return g
}
