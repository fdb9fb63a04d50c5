package g2048

import "math/bits"

// The sizes that a table can take, in entries of 16 bytes.
const (
	minEntries = 1 << 9
	maxEntries = 1 << 19
)

// A transpositionTable caches a cost for each board that one pass of a search
// has visited. It may drop a board, but never mistakes one for another.
type transpositionTable struct {
	entries    []entry
	shift      uint
	generation uint32 // an entry of any other generation is empty
}

type entry struct {
	board board
	cost  cost
	pass  uint32
}

// reset empties the table in constant time, and sizes it for about the given
// number of boards. A small pass uses only the start of the table, which stays
// in the CPU cache. The table's earlier contents never affect a search.
func (t *transpositionTable) reset(boards int) {
	size := minEntries
	for size < min(boards, maxEntries) {
		size *= 4
	}
	t.generation++
	if size > len(t.entries) || t.generation == 0 {
		t.entries, t.generation = make([]entry, size), 1
	}
	t.shift = uint(bits.LeadingZeros64(uint64(size - 1)))
}

// probe returns the entry for a board, and whether it holds that board.
func (t *transpositionTable) probe(b board) (*entry, bool) {
	const golden = 0x9e37_79b9_7f4a_7c15 // 2⁶⁴ over the golden ratio
	e := &t.entries[uint64(b)*golden>>(t.shift&63)]
	return e, e.board == b && e.pass == t.generation
}

func (t *transpositionTable) store(e *entry, b board, c cost) { *e = entry{b, c, t.generation} }

// add stores a board, and returns 1 if it is new and 0 if not. The result is an
// int so that the caller can avoid an unpredictable branch.
func (t *transpositionTable) add(b board) int {
	e, _ := t.probe(b)
	difference := uint64(e.board^b) | uint64(e.pass^t.generation)
	t.store(e, b, 0)
	return int((difference | -difference) >> 63)
}
