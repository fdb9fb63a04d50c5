// Package g2048 is 2048 in two forms: the puzzle, where each new tile is known
// in advance, and the original, where it is random.
package g2048

import (
	"math/rand/v2"

	"github.com/gamesd/gamesd/engine"
	"github.com/gamesd/gamesd/engine/g2048/internal/bitboard"
)

// Puzzle returns the game "2048", in which nothing after the deal is random.
func Puzzle() engine.Game { return puzzle }

// Classic returns the game "2048-random", which is Gabriele Cirulli's original.
func Classic() engine.Game { return classic }

// A variant is one of the two games.
type variant uint8

const (
	puzzle variant = iota
	classic
)

const (
	targetOption  = "target"
	defaultTarget = 2048
	minTarget     = 8
	maxTarget     = 1 << maxRank
)

var options = []engine.Option{{
	Name:        targetOption,
	Description: "the tile that wins, a power of two",
	Default:     defaultTarget, Min: minTarget, Max: maxTarget,
}}

// No target cuts a standard game short, so that its points tell players apart.
var standard = engine.Options{targetOption: maxTarget}

const sharedRules = `Push the tiles of a 4x4 board up, down, left or right. Every tile slides as far
as it goes. Two equal tiles that meet merge into their sum, which adds to your
score; a merged tile does not merge again in that move. You win by making the
target tile: 2048, or a chosen power of two from 8 to 32768.
`

const notationRules = `
A move is up, down, left or right.
A position is BOARD[:SCORE[:TARGET[:over]]], with rows from the top, 0 for an
empty cell, and :over once it is lost: 0,2,0,0/0,0,0,0/0,0,0,0/0,2,0,0:0:2048`

const (
	exampleBoard  = "2,2,2,0/4,4,8,0/0,0,0,2/0,0,0,0:0:2048"
	exampleMerges = "In row 1 the two 2s nearest the wall merge. In row 2 the 4s make an 8, which does not merge again in this move. That scores 4 + 8. "
)

var infos = [...]engine.Info{
	puzzle: {
		ID:      "2048",
		Summary: "2048 as a puzzle: each new tile is a 2 in the last empty cell",
		Rules: sharedRules + `
The game starts with two 2s on random cells, and nothing after that is random.
All four directions are always legal. If a push leaves no cell empty you lose,
even where another direction would have merged. Otherwise a 2 appears in the
last empty cell, reading row by row, even if the push moved nothing.
` + notationRules,
		Seats:       1,
		Options:     options,
		ValueUnit:   valueUnit,
		Tolerance:   tolerance,
		Standard:    standard,
		WarmUpMoves: 30,
		Example:     engine.Example{Position: exampleBoard, Move: "left", Explanation: exampleMerges + "Then a 2 appears in the last empty cell."},
	},
	classic: {
		ID:      "2048-random",
		Summary: "the original 2048: each new tile is a 2 or a 4 in a random empty cell",
		Rules: sharedRules + `
The game starts with two tiles, and one more appears after each push: a 2 (90%)
or a 4 (10%), on a random empty cell. A direction that moves nothing is illegal.
You lose when no direction is left.
` + notationRules,
		Seats:     1,
		Options:   options,
		ValueUnit: valueUnit,
		Tolerance: tolerance,
		Standard:  standard,
		Chance:    true,
		Example:   engine.Example{Position: exampleBoard, Move: "left", Chance: "2@3,3", Explanation: exampleMerges + "Then a tile appears at random: here a 2 in row 3."},
	},
}

func (v variant) Info() engine.Info { return infos[v] }

func (v variant) New(chosen engine.Options, rng *rand.Rand) (engine.Position, error) {
	resolved, err := v.Info().Resolve(chosen)
	if err != nil {
		return nil, err
	}
	target, ok := bitboard.RankOf(resolved[targetOption])
	if !ok {
		return nil, engine.Refuse(engine.ErrInvalidOption, "target %d is not a power of two: %s", resolved[targetOption], targetAdvice)
	}
	p := Position{variant: v, target: target}
	for range 2 {
		s := randomSpawn(p.board, rng)
		if v == puzzle {
			s.rank = 1
		}
		p.board = p.board.With(s.cell, s.rank)
	}
	return p, nil
}
