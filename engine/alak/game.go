// Package alak is Alak, the one-dimensional game from A. K. Dewdney's The
// Planiverse, in the form where pieces move and can capture themselves.
//
// Its best machine plays perfectly from a tablebase wherever the board is small
// enough to solve, as the standard one is. Otherwise it uses alpha-beta search.
package alak

import (
	"math/rand/v2"

	"github.com/gamesd/gamesd/engine"
)

const (
	repetitionLimit = 3
	moveLimit       = 1000
)

const rules = `Two players, x and o, share a line of 11 slots: xxxx___oooo. x starts.

A move takes one of your pieces to the nearest empty slot on its left or right,
jumping any pieces between. You cannot pass.

After the move, each unbroken run of the opponent's pieces with one of yours at
both ends is removed. Then each run of yours with an opponent's piece at both
ends is removed. An edge or an empty slot encloses nothing.

A side left with fewer than two pieces loses. A match is drawn when a position
stands for the third time with the same side to move, or after 1,000 moves.

A move is two slots, counted from 0: 0-4 moves the piece in slot 0 to slot 4.
A position is 5 to 32 slots and the side to move: xxxx___oooo:x.`

// ratings are from `make strength FIGURE=ratings`.
var ratings = map[engine.Level]int{engine.Random: 315, engine.Easy: 455, engine.Medium: 1500, engine.Hard: 1919, engine.Best: 2203}

// startPosition is xxxx___oooo, whose slot 0 is the lowest bit.
var startPosition = Position{board{mine: 0b0000_000_1111, theirs: 0b1111_000_0000, empty: 0b0000_111_0000}, 1}

var example = engine.Example{
	Position: "x_xxoo__oo_:x", Move: "2-6",
	Explanation: "The x in slot 2 jumps three pieces to slot 6, the nearest empty one on its right. " +
		"The run of o in slots 4 and 5 now has an x at both ends, and is removed.",
}

type game struct{}

// Game returns Alak.
func Game() engine.Game { return game{} }

func (game) Info() engine.Info {
	return engine.Info{
		ID:              "alak",
		Summary:         "Alak with moving pieces and self-capture: enclose runs on a line",
		Rules:           rules,
		Seats:           2,
		RepetitionLimit: repetitionLimit,
		MoveLimit:       moveLimit,
		ValueUnit:       "result, from -1 for a loss to 1 for a win",
		Tolerance:       0.1,
		OpeningMoves:    100,
		Ratings:         ratings,
		Example:         example,
	}
}

func (g game) New(options engine.Options, _ *rand.Rand) (engine.Position, error) {
	if _, err := g.Info().Resolve(options); err != nil {
		return nil, err
	}
	return startPosition, nil
}
