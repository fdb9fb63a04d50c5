package alak

import (
	"slices"
	"sync"
	"unsafe"
)

const (
	// A board's score takes two bytes, and one more while it is being computed.
	bytesPerBoard = 3

	// maxTablebaseBoards keeps solving to about a second. It also keeps a
	// tablebase within engine.SearchMemory, since a search may still use one that
	// the cache has evicted.
	maxTablebaseBoards = 4_000_000

	cacheBytes = 24 << 20
)

// A tablebaseCache is an LRU cache of tablebases, the tables of every board's
// exact score. Its contents affect how long a search takes, never the result. It
// is safe for concurrent use.
type tablebaseCache struct {
	capacity int // in bytes

	mu     sync.Mutex
	tables []*tablebase // the least recently used first
}

// sharedCache serves every machine and analysis in the process.
var sharedCache = tablebaseCache{capacity: cacheBytes}

// get returns a tablebase that covers m, which may not be solved yet. It returns
// nil if m has too many boards to solve.
func (c *tablebaseCache) get(m material) *tablebase {
	c.mu.Lock()
	defer c.mu.Unlock()
	var found *tablebase
	if i := slices.IndexFunc(c.tables, func(t *tablebase) bool { return t.covers(m) }); i >= 0 {
		found = c.tables[i]
		c.tables = slices.Delete(c.tables, i, i+1)
	} else if stages := m.stages(); stages != nil {
		found = newTablebase(stages)
	} else {
		return nil
	}
	c.tables = append(c.tables, found)
	for c.bytes() > c.capacity {
		c.tables = slices.Delete(c.tables, 0, 1)
	}
	return found
}

func (c *tablebaseCache) bytes() int {
	total := 0
	for _, t := range c.tables {
		total += int(unsafe.Sizeof(*t)) + bytesPerBoard*len(t.scores)
	}
	return total
}
