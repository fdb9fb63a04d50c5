// Package policy chooses moves in the hardest parts of the original 2048: when the six
// largest tiles fill a corner block of two by three, and the smallest of them has to be
// built again in the other ten cells.
//
// Those positions are searched to the end, with the six as walls. The result takes gigabytes,
// so what is kept is an n-tuple network that was trained to put its moves in the same
// order. The command in ./train makes both.
package policy

import "github.com/gamesd/gamesd/engine/g2048/internal/bitboard"

const (
	// Block is where the six largest tiles are, once the board is turned to put them there.
	Block bitboard.CellSet = 0x0111_0111

	// LastCell is the cell of Block that is furthest from the corner.
	LastCell = 6

	// Wall stands for each of the six. Walls slide like tiles, but never merge.
	Wall bitboard.Rank = bitboard.MaxRank
)

// The tile to be built is from 128 to 512.
const (
	MinGoal bitboard.Rank = 7
	MaxGoal bitboard.Rank = 9
)

// InBlock reports whether a board's walls are all in Block.
func InBlock(b bitboard.Board) bool { return b.Only(Block) == Block.Filled(Wall) }

// A formation is a board whose six largest tiles all differ, and fill a corner block.
type formation struct {
	symmetry bitboard.Symmetry // puts them in Block
	goal     bitboard.Rank     // the least of them
}

// formationOf requires the least wall in LastCell, where the network builds its match. The last
// stage is exempt: with the 512 elsewhere, the search alone still does worse than the network.
func formationOf(b bitboard.Board) (formation, bool) {
	for goal := MaxGoal; goal >= MinGoal; goal-- {
		walls := b.AtLeast(goal)
		if walls.Count() != Block.Count() || !b.Holds(goal) || hasEqual(b, walls) {
			continue
		}
		for s := range bitboard.Symmetries {
			if InBlock(s.Apply(walls.Filled(Wall))) && (goal == MaxGoal || s.Apply(b).At(LastCell) == goal) {
				return formation{s, goal}, true
			}
		}
	}
	return formation{}, false
}

func hasEqual(b bitboard.Board, cells bitboard.CellSet) bool {
	for ; cells != 0; cells = cells.Rest() {
		if b.Exactly(b.At(cells.First())).Count() > 1 {
			return true
		}
	}
	return false
}
