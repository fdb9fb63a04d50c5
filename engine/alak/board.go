package alak

import "math/bits"

const (
	minSlots  = 5
	maxSlots  = 32
	minPieces = 2 // a side with fewer has lost
)

// A board is a position from the point of view of the side to move, as bit masks
// with slot 0 lowest. It has at least one empty slot, and no run of pieces that
// the other side encloses. No move fills more slots than it frees, so every
// piece can always move.
type board struct{ mine, theirs, empty uint32 }

// A bitMove is a move as two masks, each with the bit of one slot set.
type bitMove struct{ from, to uint32 }

// A moveBuffer is large enough for the moves of any board.
type moveBuffer [2 * maxSlots]bitMove

func (b board) size() int { return bits.Len32(b.mine | b.theirs | b.empty) }

// flip returns the board as the other side sees it.
func (b board) flip() board { return board{b.theirs, b.mine, b.empty} }

// lost reports whether the side to move has too few pieces.
func (b board) lost() bool { return b.mine&(b.mine-1) == 0 }

// won reports whether the side that just moved has too few. It is never true
// together with lost: a move removes pieces of one side only.
func (b board) won() bool { return b.flip().lost() }

func (b board) over() bool { return b.lost() || b.won() }

// moves lists the legal moves in buffer, ordered by source slot and then by
// destination.
func (b board) moves(buffer *moveBuffer) []bitMove {
	n := 0
	for rest := b.mine; rest != 0; rest &= rest - 1 {
		from := rest & -rest
		if to := below(b.empty, from); to != 0 {
			buffer[n] = bitMove{from, to}
			n++
		}
		if to := above(b.empty, from); to != 0 {
			buffer[n] = bitMove{from, to}
			n++
		}
	}
	return buffer[:n]
}

// movePiece returns the board with only the piece moved: nothing is captured,
// and the side to move stays the same.
func (b board) movePiece(m bitMove) board {
	return board{b.mine ^ m.from ^ m.to, b.theirs, b.empty ^ m.from ^ m.to}
}

// play returns the board after a legal move, as the next mover sees it.
func (b board) play(m bitMove) board {
	b = b.movePiece(m)
	if b.enclosures() == 0 {
		return b.flip()
	}
	// Only runs that touch the landing slot can be newly enclosed. A capture
	// empties a slot beside it, which rules out self-capture.
	taken := flanked(b.theirs, b.mine, m.to)
	if taken == 0 {
		taken = above(^b.mine, m.to) - below(^b.mine, m.to)<<1
	}
	return board{b.theirs &^ taken, b.mine &^ taken, b.empty | taken}
}

// enclosures returns the pieces that close an enclosed run at its higher end,
// which a valid board has none of.
func (b board) enclosures() uint32 {
	// Adding a run's lowest bit to it carries into the slot past its end.
	return (b.theirs+b.mine<<1&b.theirs)&b.mine | (b.mine+b.theirs<<1&b.mine)&b.theirs
}

// flanked returns the runs of pieces that have slot at one end and a bit of
// enclosing at the other.
func flanked(pieces, enclosing, slot uint32) uint32 {
	first, last := below(^pieces, slot)&enclosing, above(^pieces, slot)&enclosing
	var taken uint32
	if first != 0 {
		taken |= slot - first<<1
	}
	if last != 0 {
		taken |= last - slot<<1
	}
	return taken
}

// below returns the nearest bit of set that is lower than slot, or 0.
func below(set, slot uint32) uint32 {
	return uint32(uint64(1) << bits.Len32(set&(slot-1)) >> 1)
}

// above returns the nearest bit of set that is higher than slot, or 0.
func above(set, slot uint32) uint32 {
	higher := set & -(slot << 1)
	return higher & -higher
}
