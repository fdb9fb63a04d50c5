package g2048

import "sync"

// A row is four ranks, with the leftmost in the lowest bits.
type row uint16

const rowCount = 1 << 16

func (r row) at(column int) rank { return rank(r >> (4 * column) & 0xf) }

func (r row) reversed() row { return r>>12 | r>>4&0x00f0 | r<<4&0x0f00 | r<<12 }

// pushedLeft is the rule by which tiles slide and merge. Two tiles of the
// largest rank stay apart, since the game has ended with the first of them.
func (r row) pushedLeft() row {
	var pushed row
	var mergeable rank // the last tile placed, if it can still merge
	filled := 0
	for column := range side {
		switch tile := r.at(column); {
		case tile == 0:
		case tile == mergeable && tile < maxRank:
			pushed += 1 << (4 * (filled - 1))
			mergeable = 0
		default:
			pushed |= row(tile) << (4 * filled)
			mergeable = tile
			filled++
		}
	}
	return pushed
}

// A slideTable holds every row pushed left, in the low half of a word, and
// pushed right, in the high half.
type slideTable [rowCount]board

var slides = sync.OnceValue(newSlideTable)

func newSlideTable() *slideTable {
	t := new(slideTable)
	for i := range t {
		r := row(i)
		pushed := r.pushedLeft()
		t[r] |= board(pushed)
		t[r.reversed()] |= board(pushed.reversed()) << 32
	}
	return t
}

// sideways returns the board pushed left and pushed right.
func (t *slideTable) sideways(b board) (left, right board) {
	const low = 1<<32 - 1
	top, bottom := t[row(b)]|t[row(b>>16)]<<16, t[row(b>>32)]|t[row(b>>48)]<<16
	return top&low | bottom<<32, top>>32 | bottom&^low
}

// pushes returns the board after each direction, before any new tile.
func (t *slideTable) pushes(b board) [directions]board {
	left, right := t.sideways(b)
	up, down := t.sideways(b.transposed())
	return [directions]board{Up: up.transposed(), Down: down.transposed(), Left: left, Right: right}
}
