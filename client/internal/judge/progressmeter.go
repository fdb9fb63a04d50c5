package judge

import (
	"sync"
	"time"
)

// minSample is how much play it takes to say how long the rest will be.
const minSample = 2 * time.Second

// A progressMeter reports how many games are done, and how long the rest will take at the pace so
// far. It is safe for concurrent use.
type progressMeter struct {
	report          func(done, total int, left time.Duration) // may be nil
	total, parallel int

	mu    sync.Mutex
	done  int
	spent time.Duration
}

// add counts a game that took so long.
func (m *progressMeter) add(took time.Duration) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.done++
	m.spent += took
	var left time.Duration
	if m.spent >= minSample {
		left = m.spent / time.Duration(m.done*m.parallel) * time.Duration(m.total-m.done)
	}
	if m.report != nil {
		m.report(m.done, m.total, left)
	}
}
