package g2048

import "math/bits"

const (
	side    = 4
	cells   = side * side
	maxRank = 15
)

// A rank is a tile as its exponent: 1 for a 2, 11 for a 2048, 0 for no tile.
type rank uint8

func (r rank) tile() int { return 1 << r &^ 1 }

// rankOf returns the rank of a tile, or of 0 for an empty cell.
func rankOf(tile int) (rank, bool) {
	r := rank(max(0, bits.Len(uint(tile))-1))
	return r, r <= maxRank && r.tile() == tile
}

// A board holds one rank per four bits, row by row from the lowest bits.
type board uint64

// A cellSet has the lowest of a cell's four bits set if it holds that cell.
type cellSet uint64

const allCells cellSet = 0x1111_1111_1111_1111

func (s cellSet) count() int        { return bits.OnesCount64(uint64(s)) }
func (s cellSet) first() int        { return bits.TrailingZeros64(uint64(s)) / 4 }
func (s cellSet) last() int         { return (bits.Len64(uint64(s)) - 1) / 4 }
func (s cellSet) rest() cellSet     { return s & (s - 1) }
func (s cellSet) has(cell int) bool { return s>>(4*cell)&1 != 0 }

func (b board) at(cell int) rank { return rank(b >> (4 * cell) & 0xf) }

// with returns the board with a tile in a cell that was empty.
func (b board) with(cell int, r rank) board { return b | board(r)<<(4*cell&63) }

func (b board) empty() cellSet {
	b |= b >> 2
	return allCells &^ cellSet(b|b>>1)
}

// holds reports whether some tile has exactly this rank.
func (b board) holds(r rank) bool { return (b ^ board(allCells)*board(r)).empty() != 0 }

func (b board) largest() rank {
	var r rank
	for ; b != 0; b >>= 4 {
		r = max(r, rank(b&0xf))
	}
	return r
}

// mergePoints returns the points scored by building the board's tiles from 2s. A
// push scores exactly the amount by which it raises this.
func (b board) mergePoints() int {
	points := 0
	for ; b != 0; b >>= 4 {
		r := rank(b & 0xf)
		points += (int(r) - 1) * r.tile()
	}
	return points
}

// transposed returns the board with its columns as rows.
func (b board) transposed() board {
	t := (b ^ b>>12) & 0x0000_f0f0_0000_f0f0
	b ^= t ^ t<<12
	t = (b ^ b>>24) & 0x0000_0000_ff00_ff00
	return b ^ t ^ t<<24
}

func (b board) sum() int {
	sum := 0
	for ; b != 0; b >>= 4 {
		sum += rank(b & 0xf).tile()
	}
	return sum
}
