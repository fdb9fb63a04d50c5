// Package search holds what the games' machines share.
package search

import "github.com/gamesd/gamesd/engine"

// A Meter counts a search's nodes and calls its pulse at a fixed interval.
type Meter struct {
	pulse       engine.Pulse
	interval    int64
	nodes, next int64
	err         error
}

// NewMeter returns a Meter that pulses once in interval nodes, which should
// take about a millisecond.
func NewMeter(pulse engine.Pulse, interval int64) Meter {
	return Meter{pulse: pulse, interval: interval, next: interval}
}

// Spend counts nodes, and reports whether the search may go on. Once it has
// said no it always does.
func (m *Meter) Spend(nodes int64) bool {
	m.nodes += nodes
	return m.nodes < m.next || m.beat()
}

func (m *Meter) beat() bool {
	if m.err == nil {
		m.err = m.pulse()
	}
	if m.err != nil {
		return false
	}
	m.next = m.nodes + m.interval
	return true
}

// Nodes returns the count so far.
func (m *Meter) Nodes() int64 { return m.nodes }

// Err returns the error with which the pulse stopped the search, if it has.
func (m *Meter) Err() error { return m.err }
