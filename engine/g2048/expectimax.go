package g2048

import "github.com/gamesd/gamesd/engine"

// The classic game is searched by expectimax. Its horizon is a sum of tiles
// rather than a number of moves: a new 2 uses one step of it and a new 4 uses
// two. So the rare 4s get less work, all leaves hold about the same material,
// and a board is always the same distance from the horizon, which lets the
// table answer for it however it was reached.
const (
	maxHorizon         = 64
	maxExpectimaxNodes = 100 * maxEntries // beyond this the table is overrun

	// futility is the most that a push can hope to gain by being searched. One
	// that looks worse than the best so far by more than this is left out.
	futility cost = 1000
)

// expectimaxPass updates the open outlooks from a search to the given horizon.
func (s *searcher) expectimaxPass(outlooks []outlook, horizon int) {
	s.table.reset(int(s.meter.Nodes() / 4))
	s.lookAhead(horizon + 1) // the last new tile may be a 4
	for i := range outlooks {
		o := &outlooks[i]
		if o.verdict != 0 {
			continue
		}
		switch o.cost = s.expected(o.pushed, horizon); o.cost {
		case won:
			o.verdict, o.plies, o.bound = engine.Win, horizon+1, horizon > 1
		case s.lost:
			o.verdict, o.plies, o.bound = engine.Loss, horizon, horizon > 1
		}
	}
}

// expected returns the mean cost of a pushed board over its new tiles. It is
// won or s.lost only if that is so for all of them.
func (s *searcher) expected(pushed board, horizon int) cost {
	place, known := s.table.find(pushed)
	if known {
		return place.cost
	}
	empty := pushed.empty()
	count := empty.count()
	if !s.meter.Spend(int64(2 * count)) {
		return won // ends the search soonest; the pass is thrown away
	}
	var twos, fours int64
	for ; empty != 0; empty = empty.rest() {
		two := board(empty & -empty)
		twos += int64(s.cheapest(pushed|two, horizon-1))
		fours += int64(s.cheapest(pushed|two<<1, horizon-2))
	}
	total := (fourOdds-1)*twos + fours
	mean := cost(max(total/int64(fourOdds*count), min(total, 1)))
	s.table.store(place, pushed, mean)
	return mean
}

// cheapest returns the cost of a board's best push.
func (s *searcher) cheapest(b board, horizon int) cost {
	var n node
	s.expand(&n, b)
	if s.wins(&n) {
		return won
	}
	up, down := unless(n.pushed[Up] == b, n.cost[Up]), unless(n.pushed[Down] == b, n.cost[Down])
	left, right := unless(n.pushed[Left] == b, n.cost[Left]), unless(n.pushed[Right] == b, n.cost[Right])
	switch least := min(up, down, left, right); {
	case least == deadEnd:
		return s.lost
	case horizon <= 0:
		return min(least, s.lost-1)
	}
	best := s.lost
	for _, key := range ranked(up, down, left, right) {
		switch c := key >> 2; {
		case c == deadEnd:
			return best
		case c > best+futility:
			return min(best, s.lost-1) // a loss is proved only if every push was tried
		}
		best = min(best, s.expected(n.pushed[key&3], horizon))
	}
	return best
}

// unless rules out a push that moves nothing.
func unless(unmoved bool, c cost) cost {
	if unmoved {
		return deadEnd
	}
	return c
}

// ranked sorts the costs of the four pushes, without a branch to mispredict.
// Each comes back shifted up by two bits, which hold its direction.
func ranked(up, down, left, right cost) [directions]cost {
	a, b, c, d := up<<2|cost(Up), down<<2|cost(Down), left<<2|cost(Left), right<<2|cost(Right)
	a, b = min(a, b), max(a, b)
	c, d = min(c, d), max(c, d)
	a, c = min(a, c), max(a, c)
	b, d = min(b, d), max(b, d)
	return [directions]cost{a, min(b, c), max(b, c), d}
}
