package alak

import (
	"math/bits"
	"slices"

	"github.com/gamesd/gamesd/engine"
	"github.com/gamesd/gamesd/engine/internal/search"
)

const (
	maxDepth          = 48
	yieldInterval     = 1 << 14 // about a millisecond's worth of nodes
	maxTranspositions = 1 << 18 // 4 MB
)

// A searcher runs alpha-beta search with iterative deepening and a transposition
// table. It searches every move to the same depth, so a forced win or loss that
// it finds has its true length.
type searcher struct {
	history
	counter        *search.NodeCounter
	nodeLimit      int64 // the node count at which to stop
	stopped        bool
	transpositions []transposition
	buffers        [maxDepth]moveBuffer
	killers        [maxDepth]bitMove // by ply, the last move that caused a beta cutoff
}

// A transposition is an entry of the transposition table: the result of
// searching one board.
type transposition struct {
	mine, theirs uint32
	low, high    score // bounds, for this ply and depth only
	ply, depth   uint8
	best         uint8 // the best move, as an index into the board's moves
}

func newSearcher(h history, counter *search.NodeCounter, nodes int64) *searcher {
	entries := min(maxTranspositions, 1<<bits.Len64(uint64(nodes/16)))
	return &searcher{history: h, counter: counter, nodeLimit: counter.Nodes() + nodes, transpositions: make([]transposition, entries)}
}

// deepen scores and sorts rootMoves by iterative deepening, and keeps the result
// of the last complete iteration. The first iteration counts no nodes, so it
// always completes. With onlyBest, a move that is not among the best gets only
// an upper bound as its score.
func (s *searcher) deepen(rootMoves []rootMove, onlyBest bool) {
	iteration := slices.Clone(rootMoves)
	for depth := 1; depth <= min(maxDepth, s.movesLeft); depth++ {
		if s.scoreAll(iteration, depth, onlyBest); s.stopped {
			return
		}
		slices.SortStableFunc(iteration, compareRootMoves)
		copy(rootMoves, iteration)
		if onlyBest && iteration[0].score.isForced() || !slices.ContainsFunc(iteration, func(r rootMove) bool { return !r.exact }) {
			return
		}
	}
}

// scoreAll scores each move that is not yet exact, depth plies deep.
func (s *searcher) scoreAll(rootMoves []rootMove, depth int, onlyBest bool) {
	alpha, toTheEnd := -winScore, depth == s.movesLeft
	for i := range rootMoves {
		r := &rootMoves[i]
		if !r.exact {
			r.score = -s.alphaBeta(r.after, 1, depth-1, -winScore, -alpha)
			r.exact = r.score > alpha && r.score.isForced()
			if toTheEnd && !r.exact {
				r.drawBy(engine.MoveLimit)
			}
		}
		if onlyBest && !toTheEnd {
			alpha = max(alpha, r.score-1)
		}
	}
}

// alphaBeta returns the score of a board that is ply moves from the root,
// searching depth moves further. A score at or outside alpha or beta is only a
// bound.
func (s *searcher) alphaBeta(b board, ply, depth int, alpha, beta score) score {
	if depth == 0 || b.over() {
		return leafScore(b, ply)
	}
	if quickest := winIn(ply + 1); quickest <= alpha {
		return quickest
	}
	e := s.probe(b)
	known := e.mine == b.mine && e.theirs == b.theirs
	if known && int(e.ply) == ply && int(e.depth) == depth {
		if e.low >= beta || e.low == e.high {
			return e.low
		}
		if e.high <= alpha {
			return e.high
		}
	}

	if s.drawsByRepetition(s.positionAt(b, ply)) {
		return drawScore
	}

	moves := b.moves(&s.buffers[ply])
	first := int(e.best)
	if !known {
		first = s.firstMove(b, moves, ply)
	}
	best, bestIndex, tried := -winScore, first, int64(0)
	for i := first; tried < int64(len(moves)) && best < beta && !s.stopped; i++ {
		if i == len(moves) {
			i = 0
		}
		tried++
		if v := -s.alphaBeta(b.play(moves[i]), ply+1, depth-1, -beta, -max(alpha, best)); v > best {
			best, bestIndex = v, i
		}
	}
	if !s.counter.Add(tried) || s.counter.Nodes() > s.nodeLimit {
		s.stopped = true
	}

	*e = transposition{b.mine, b.theirs, best, best, uint8(ply), uint8(depth), uint8(bestIndex)}
	if best <= alpha {
		e.low = -winScore
	} else if best >= beta {
		e.high, s.killers[ply] = winScore, moves[bestIndex]
	}
	return best
}

// probe returns the transposition table's entry for b, which may hold another
// board.
func (s *searcher) probe(b board) *transposition {
	const goldenRatio = 0x9e3779b97f4a7c15
	hash := (uint64(b.mine)<<32 | uint64(b.theirs)) * goldenRatio >> 40
	return &s.transpositions[hash&uint64(len(s.transpositions)-1)]
}

// firstMove returns the index of the move to try first on a board that is not in
// the transposition table: a capture, or else this ply's killer move.
func (s *searcher) firstMove(b board, moves []bitMove, ply int) int {
	first := 0
	for i, m := range moves {
		if moved := b.movePiece(m); moved.enclosures()&moved.mine != 0 {
			return i
		}
		if m == s.killers[ply] {
			first = i
		}
	}
	return first
}

func leafScore(b board, ply int) score {
	switch {
	case b.lost():
		return -winIn(ply)
	case b.won():
		return winIn(ply)
	}
	return b.estimate()
}
