package judge

import (
	"sync"
	"time"
)

// minSample is how much play it takes to say how long the rest will be.
const minSample = time.Second

// A progressMeter reports how many games are done, and how long the rest will take at each
// entrant's pace so far. It is safe for concurrent use.
type progressMeter struct {
	report          func(done, total int, left time.Duration) // may be nil
	total, parallel int

	mu    sync.Mutex
	all   pace
	paces map[*scorecard]pace // nil stands for the machines that play alone
}

// A pace is how long some games took, and how many are to come.
type pace struct {
	done, toCome int
	spent        time.Duration
}

func (p pace) after(took time.Duration) pace { return pace{p.done + 1, p.toCome - 1, p.spent + took} }

// expect adds to an entrant's games, before any is played.
func (m *progressMeter) expect(card *scorecard, games int) {
	m.paces[card] = pace{toCome: m.paces[card].toCome + games}
}

// add counts a game that took so long.
func (m *progressMeter) add(card *scorecard, took time.Duration) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.all, m.paces[card] = m.all.after(took), m.paces[card].after(took)
	var left time.Duration
	if m.all.spent >= minSample {
		for card := range m.paces {
			left += m.timeLeft(card) / time.Duration(m.parallel)
		}
	}
	if m.report != nil {
		m.report(m.all.done, m.total, left)
	}
}

func (m *progressMeter) timeLeft(card *scorecard) time.Duration {
	own := m.paces[card]
	sample := own
	if own.done == 0 {
		sample = m.all
	}
	left := sample.spent / time.Duration(sample.done) * time.Duration(own.toCome)
	switch {
	case card == nil:
		return left
	case card.playing.Err() != nil:
		return 0
	}
	return min(left, max(card.budget-own.spent, 0))
}
