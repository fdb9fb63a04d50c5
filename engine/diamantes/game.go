// Package diamantes is the game of Diamantes: two players take turns to remove a
// number and its equal neighbours from a square board, and the cells above fall.
//
// The rules work on a [Position]. The machines and the analysis copy it to a
// faster board, and share two searches: an alpha-beta solver that proves the
// final margin (the difference in points), and a Monte Carlo tree search that
// estimates it.
package diamantes

import (
	"math/rand/v2"

	"github.com/gamesd/gamesd/engine"
)

const (
	sizeOption = "size"
	komiOption = "komi"

	minSize      = 4
	defaultSize  = 6
	standardSize = 8
	maxSize      = 99

	// evenKomi brings two Hard machines nearest to 50%, on boards of every size. See
	// `make strength FIGURE=seats`.
	evenKomi = 2
	maxKomi  = 99
)

const rules = `Two seats play on a square board of size N, from 4 to 99. Each cell starts as a
random number from 1 to N.

The mover picks a cell that is not empty. It disappears, and so does each of its
eight direct neighbours that holds the same number; it spreads no further. The
mover gets a point for each cell removed. Then the cells of each column fall
down. When the board is empty the seat with more points wins, and equal points
is a draw.

Moving first is an advantage, so seat 2 may start with some points: the komi.
It is 2 in rated matches and contests. Other matches have none unless you say.

A move is ROW,COLUMN, counted from 1 at the top left: 4,2
A position is BOARD[:SEAT[:POINTS1:POINTS2]], with the rows from top to bottom
and 0 for an empty cell: 4,3,2,2/4,4,1,2/1,4,4,4/3,3,2,3:1:0:0
POINTS2 includes any komi.`

var info = engine.Info{
	ID:      "diamantes",
	Summary: "Diamantes: take a number with its equal neighbours; most cells wins",
	Rules:   rules,
	Seats:   2,
	Options: []engine.Option{{
		Name:        sizeOption,
		Description: "the number of rows and of columns",
		Default:     defaultSize, Min: minSize, Max: maxSize,
	}, {
		Name:        komiOption,
		Description: "the points with which seat 2 starts",
		Max:         maxKomi,
	}},
	ValueUnit: "points ahead at the end",
	// One cell that changes hands moves the margin by two.
	Tolerance: 2,
	Standard:  engine.Options{sizeOption: standardSize, komiOption: evenKomi},
	// A deeper search gains only a little here.
	GradingDeals: 100,
	// From `make strength FIGURE=ratings`, but for Random, which measures below zero.
	Ratings: map[engine.Level]int{engine.Random: 100, engine.Easy: 291, engine.Medium: 1500, engine.Hard: 1714, engine.Best: 1919},
	Example: engine.Example{
		Position: "4,3,2,2/4,4,1,2/1,4,4,4/3,3,2,3:1:0:0", Move: "2,2",
		Explanation: "The 4 in row 2, column 2 goes, with the four 4s that touch it, for 5 points. " +
			"The 4 in row 3, column 4 stays: it touches only a neighbour. Then the columns fall.",
	},
}

type game struct{}

// Game returns Diamantes. Its positions are of type [Position], and its moves of
// type [Cell].
func Game() engine.Game { return game{} }

func (game) Info() engine.Info { return info }

func (game) New(options engine.Options, rng *rand.Rand) (engine.Position, error) {
	options, err := info.Resolve(options)
	if err != nil {
		return nil, err
	}
	p := randomDeal(options[sizeOption], rng)
	p.points[1] = options[komiOption]
	return p, nil
}

func randomDeal(size int, rng *rand.Rand) Position {
	cells := make([]byte, size*size)
	for i := range cells {
		cells[i] = byte(1 + rng.IntN(size))
	}
	return Position{cells: string(cells), size: size, left: len(cells)}
}
