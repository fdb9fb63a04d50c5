package g2048

import "math/bits"

// The sizes that a table can take, in entries of 16 bytes.
const (
	minEntries = 1 << 9
	maxEntries = 1 << 19
)

// A table remembers a cost for the boards that one pass of a search has met.
// It may forget a board, but never takes one for another.
type table struct {
	entries []entry
	shift   uint
	pass    uint32 // an entry of any other pass is free
}

type entry struct {
	board board
	cost  cost
	pass  uint32
}

// reset forgets everything, in constant time, and makes room for about so many
// boards. A small pass uses only the start of the table, which stays in the
// processor's cache. What a table held before has no effect on a search.
func (t *table) reset(boards int) {
	size := minEntries
	for size < min(boards, maxEntries) {
		size *= 4
	}
	t.pass++
	if size > len(t.entries) || t.pass == 0 {
		t.entries, t.pass = make([]entry, size), 1
	}
	t.shift = uint(bits.LeadingZeros64(uint64(size - 1)))
}

// find returns the place for a board, and whether the board is there.
func (t *table) find(b board) (*entry, bool) {
	const golden = 0x9e37_79b9_7f4a_7c15 // 2⁶⁴ over the golden ratio
	e := &t.entries[uint64(b)*golden>>(t.shift&63)]
	return e, e.board == b && e.pass == t.pass
}

func (t *table) store(e *entry, b board, c cost) { *e = entry{b, c, t.pass} }

// add stores a board, and returns 1 if it is new and 0 if not. That is too close
// to a coin toss for the caller to branch on it.
func (t *table) add(b board) int {
	e, _ := t.find(b)
	difference := uint64(e.board^b) | uint64(e.pass^t.pass)
	t.store(e, b, 0)
	return int((difference | -difference) >> 63)
}
