package g2048

import (
	"github.com/gamesd/gamesd/engine"
	"github.com/gamesd/gamesd/engine/g2048/internal/bitboard"
)

// The classic game is searched by expectimax. Its horizon is a sum of tiles
// rather than a number of moves: a new 2 uses one step of it and a new 4 uses
// two. So the rare 4s get less work, all leaves hold about the same material,
// and a board is always the same distance from the horizon, so its entry in the
// transposition table is valid however it was reached.
const (
	maxHorizon         = 64
	maxExpectimaxNodes = 100 * maxEntries // beyond this the transposition table is too small

	// futilityMargin is the most by which searching a push is assumed to lower its
	// static cost. A push that costs this much more than the best so far is
	// pruned.
	futilityMargin cost = 3000
)

// expectimaxPass updates the unproved moves from a search to the given horizon.
func (s *searcher) expectimaxPass(rootMoves []rootMove, horizon int) {
	s.table.reset(int(s.nodes() / 4))
	s.setCanWin(horizon + 1) // the last new tile may be a 4
	for i := range rootMoves {
		m := &rootMoves[i]
		if m.verdict != 0 {
			continue
		}
		switch m.cost = s.expectedCost(m.pushed, horizon); m.cost {
		case winCost:
			m.verdict, m.plies, m.pliesIsBound = engine.Win, horizon+1, horizon > 1
		case s.lossCost:
			m.verdict, m.plies, m.pliesIsBound = engine.Loss, horizon, horizon > 1
		}
	}
}

// expectedCost is a chance node: it returns the mean cost of a pushed board over
// its possible new tiles. That is winCost or s.lossCost only if it is so for all
// of them.
func (s *searcher) expectedCost(pushed board, horizon int) cost {
	slot, known := s.table.probe(pushed)
	if known {
		return slot.cost
	}
	empty := pushed.Empty()
	count := empty.Count()
	if !s.counter.Add(int64(2 * count)) {
		return winCost // ends the search soonest; the pass is thrown away
	}
	var twos, fours int64
	for ; empty != 0; empty = empty.Rest() {
		two := board(empty & -empty)
		twos += int64(s.bestPushCost(pushed|two, horizon-1))
		fours += int64(s.bestPushCost(pushed|two<<1, horizon-2))
	}
	total := (bitboard.SpawnsPerFour-1)*twos + fours
	mean := cost(max(total/int64(bitboard.SpawnsPerFour*count), min(total, 1)))
	s.table.store(slot, pushed, mean)
	return mean
}

// bestPushCost is a decision node: it returns the cost of a board's best push.
func (s *searcher) bestPushCost(b board, horizon int) cost {
	var n node
	s.expand(&n, b)
	if s.wins(&n) {
		return winCost
	}
	up, down := excludeIf(n.pushed[Up] == b, n.cost[Up]), excludeIf(n.pushed[Down] == b, n.cost[Down])
	left, right := excludeIf(n.pushed[Left] == b, n.cost[Left]), excludeIf(n.pushed[Right] == b, n.cost[Right])
	switch least := min(up, down, left, right); {
	case least == infiniteCost:
		return s.lossCost
	case horizon <= 0:
		return min(least, s.lossCost-1)
	}
	best := s.lossCost
	for _, key := range sortByCost(up, down, left, right) {
		switch c := key >> 2; {
		case c == infiniteCost:
			return best
		case c > best+futilityMargin:
			return min(best, s.lossCost-1) // a loss is proved only if every push was tried
		}
		best = min(best, s.expectedCost(n.pushed[key&3], horizon))
	}
	return best
}

// excludeIf returns infiniteCost for a push that moves nothing, and otherwise c.
func excludeIf(unmoved bool, c cost) cost {
	if unmoved {
		return infiniteCost
	}
	return c
}

// sortByCost sorts the costs of the four pushes, without a branch to mispredict.
// Each comes back shifted up by two bits, which hold its direction.
func sortByCost(up, down, left, right cost) [directions]cost {
	a, b, c, d := up<<2|cost(Up), down<<2|cost(Down), left<<2|cost(Left), right<<2|cost(Right)
	a, b = min(a, b), max(a, b)
	c, d = min(c, d), max(c, d)
	a, c = min(a, c), max(a, c)
	b, d = min(b, d), max(b, d)
	return [directions]cost{a, min(b, c), max(b, c), d}
}
