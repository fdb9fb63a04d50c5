// Package search holds the search code that all games share.
package search

import "github.com/gamesd/gamesd/engine"

// A NodeCounter counts the nodes that a search visits, and at a fixed interval
// calls the [engine.Yield] through which the caller pauses or stops the search.
type NodeCounter struct {
	yield            engine.Yield
	interval         int64
	nodes, nextYield int64
	err              error
}

// NewNodeCounter returns a counter that calls yield every interval nodes. That
// many nodes should take about a millisecond.
func NewNodeCounter(yield engine.Yield, interval int64) NodeCounter {
	return NodeCounter{yield: yield, interval: interval, nextYield: interval}
}

// Add counts nodes, and reports whether the search may continue. Once it has
// returned false it always does.
func (c *NodeCounter) Add(nodes int64) bool {
	c.nodes += nodes
	return c.nodes < c.nextYield || c.callYield()
}

func (c *NodeCounter) callYield() bool {
	if c.err == nil {
		c.err = c.yield()
	}
	if c.err != nil {
		return false
	}
	c.nextYield = c.nodes + c.interval
	return true
}

// Nodes returns the count so far.
func (c *NodeCounter) Nodes() int64 { return c.nodes }

// Err returns the error with which the yield stopped the search, if it has.
func (c *NodeCounter) Err() error { return c.err }
