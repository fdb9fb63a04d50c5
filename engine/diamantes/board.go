package diamantes

import "math/bits"

// A board is the searches' mutable copy of a position, without seats or points.
// It does not validate moves or allocate.
//
// A move's gain is the number of cells that it removes. A margin is the mover's
// points minus the opponent's.
type board interface {
	// load sets the board to a position.
	load(p Position)

	// left counts the cells that are not empty.
	left() int

	// key is a hash of the cells.
	key() uint64

	// bestGain is the greatest gain on the board, or 0 if it is empty.
	bestGain() int

	// moves fills the buffer with as many moves as fit, from the greatest gain down to
	// leastGain.
	moves(buffer []move, leastGain int) []move

	// play picks a cell. At most maxPlies moves may be waiting for undo.
	play(at coord)

	// removeSpares plays every spare cell, and returns how many there were. A cell
	// is spare if it is the top of its column and its number occurs nowhere else
	// in that column or the adjacent ones. Picking it scores one point and affects
	// no other move, now or later.
	removeSpares() int

	// excess is an upper bound on the sum, over the rest of any game, of what each
	// move gains beyond two cells. Such a move needs three equal numbers in a column
	// and the adjacent ones, and cells never leave their column.
	excess() int

	// solverMoves lists the moves of a board of at most maxPlies cells, greatest gain
	// first. Among equal gains it puts first the cells that count towards excess, since
	// removing those shortens a proof. It may list only one cell of a pair.
	solverMoves(buffer []move) []move

	// undo takes back the given number of moves.
	undo(moves int)

	// playout simulates a game, and returns the mover's margin in it and the
	// number of moves tried. It leaves the board unchanged. Both sides play a
	// random move of the greatest gain. A side with lookAhead set (index 0 is the
	// mover) tries up to maxTries such moves, for one whose best reply gains no
	// more than it did.
	playout(rng *lcg, lookAhead [2]bool) (margin, tried int)

	// cost is the work of one move, in nodes. A node is one move on a bitboard.
	cost() int64
}

const (
	maxGain  = 9
	maxPlies = 64 // of a searched line, its playout included
	maxTries = 4
)

// A coord locates a cell by its column and its height above the bottom row, both
// from 0.
type coord struct{ column, height uint8 }

func (p Position) coordOf(c Cell) coord { return coord{uint8(c.Column - 1), uint8(p.size - c.Row)} }
func (p Position) cellOf(at coord) Cell { return Cell{p.size - int(at.height), int(at.column) + 1} }

// mix combines a word with a hash, so that each bit of either affects all others.
func mix(hash, word uint64) uint64 {
	hash = (hash ^ word) * 0x9e3779b97f4a7c15
	hash = (hash ^ hash>>32) * 0xd6e8feb86659fd93
	return hash ^ hash>>32
}

// An lcg is a linear congruential generator. Unlike those of math/rand, it is
// inlined into a playout.
type lcg uint64

// intN returns a number from 0 to n-1.
func (rng *lcg) intN(n int) int {
	*rng = *rng*6364136223846793005 + 1442695040888963407
	return int(uint64(*rng>>32) * uint64(n) >> 32)
}

// nthBit returns the index of a word's nth lowest set bit, counting from 0.
func nthBit(word uint64, n int) int {
	for range n {
		word &= word - 1
	}
	return bits.TrailingZeros64(word)
}
