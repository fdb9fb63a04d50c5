package g2048

import (
	"slices"

	"github.com/gamesd/gamesd/engine"
)

// The puzzle has no randomness, so it uses beam search: at each depth, only the
// boards of lowest cost are kept. Each pass doubles the beam's width and adds to
// its depth.
const maxBeamPasses = 14

// A beam is the memory of a beam search.
type beam struct{ kept, next []candidate }

// A candidate is a board with its new tile, and its cost before that tile.
type candidate struct {
	board board
	cost  cost
}

// beamPass updates each unproved move from a beam search of its own.
func (s *searcher) beamPass(rootMoves []rootMove, pass int) {
	width, depth := 1<<pass, 8*pass-6
	s.setCanWin(depth)
	for i := range rootMoves {
		if rootMoves[i].verdict == 0 {
			s.beamSearch(&rootMoves[i], width, depth)
		}
	}
}

// beamSearch searches depth moves beyond m, and updates m. A win that it finds
// is proved, but running out of boards proves a loss only if none was pruned.
func (s *searcher) beamSearch(m *rootMove, width, depth int) {
	s.beam.kept = append(s.beam.kept[:0], candidate{board: withPuzzleSpawn(m.pushed)})
	m.pliesIsBound = false
	for m.plies = 2; m.plies <= depth+1; m.plies++ {
		if s.expandBeam() {
			m.cost, m.verdict = winCost, engine.Win
			return
		}
		if len(s.beam.next) == 0 {
			m.cost = infiniteCost
			if !m.pliesIsBound {
				m.verdict = engine.Loss
			}
			return
		}
		m.pliesIsBound = m.pliesIsBound || len(s.beam.next) > width
		s.beam.kept, s.beam.next = selectCheapest(s.beam.next, width), s.beam.kept
	}
	m.cost, m.plies = selectCheapest(s.beam.kept, 1)[0].cost, 0
}

// expandBeam fills beam.next with the successors of beam.kept, unless one of
// them wins, which it reports. It leaves beam.next empty if the yield stops the
// search.
func (s *searcher) expandBeam() (wins bool) {
	most := int(directions) * len(s.beam.kept)
	s.table.reset(2 * most)
	next, count := slices.Grow(s.beam.next[:0], most)[:most], 0
	var n node
	for _, c := range s.beam.kept {
		if !s.counter.Add(1) {
			count = 0
			break
		}
		if s.expand(&n, c.board); s.wins(&n) {
			return true
		}
		for d := range directions {
			if n.pushed[d].Empty() != 0 {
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
	return pushed.With(s.cell, s.rank)
}

// selectCheapest moves the count cheapest candidates to the front, in no order,
// and returns them. It is quickselect, which takes linear time on average.
func selectCheapest(all []candidate, count int) []candidate {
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
// counts them. Swapping every time is faster than an unpredictable branch.
func partition(all []candidate, limit cost) int {
	count := 0
	for i, c := range all {
		all[i], all[count] = all[count], c
		count += int(uint32(c.cost-limit) >> 31)
	}
	return count
}
