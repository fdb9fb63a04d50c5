package diamantes

import "slices"

const (
	// Taking a single cell uses up this much depth, and taking a group one. Groups of three or
	// more are taken at any depth.
	singleDepth = 3

	maxLimitedDepth = 30
	// maxDeficit is the most by which a mover is assumed to fall behind, past a search's root.
	maxDeficit = 3
	// unbounded exceeds any margin that the search deals in, and fits the transposition table.
	unbounded = 100
)

// A limitedSearch estimates the margin where the solver cannot prove it, by null-window
// alpha-beta searches to a limited depth. At that depth it supposes that no group of three
// will arise, for then the margin is all but known (see [solver.bounds]). With an odd number
// of cells it is 1. With an even number it is 2 if the mover gets the last pair, and else 0.
// While pairs are left, 1 stands for either.
type limitedSearch struct {
	*solver     // for its board, table, buffers and budget
	ply     int // from the root
}

func (w *workspace) newLimitedSearch() limitedSearch { return limitedSearch{solver: w.newSolver()} }

// best returns the moves that tie for the best margin at the greatest depth that the nodes
// allow, or all if they allow none. The result reuses the storage of moves.
func (l limitedSearch) best(moves []move, nodes int64) []move {
	l.setBudget(nodes)
	var worse [maxCandidates]bool
	for margin, depth := 1, 0; depth <= maxLimitedDepth; depth++ {
		reached := func(goal int) bool {
			return slices.ContainsFunc(moves, func(m move) bool { return l.achieves(m, goal, depth) })
		}
		for !reached(margin) && !l.aborted() {
			margin--
		}
		for reached(margin+1) && !l.aborted() {
			margin++
		}
		var next [maxCandidates]bool
		for i, m := range moves {
			next[i] = !l.achieves(m, margin, depth)
		}
		if l.aborted() {
			break
		}
		if slices.Contains(next[:len(moves)], false) { // a line that was cut at maxPlies can make passes disagree
			worse = next
		}
	}
	kept := moves[:0]
	for i, m := range moves {
		if !worse[i] {
			kept = append(kept, m)
		}
	}
	return kept
}

// achieves reports whether a move gains a margin of at least goal, with depth left after it.
func (l limitedSearch) achieves(m move, goal, depth int) bool {
	if l.aborted() {
		return true // ends the search soonest; its result is thrown away
	}
	l.counter.Add(2 * l.board.cost())
	l.board.play(m.coord)
	l.ply++
	refuted := l.reaches(int(m.gain)-goal+1, max(depth, 0))
	l.board.undo(1)
	return !refuted
}

// reaches reports whether any move achieves the goal.
func (l limitedSearch) reaches(goal, depth int) bool {
	switch gain := l.board.bestGain(); {
	case gain == 0, gain == 1 && depth < singleDepth:
		return goal <= l.board.left()%2
	case gain == 2 && depth == 0, l.ply == maxPlies:
		return goal <= estimateMargin(gain)
	case gain == 2 && depth < singleDepth && goal <= 0: // by a top cell, which is not searched
		return true
	case goal <= -maxDeficit:
		return true
	}
	key := mix(l.board.key(), uint64(depth))
	low, high := l.table.probe(key, unbounded)
	if goal <= low || goal > high {
		return goal <= low
	}
	reached := l.searchMoves(goal, depth)
	switch {
	case l.aborted():
	case reached:
		l.table.store(key, depth, goal, high)
	default:
		l.table.store(key, depth, low, goal-1)
	}
	return reached
}

func (l limitedSearch) searchMoves(goal, depth int) bool {
	leastGain := 1
	switch {
	case depth == 0:
		leastGain = 3
	case depth < singleDepth:
		leastGain = 2
	}
	for _, m := range l.board.moves(l.moves[l.ply][:], leastGain) {
		used := 1
		if m.gain == 1 {
			used = singleDepth
		}
		if l.achieves(m, goal, depth-used) {
			return true
		}
	}
	return false
}
