package g2048

import (
	"slices"

	"github.com/gamesd/gamesd/engine"
)

// The puzzle has no chance, so it is searched by a beam: move by move, only the
// cheapest boards are kept. Each effort doubles its width and adds to its depth.
const maxBeamEffort = 14

// A beam is the memory of a beam search.
type beam struct{ kept, next []candidate }

// A candidate is a board with its new tile, and its cost before that tile.
type candidate struct {
	board board
	cost  cost
}

// beamPass updates the open outlooks, each from a beam of its own.
func (s *searcher) beamPass(outlooks []outlook, effort int) {
	width, depth := 1<<effort, 8*effort-6
	s.lookAhead(depth)
	for i := range outlooks {
		if outlooks[i].verdict == 0 {
			s.follow(&outlooks[i], width, depth)
		}
	}
}

// follow looks depth moves beyond an outlook's own. A win that it meets is
// proved, but a dead end is a proved loss only if no board was ever dropped.
func (s *searcher) follow(o *outlook, width, depth int) {
	s.beam.kept = append(s.beam.kept[:0], candidate{board: withPuzzleSpawn(o.pushed)})
	o.bound = false
	for o.plies = 2; o.plies <= depth+1; o.plies++ {
		if s.widen() {
			o.cost, o.verdict = won, engine.Win
			return
		}
		if len(s.beam.next) == 0 {
			o.cost = deadEnd
			if !o.bound {
				o.verdict = engine.Loss
			}
			return
		}
		o.bound = o.bound || len(s.beam.next) > width
		s.beam.kept, s.beam.next = cheapestOf(s.beam.next, width), s.beam.kept
	}
	o.cost, o.plies = cheapestOf(s.beam.kept, 1)[0].cost, 0
}

// widen fills the beam's next boards with all that follow the kept ones, unless
// one of them wins, which it reports. It leaves none if the pulse fails.
func (s *searcher) widen() (wins bool) {
	most := int(directions) * len(s.beam.kept)
	s.table.reset(2 * most)
	next, count := slices.Grow(s.beam.next[:0], most)[:most], 0
	var n node
	for _, c := range s.beam.kept {
		if !s.meter.Spend(1) {
			count = 0
			break
		}
		if s.expand(&n, c.board); s.wins(&n) {
			return true
		}
		for d := range directions {
			if n.pushed[d].empty() != 0 {
				b := withPuzzleSpawn(n.pushed[d])
				next[count] = candidate{b, n.cost[d]}
				count += s.table.add(b)
			}
		}
	}
	s.beam.next = next[:count]
	return false
}

func withPuzzleSpawn(pushed board) board {
	s := puzzleSpawn(pushed)
	return pushed.with(s.cell, s.rank)
}

// cheapestOf moves the count cheapest candidates to the front, in no order, and
// returns them. It is Hoare's selection, which takes linear time.
func cheapestOf(all []candidate, count int) []candidate {
	for low, high := 0, len(all); low < count && count < high; {
		pivot := all[(low+high)/2].cost
		switch split := low + partition(all[low:high], pivot); {
		case split == low: // the pivot is the least: take all that equal it
			low += partition(all[low:high], pivot+1)
		case split <= count:
			low = split
		default:
			high = split
		}
	}
	return all[:min(count, len(all))]
}

// partition moves the candidates that cost less than limit to the front, and
// counts them. Swapping every time is quicker than a branch that is a coin toss.
func partition(all []candidate, limit cost) int {
	count := 0
	for i, c := range all {
		all[i], all[count] = all[count], c
		count += int(uint32(c.cost-limit) >> 31)
	}
	return count
}
