package access

import "sync"

// A counter has a number for each key, and forgets those that are 0. The zero counter is
// ready for use, and safe for concurrent use.
type counter[K comparable] struct {
	mu     sync.Mutex
	counts map[K]int
}

// add returns the key's number after adding n, which may be negative.
func (c *counter[K]) add(key K, n int) int {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.counts == nil {
		c.counts = map[K]int{}
	}
	if n += c.counts[key]; n == 0 {
		delete(c.counts, key)
	} else {
		c.counts[key] = n
	}
	return n
}

func (c *counter[K]) get(key K) int {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.counts[key]
}

// take adds n until release is called, unless that would pass the limit.
func (c *counter[K]) take(key K, n, limit int) (release func(), ok bool) {
	release = func() { c.add(key, -n) }
	if c.add(key, n) > limit {
		release()
		return nil, false
	}
	return release, true
}
