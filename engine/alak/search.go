package alak

import (
	"math/bits"
	"slices"

	"github.com/gamesd/gamesd/engine"
	"github.com/gamesd/gamesd/engine/internal/search"
)

const (
	maxDepth   = 48
	pulseNodes = 1 << 14
	maxEntries = 1 << 18 // 4 MB
)

// A searcher looks ahead by alpha-beta with iterative deepening. It tries every
// move to the same depth, so a forced result that it finds has its true length.
type searcher struct {
	history
	meter   *search.Meter
	budget  int64 // the meter's count at which to stop
	stopped bool
	entries []entry
	rooms   [maxDepth]hopList
	killers [maxDepth]hop // by ply, the last move that refuted another
}

// An entry remembers the search of one board.
type entry struct {
	mine, theirs uint32
	low, high    score // bounds, for this ply and depth only
	ply, depth   uint8
	best         uint8 // as an index into the board's hops
}

func newSearcher(h history, meter *search.Meter, nodes int64) *searcher {
	entries := min(maxEntries, 1<<bits.Len64(uint64(nodes/16)))
	return &searcher{history: h, meter: meter, budget: meter.Nodes() + nodes, entries: make([]entry, entries)}
}

// deepen scores the choices, one ply deeper each time, and keeps the last round
// that it finishes. The first round costs no nodes, so it always does. With
// onlyBest, a choice that is not among the best just gets some lower score.
func (s *searcher) deepen(choices []choice, onlyBest bool) {
	round := slices.Clone(choices)
	for depth := 1; depth <= min(maxDepth, s.movesLeft); depth++ {
		if s.scoreAll(round, depth, onlyBest); s.stopped {
			return
		}
		slices.SortStableFunc(round, preference)
		copy(choices, round)
		if onlyBest && round[0].score.isForced() || !slices.ContainsFunc(round, func(c choice) bool { return !c.exact }) {
			return
		}
	}
}

// scoreAll scores each choice that is not yet exact, depth plies deep.
func (s *searcher) scoreAll(choices []choice, depth int, onlyBest bool) {
	floor, toTheEnd := -victory, depth == s.movesLeft
	for i := range choices {
		c := &choices[i]
		if !c.exact {
			c.score = -s.value(c.after, 1, depth-1, -victory, -floor)
			c.exact = c.score > floor && c.score.isForced()
			if toTheEnd && !c.exact {
				c.drawBy(engine.MoveLimit)
			}
		}
		if onlyBest && !toTheEnd {
			floor = max(floor, c.score-1)
		}
	}
}

// value returns the score of a board that lies ply moves ahead, looking depth
// moves further. At or beyond alpha or beta it is only a bound.
func (s *searcher) value(b board, ply, depth int, alpha, beta score) score {
	if depth == 0 || b.over() {
		return leaf(b, ply)
	}
	if quickest := winIn(ply + 1); quickest <= alpha {
		return quickest
	}
	e := s.entry(b)
	known := e.mine == b.mine && e.theirs == b.theirs
	if known && int(e.ply) == ply && int(e.depth) == depth {
		if e.low >= beta || e.low == e.high {
			return e.low
		}
		if e.high <= alpha {
			return e.high
		}
	}

	if s.spent(s.ahead(b, ply)) {
		return drawn
	}

	hops := b.hops(&s.rooms[ply])
	first := int(e.best)
	if !known {
		first = s.promising(b, hops, ply)
	}
	best, bestHop, tried := -victory, first, int64(0)
	for i := first; tried < int64(len(hops)) && best < beta && !s.stopped; i++ {
		if i == len(hops) {
			i = 0
		}
		tried++
		if v := -s.value(b.play(hops[i]), ply+1, depth-1, -beta, -max(alpha, best)); v > best {
			best, bestHop = v, i
		}
	}
	if !s.meter.Spend(tried) || s.meter.Nodes() > s.budget {
		s.stopped = true
	}

	*e = entry{b.mine, b.theirs, best, best, uint8(ply), uint8(depth), uint8(bestHop)}
	if best <= alpha {
		e.low = -victory
	} else if best >= beta {
		e.high, s.killers[ply] = victory, hops[bestHop]
	}
	return best
}

func (s *searcher) entry(b board) *entry {
	const goldenRatio = 0x9e3779b97f4a7c15
	hash := (uint64(b.mine)<<32 | uint64(b.theirs)) * goldenRatio >> 40
	return &s.entries[hash&uint64(len(s.entries)-1)]
}

// promising returns which move to try first on a board that is new: a capture,
// or else the one that last did well at this ply.
func (s *searcher) promising(b board, hops []hop, ply int) int {
	first := 0
	for i, h := range hops {
		if moved := b.slide(h); moved.enclosures()&moved.mine != 0 {
			return i
		}
		if h == s.killers[ply] {
			first = i
		}
	}
	return first
}

func leaf(b board, ply int) score {
	switch {
	case b.lost():
		return -winIn(ply)
	case b.won():
		return winIn(ply)
	}
	return b.estimate()
}
