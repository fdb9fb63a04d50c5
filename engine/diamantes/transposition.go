package diamantes

// tableBuckets makes a transposition table 8 MiB.
const tableBuckets = 1 << 18

// A transpositionTable caches the bounds that the solver has proved, by the
// board's hash.
type transpositionTable struct {
	buckets    [tableBuckets][2]entry
	generation uint32
}

// An entry bounds the margin (the mover's points minus the opponent's) in the
// rest of the game. It is valid only if it has the table's generation.
type entry struct {
	key        uint64
	generation uint32
	low, high  int8
	left       uint8
}

// clear invalidates every entry in constant time, so that no search depends on
// an earlier one.
func (t *transpositionTable) clear() { t.generation++ }

// probe returns the known bounds for a board that has left cells, or else the
// widest possible ones.
func (t *transpositionTable) probe(key uint64, left int) (low, high int) {
	bucket := &t.buckets[key%tableBuckets]
	for i := range bucket {
		if e := &bucket[i]; e.key == key && e.generation == t.generation {
			return int(e.low), int(e.high)
		}
	}
	return -left, left
}

// store records bounds. A bucket's first entry keeps the board with more cells,
// which took more work to search, and its second is always replaced.
func (t *transpositionTable) store(key uint64, left, low, high int) {
	bucket := &t.buckets[key%tableBuckets]
	e := entry{key, t.generation, int8(low), int8(high), uint8(left)}
	switch first := &bucket[0]; {
	case first.generation != t.generation || first.key == key:
		*first = e
	case first.left <= e.left:
		*first, bucket[1] = e, *first
	default:
		bucket[1] = e
	}
}
