package diamantes

// tableBuckets makes a table 8 MiB.
const tableBuckets = 1 << 18

// A table remembers what the solver has proved about boards.
type table struct {
	buckets [tableBuckets][2]entry
	era     uint32
}

// An entry bounds the margin that the mover gains over the rest of the game.
type entry struct {
	key       uint64
	era       uint32
	low, high int8
	left      uint8
}

// forget empties the table without touching it, so that it costs nothing and
// no search depends on an earlier one.
func (t *table) forget() { t.era++ }

// find returns the bounds for a board with so many cells left.
func (t *table) find(key uint64, left int) (low, high int) {
	bucket := &t.buckets[key%tableBuckets]
	for i := range bucket {
		if e := &bucket[i]; e.key == key && e.era == t.era {
			return int(e.low), int(e.high)
		}
	}
	return -left, left
}

// store keeps the fuller board, which took more work, in a bucket's first entry
// and the newer one in its second.
func (t *table) store(key uint64, left, low, high int) {
	bucket := &t.buckets[key%tableBuckets]
	e := entry{key, t.era, int8(low), int8(high), uint8(left)}
	switch first := &bucket[0]; {
	case first.era != t.era || first.key == key:
		*first = e
	case first.left <= e.left:
		*first, bucket[1] = e, *first
	default:
		bucket[1] = e
	}
}
