package alak

import (
	"slices"
	"sync"

	"github.com/gamesd/gamesd/engine/internal/search"
)

// A table holds the exact score of every board in its index, found by
// retrograde analysis, a stage at a time.
//
// Whoever needs the table works on it, a slice at a time, and pulses between
// slices without the lock. So a search that is paused holds up no other, and
// the work of one that is stopped is not lost.
type table struct {
	index
	scores []score // those of solved stages never change, and need no lock

	mu     sync.Mutex
	solved int // stages
	sweep  sweep
}

// A sweep is how far the stage in hand has got. Sweep 0 scores the captures,
// whose boards are solved already. Sweep n passes the results of n plies back
// to the boards before them. A last one calls what is left a draw.
type sweep struct {
	plies   int
	longest int     // of any result so far
	done    int     // boards in this sweep
	open    []uint8 // for each board, its quiet moves that have no score yet
}

// A slice of work is about a millisecond's worth. Looking at a board costs one
// unit, and following a move from it costs moveCost.
const (
	sliceCost = 1 << 20
	moveCost  = 32
)

func newTable(stages []stage) *table {
	return &table{index: newIndex(stages), scores: make([]score, stages[len(stages)-1].end)}
}

// score returns the exact score of a finished board, or one of a solved stage.
func (t *table) score(b board) score {
	switch {
	case b.lost():
		return -victory
	case b.won():
		return victory
	}
	return t.scores[t.number(b)]
}

// solve works until m, which the table covers, is solved, and reports whether
// the meter let it get there.
func (t *table) solve(m material, meter *search.Meter) bool {
	for !t.work(m) {
		if !meter.Spend(pulseNodes) {
			return false
		}
	}
	return true
}

// work does at most one slice, and reports whether m is solved.
func (t *table) work(m material) bool {
	t.mu.Lock()
	defer t.mu.Unlock()
	needed := 1 + slices.IndexFunc(t.stages, func(s stage) bool { return s.material == m })
	for cost := 0; t.solved < needed && cost < sliceCost; {
		cost += t.advance(t.stages[t.solved])
	}
	return t.solved >= needed
}

// advance sweeps over the next few boards, and returns the cost.
func (t *table) advance(s stage) int {
	w := &t.sweep
	if w.open == nil {
		w.open = make([]uint8, s.end-s.start)
	}
	from, to := w.done, min(w.done+256, len(w.open))
	scores, open := t.scores[s.start+from:s.start+to], w.open[from:to]
	moves := 0
	switch win := winIn(w.plies); {
	case w.plies == 0:
		for i := range scores {
			moves += t.scoreCaptures(s, s.start+from+i)
		}
	case w.plies <= w.longest:
		for i, known := range scores {
			// One move makes a win; a loss needs them all.
			if known == win || known == -win && open[i] == 0 {
				moves += t.passBack(s, s.start+from+i)
			}
		}
	default:
		for i := range scores {
			if open[i] > 0 {
				scores[i] = max(scores[i], drawn)
			}
		}
		if to == len(w.open) {
			t.solved++
			*w = sweep{}
			return len(scores)
		}
	}
	if w.done = to; to == len(w.open) {
		w.plies, w.done = w.plies+1, 0
	}
	return len(scores) + moves*moveCost
}

// scoreCaptures gives a board the score of its best capture and counts its
// quiet moves. It returns how many moves it followed.
func (t *table) scoreCaptures(s stage, number int) int {
	b := t.board(s, number)
	if b.enclosures() != 0 {
		return 1
	}
	var room hopList
	hops, best := b.hops(&room), -victory
	for _, h := range hops {
		if b.slide(h).enclosures() == 0 {
			t.sweep.open[number-s.start]++
		} else {
			best = max(best, t.score(b.play(h)).earlier())
		}
	}
	t.record(number, best)
	return len(hops)
}

// passBack hands a board's final score to each board that leads to it by a quiet
// move. Such a move can be taken back by another, so those boards are one quiet
// move of the opponent's away. It returns how many moves it followed.
func (t *table) passBack(s stage, number int) int {
	b, offered := t.board(s, number).flip(), t.scores[number].earlier()
	var room hopList
	hops := b.hops(&room)
	for _, h := range hops {
		if before := b.slide(h); before.enclosures() == 0 {
			n := t.number(before)
			t.sweep.open[n-s.start]--
			t.record(n, max(t.scores[n], offered))
		}
	}
	return len(hops)
}

func (t *table) record(number int, best score) {
	t.scores[number] = best
	if best != drawn {
		t.sweep.longest = max(t.sweep.longest, best.plies())
	}
}
