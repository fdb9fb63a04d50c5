package diamantes

import "math/bits"

// A board is the searches' working copy of a position. It knows no seats and no
// points, checks nothing and allocates nothing.
type board interface {
	// load sets the board to a position.
	load(p Position)

	// left counts the cells that are not empty.
	left() int

	// key is a hash of the cells.
	key() uint64

	// bestGain is the greatest gain on the board, or 0 if it is empty.
	bestGain() int

	// moves fills the buffer with as many moves as fit, greatest gain first.
	moves(buffer []move) []move

	// play picks a cell. At most maxPlies moves may wait to be undone.
	play(s spot)

	// shed plays every spare cell, and returns how many there were. A cell is
	// spare if it tops its column and has no equal there or in the next ones.
	// Picking it scores one and changes nothing else, now or later.
	shed() int

	// undo takes back so many moves.
	undo(moves int)

	// playout plays one quick game, leaves the board as it was, and returns the
	// mover's margin in it and the moves that it tried. Both sides take the most
	// cells. One that is careful (the mover comes first) tries up to maxTries
	// ways to do so, for one that leaves the opponent no more than it took.
	playout(d *dice, careful [2]bool) (margin, tried int)

	// cost is the work of one move, in nodes. A node is a move on a bitboard.
	cost() int64
}

const (
	maxGain  = 9
	maxPlies = 64 // of a searched line, its playout included
	maxTries = 4
)

// A spot is a cell by its column and its height above the floor, both from 0.
type spot struct{ column, height uint8 }

func (p Position) spotOf(c Cell) spot { return spot{uint8(c.Column - 1), uint8(p.size - c.Row)} }
func (p Position) cellOf(s spot) Cell { return Cell{p.size - int(s.height), int(s.column) + 1} }

// mix folds a word into a hash, so that each bit of either affects all others.
func mix(hash, word uint64) uint64 {
	hash = (hash ^ word) * 0x9e3779b97f4a7c15
	hash = (hash ^ hash>>32) * 0xd6e8feb86659fd93
	return hash ^ hash>>32
}

// dice is a linear congruential generator, which unlike those of math/rand is
// inlined into a playout.
type dice uint64

// roll returns a number from 0 to n-1.
func (d *dice) roll(n int) int {
	*d = *d*6364136223846793005 + 1442695040888963407
	return int(uint64(*d>>32) * uint64(n) >> 32)
}

// nthBit returns the place of one of a word's set bits, counting from 0.
func nthBit(word uint64, n int) int {
	for range n {
		word &= word - 1
	}
	return bits.TrailingZeros64(word)
}
