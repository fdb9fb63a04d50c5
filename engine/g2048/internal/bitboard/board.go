// Package bitboard holds a board of 2048 in one 64-bit word, and slides its tiles.
package bitboard

import "math/bits"

// The size of a board.
const (
	Side  = 4
	Cells = Side * Side
)

// A Rank is a tile as its exponent: 1 for a 2, 11 for a 2048, 0 for no tile.
type Rank uint8

// MaxRank is that of 32768.
const MaxRank = 15

// Tile returns the number on the tile, or 0 for no tile.
func (r Rank) Tile() int { return 1 << r &^ 1 }

// RankOf returns the rank of a tile, or of 0 for an empty cell.
func RankOf(tile int) (Rank, bool) {
	r := Rank(max(0, bits.Len(uint(tile))-1))
	return r, r <= MaxRank && r.Tile() == tile
}

// A Board holds one rank per four bits, row by row from the lowest bits. Cells
// are numbered in that order, from 0.
type Board uint64

// A CellSet has the lowest of a cell's four bits set if it holds that cell.
type CellSet uint64

// AllCells is the whole board.
const AllCells CellSet = 0x1111_1111_1111_1111

// Count returns the number of cells.
func (s CellSet) Count() int { return bits.OnesCount64(uint64(s)) }

// First returns the lowest cell.
func (s CellSet) First() int { return bits.TrailingZeros64(uint64(s)) / 4 }

// Last returns the highest cell.
func (s CellSet) Last() int { return (bits.Len64(uint64(s)) - 1) / 4 }

// Rest returns the set without its first cell.
func (s CellSet) Rest() CellSet { return s & (s - 1) }

// Has reports whether the set holds a cell.
func (s CellSet) Has(cell int) bool { return s>>(4*cell)&1 != 0 }

// Filled returns the board that has a tile of one rank in each of the cells.
func (s CellSet) Filled(r Rank) Board { return Board(s) * Board(r) }

// At returns the rank in a cell.
func (b Board) At(cell int) Rank { return Rank(b >> (4 * cell) & 0xf) }

// With returns the board with a tile in a cell that was empty.
func (b Board) With(cell int, r Rank) Board { return b | Board(r)<<(4*cell&63) }

// Only returns the board with all other cells emptied.
func (b Board) Only(s CellSet) Board { return b & s.Filled(MaxRank) }

// Empty returns the cells that have no tile.
func (b Board) Empty() CellSet {
	b |= b >> 2
	return AllCells &^ CellSet(b|b>>1)
}

// AtLeast returns the cells whose rank is r or more.
func (b Board) AtLeast(r Rank) CellSet {
	// In every second cell at a time, adding 16-r carries into the next four bits.
	const ones, low = 0x0101_0101_0101_0101, 0x0f0f_0f0f_0f0f_0f0f
	add := Board(16-r) * ones
	return CellSet((b&low+add)>>4&ones | (b>>4&low+add)&(ones<<4))
}

// Exactly returns the cells whose rank is r.
func (b Board) Exactly(r Rank) CellSet { return (b ^ AllCells.Filled(r)).Empty() }

// Holds reports whether some tile has exactly this rank.
func (b Board) Holds(r Rank) bool { return b.Exactly(r) != 0 }

// Largest returns the highest rank.
func (b Board) Largest() Rank {
	var r Rank
	for ; b != 0; b >>= 4 {
		r = max(r, Rank(b&0xf))
	}
	return r
}

// Sum adds up the tiles.
func (b Board) Sum() int {
	sum := 0
	for ; b != 0; b >>= 4 {
		sum += Rank(b & 0xf).Tile()
	}
	return sum
}

// MergePoints returns the points scored by building the board's tiles from 2s. A
// push scores exactly the amount by which it raises this.
func (b Board) MergePoints() int {
	points := 0
	for ; b != 0; b >>= 4 {
		r := Rank(b & 0xf)
		points += (int(r) - 1) * r.Tile()
	}
	return points
}
