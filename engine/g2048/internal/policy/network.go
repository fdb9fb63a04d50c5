package policy

import (
	_ "embed"

	"github.com/gamesd/gamesd/engine/g2048/internal/bitboard"
)

// weights holds a signed byte for each weight: those of MinGoal, then of each higher goal.
// The system reads it from the executable a page at a time, as it is used.
//
//go:embed weights.bin
var weights string

// indexBits is, by goal, the logarithm of its number of weights.
var indexBits = [...]int{7: 19, 8: 20, 9: 21}

// Size returns the number of weights for a goal.
func Size(goal bitboard.Rank) int { return 1 << indexBits[goal] }

// tuples are the sets of cells whose tiles select a weight each. All are outside Block.
var tuples = [...]bitboard.CellSet{
	0x1111_1111_1000_1000,
	0x1111_1111_0000_0000, 0x1110_1110_1000_1000, 0x1000_1111_1000_1000, 0x0000_1111_1000_1000,
	0x0011_0011_0000_0000, 0x0110_0110_0000_0000, 0x1100_1100_0000_0000,
	0x1111_0000_0000_0000, 0x0000_1100_1000_1000,
}

// FeatureCount is how many weights make up a board's score.
const FeatureCount = len(tuples) + 4

// Features returns the indexes of a pushed board's weights, among those of its goal. The
// board must be turned, and have walls. Of two pushes, the one whose weights add up to
// less is the better. Indexes are hashes, so unrelated features may share a weight.
func Features(pushed bitboard.Board, goal bitboard.Rank) (indexes [FeatureCount]uint32) {
	const golden, odd = 0x9e37_79b9_7f4a_7c15, 0xd6e8_feb8_6659_fd93
	walls := pushed.Exactly(Wall)
	tiles, salt := pushed.Only(bitboard.AllCells&^walls), uint64(walls^walls>>29)*odd
	hash := func(b bitboard.Board, feature int) uint32 {
		return uint32((uint64(b) + salt + uint64(feature)*odd) * golden >> (64 - indexBits[goal]))
	}
	// Four coarse views of the whole board come first.
	eights := tiles.AtLeast(3)
	indexes[0] = hash(tiles.Only(tiles.AtLeast(5)), 0)
	indexes[1] = hash(tiles.Only(tiles.AtLeast(4)), 1)
	indexes[2] = hash(tiles.Only(eights), 2)
	indexes[3] = hash(tiles.Only(bitboard.AllCells&^eights)|eights.Filled(3), 3)
	for i, cells := range tuples {
		indexes[4+i] = hash(tiles.Only(cells), 4+i)
	}
	return indexes
}

// score returns the sum of a pushed board's weights.
func score(pushed bitboard.Board, goal bitboard.Rank) int {
	offset, sum := 0, 0
	for below := MinGoal; below < goal; below++ {
		offset += Size(below)
	}
	for _, index := range Features(pushed, goal) {
		sum += int(int8(weights[offset+int(index)]))
	}
	return sum
}
