package simdisk

import (
	"maps"
	"math/rand/v2"
	"slices"
)

// sectorSize is far below a real disk's, so that even small writes are torn.
const sectorSize = 16

// A node is a file or a directory: as programs see it, as it is on the disk,
// and the changes that lead from one to the other.
type node struct {
	cached, durable contents
	unsynced        []func(*contents)
}

type contents struct {
	data    []byte
	entries map[string]*node // nil for a file
}

func newDir() *node {
	return &node{cached: contents{entries: map[string]*node{}}, durable: contents{entries: map[string]*node{}}}
}

func (n *node) isDir() bool { return n.cached.entries != nil }

// edit makes a change that reaches the disk whole or not at all.
func (n *node) edit(change func(*contents)) {
	change(&n.cached)
	n.unsynced = append(n.unsynced, change)
}

func (n *node) write(data []byte, offset int) {
	for data = slices.Clone(data); len(data) > 0; {
		piece, at := data[:min(len(data), sectorSize-offset%sectorSize)], offset
		n.edit(func(c *contents) {
			c.resize(max(len(c.data), at+len(piece)))
			copy(c.data[at:], piece)
		})
		data, offset = data[len(piece):], offset+len(piece)
	}
}

func (c *contents) resize(size int) {
	kept := min(size, len(c.data))
	c.data = append(c.data[:kept], make([]byte, size-kept)...)
}

func (n *node) flush() {
	for _, change := range n.unsynced {
		change(&n.durable)
	}
	n.unsynced = nil
}

// flushSome writes none of the changes, all, the first few or any few, and
// forgets the others.
func (n *node) flushSome(rng *rand.Rand) {
	switch rng.IntN(4) {
	case 0:
		n.unsynced = nil
	case 1:
		n.unsynced = n.unsynced[:rng.IntN(len(n.unsynced)+1)]
	case 2:
		n.unsynced = slices.DeleteFunc(n.unsynced, func(func(*contents)) bool { return rng.IntN(3) == 0 })
	}
	n.flush()
}

func (n *node) losePower(rng *rand.Rand) {
	n.flushSome(rng)
	n.cached = contents{slices.Clone(n.durable.data), maps.Clone(n.durable.entries)}
	for _, name := range n.names() {
		n.cached.entries[name].losePower(rng)
	}
}

func (n *node) names() []string { return slices.Sorted(maps.Keys(n.cached.entries)) }
