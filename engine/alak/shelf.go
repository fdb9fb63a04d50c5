package alak

import (
	"slices"
	"sync"
	"unsafe"
)

const (
	// A board takes two bytes, and one more while its stage is being solved.
	bytesPerBoard = 3

	// maxTableBoards keeps a solve to about a second. It also keeps a table
	// within engine.SearchMemory, for a search that still holds one which has
	// left the shelf.
	maxTableBoards = 4_000_000

	shelfBytes = 24 << 20
)

// A shelf keeps the tables that were used last, within a bound on their bytes.
// What it holds changes how soon an answer comes, never the answer.
type shelf struct {
	capacity int

	mu     sync.Mutex
	tables []*table // the least recently used first
}

// sharedShelf serves every machine and analysis in the process.
var sharedShelf = shelf{capacity: shelfBytes}

// table returns a table that covers m, solved or not. It returns nil if m is
// too much to solve.
func (s *shelf) table(m material) *table {
	s.mu.Lock()
	defer s.mu.Unlock()
	var found *table
	if i := slices.IndexFunc(s.tables, func(t *table) bool { return t.covers(m) }); i >= 0 {
		found = s.tables[i]
		s.tables = slices.Delete(s.tables, i, i+1)
	} else if stages := m.stages(); stages != nil {
		found = newTable(stages)
	} else {
		return nil
	}
	s.tables = append(s.tables, found)
	for s.bytes() > s.capacity {
		s.tables = slices.Delete(s.tables, 0, 1)
	}
	return found
}

func (s *shelf) bytes() int {
	total := 0
	for _, t := range s.tables {
		total += int(unsafe.Sizeof(*t)) + bytesPerBoard*len(t.scores)
	}
	return total
}
