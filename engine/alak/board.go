package alak

import "math/bits"

const (
	minSlots  = 5
	maxSlots  = 32
	minPieces = 2 // a side with fewer has lost
)

// A board is a position as the side to move sees it, with a bit for each slot
// and slot 0 lowest. It holds no enclosed run and at least one empty slot. No
// move fills more slots than it frees, so every piece can always move.
type board struct{ mine, theirs, empty uint32 }

// A hop is a move as the bits of its two slots.
type hop struct{ from, to uint32 }

// A hopList has room for every move of any board.
type hopList [2 * maxSlots]hop

func (b board) size() int { return bits.Len32(b.mine | b.theirs | b.empty) }

// flip returns the board as the other side sees it.
func (b board) flip() board { return board{b.theirs, b.mine, b.empty} }

// lost reports whether the side to move has too few pieces.
func (b board) lost() bool { return b.mine&(b.mine-1) == 0 }

// won reports whether the side that just moved has too few. It is never true
// together with lost: a move removes pieces of one side only.
func (b board) won() bool { return b.flip().lost() }

func (b board) over() bool { return b.lost() || b.won() }

// hops lists the moves in the given room, by the slot left and then by the slot
// reached.
func (b board) hops(room *hopList) []hop {
	n := 0
	for rest := b.mine; rest != 0; rest &= rest - 1 {
		from := rest & -rest
		if to := below(b.empty, from); to != 0 {
			room[n] = hop{from, to}
			n++
		}
		if to := above(b.empty, from); to != 0 {
			room[n] = hop{from, to}
			n++
		}
	}
	return room[:n]
}

// slide returns the board with the piece moved and nothing else done: no run is
// removed, and the turn stays.
func (b board) slide(h hop) board {
	return board{b.mine ^ h.from ^ h.to, b.theirs, b.empty ^ h.from ^ h.to}
}

// play returns the board after a legal move, as the next mover sees it.
func (b board) play(h hop) board {
	b = b.slide(h)
	if b.enclosures() == 0 {
		return b.flip()
	}
	// Only runs that touch the landing slot can be newly enclosed. A capture
	// empties a slot beside it, which rules out self-capture.
	taken := flanked(b.theirs, b.mine, h.to)
	if taken == 0 {
		taken = above(^b.mine, h.to) - below(^b.mine, h.to)<<1
	}
	return board{b.theirs &^ taken, b.mine &^ taken, b.empty | taken}
}

// enclosures returns the pieces that close an enclosed run at its higher end,
// which a valid board has none of.
func (b board) enclosures() uint32 {
	// Adding a run's lowest bit to it carries into the slot past its end.
	return (b.theirs+b.mine<<1&b.theirs)&b.mine | (b.mine+b.theirs<<1&b.mine)&b.theirs
}

// flanked returns the runs of prey that lie between slot and a hunter.
func flanked(prey, hunters, slot uint32) uint32 {
	first, last := below(^prey, slot)&hunters, above(^prey, slot)&hunters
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
