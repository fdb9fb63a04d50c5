package bitboard

import "sync"

// A Row is four ranks, with the leftmost in the lowest bits.
type Row uint16

// RowCount is how many different rows there are.
const RowCount = 1 << 16

// At returns the rank in a column.
func (r Row) At(column int) Rank { return Rank(r >> (4 * column) & 0xf) }

// Reversed returns the row from right to left.
func (r Row) Reversed() Row { return r>>12 | r>>4&0x00f0 | r<<4&0x0f00 | r<<12 }

// pushedLeft is the rule by which tiles slide and merge. Two tiles of the
// largest rank stay apart, since the game has ended with the first of them.
func (r Row) pushedLeft() Row {
	var pushed Row
	var mergeable Rank // the last tile placed, if it can still merge
	filled := 0
	for column := range Side {
		switch tile := r.At(column); {
		case tile == 0:
		case tile == mergeable && tile < MaxRank:
			pushed += 1 << (4 * (filled - 1))
			mergeable = 0
		default:
			pushed |= Row(tile) << (4 * filled)
			mergeable = tile
			filled++
		}
	}
	return pushed
}

// The directions of a push, as indexes into the result of [SlideTable.Pushes].
const (
	Up = iota
	Down
	Left
	Right

	Directions
)

// A SlideTable holds every row pushed left, in the low half of a word, and
// pushed right, in the high half.
type SlideTable [RowCount]Board

// Slides returns the table, which it builds on first use.
var Slides = sync.OnceValue(newSlideTable)

func newSlideTable() *SlideTable {
	t := new(SlideTable)
	for i := range t {
		r := Row(i)
		pushed := r.pushedLeft()
		t[r] |= Board(pushed)
		t[r.Reversed()] |= Board(pushed.Reversed()) << 32
	}
	return t
}

// Sideways returns the board pushed left and pushed right.
func (t *SlideTable) Sideways(b Board) (left, right Board) {
	const low = 1<<32 - 1
	top, bottom := t[Row(b)]|t[Row(b>>16)]<<16, t[Row(b>>32)]|t[Row(b>>48)]<<16
	return top&low | bottom<<32, top>>32 | bottom&^low
}

// Pushes returns the board after each direction, before any new tile.
func (t *SlideTable) Pushes(b Board) [Directions]Board {
	left, right := t.Sideways(b)
	up, down := t.Sideways(b.Transposed())
	return [Directions]Board{Up: up.Transposed(), Down: down.Transposed(), Left: left, Right: right}
}
