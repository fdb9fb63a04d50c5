package g2048

import (
	"cmp"
	"slices"
	"sync"

	"github.com/gamesd/gamesd/engine"
	"github.com/gamesd/gamesd/engine/g2048/internal/bitboard"
	"github.com/gamesd/gamesd/engine/internal/search"
)

// lossPenalty is how much more a loss costs than the root's best push.
const lossPenalty cost = 40_000

// yieldInterval is about a millisecond's worth of nodes.
var yieldInterval = [...]int64{puzzle: 8000, classic: 16_000}

// A rootMove is a legal move in the position being searched, with what is known
// about it.
type rootMove struct {
	direction    Direction
	pushed       board
	cost         cost          // expected at the search's horizon
	verdict      engine.Result // if it is proved
	plies        int           // to the end of the game, if the search saw it
	pliesIsBound bool          // whether the game may end in fewer plies
}

// compare orders moves best first. It prefers a quicker win and a slower loss.
func (m rootMove) compare(other rootMove) int {
	if m.verdict == engine.Win && other.verdict == engine.Win {
		return cmp.Compare(m.plies, other.plies)
	}
	return cmp.Or(
		cmp.Compare(m.cost, other.cost),
		cmp.Compare(m.verdict, other.verdict), // a likely loss before a proved one
		cmp.Compare(other.plies, m.plies),
	)
}

// A searcher runs iterative deepening from one position: beam search in the
// puzzle, and expectimax in the classic game. Searchers are pooled only to reuse
// their memory; no result carries over.
type searcher struct {
	root         Position
	slides       *bitboard.SlideTable
	evaluator    evaluator
	sum          int  // of the root's tiles
	lossCost     cost // what a loss counts as in a mean
	counter      search.NodeCounter
	playoutNodes int64 // those of the counter that an analysis spent on playouts
	canWin       bool  // whether the tiles add up to the target by the horizon

	passes    int        // the number of complete passes
	rootMoves []rootMove // from the last complete pass: one for each legal move, best first

	table transpositionTable
	beam  beam
}

var searcherPool = sync.Pool{New: func() any { return new(searcher) }}

// newSearcher returns a searcher that has statically evaluated each move of an
// unfinished position. The caller must return it to searcherPool.
func newSearcher(p Position, yield engine.Yield) *searcher {
	s := searcherPool.Get().(*searcher)
	*s = searcher{
		root: p, slides: bitboard.Slides(), evaluator: newEvaluator(p), sum: p.board.Sum(),
		counter:   search.NewNodeCounter(yield, yieldInterval[p.variant]),
		rootMoves: s.rootMoves[:0], table: s.table, beam: s.beam,
	}
	staticCost := infiniteCost
	for d, pushed := range s.slides.Pushes(p.board) {
		if p.allows(pushed) {
			staticCost = min(staticCost, s.evaluator.cost(pushed))
			s.rootMoves = append(s.rootMoves, s.newRootMove(Direction(d), pushed))
		}
	}
	s.lossCost = staticCost + lossPenalty
	slices.SortStableFunc(s.rootMoves, rootMove.compare)
	return s
}

// newRootMove statically evaluates a move by the board that it leaves.
func (s *searcher) newRootMove(d Direction, pushed board) rootMove {
	m := rootMove{direction: d, pushed: pushed, cost: s.evaluator.cost(pushed)}
	switch {
	case pushed.Holds(s.root.target):
		m.cost, m.verdict, m.plies = winCost, engine.Win, 1
	case pushed.Empty() == 0:
		m.cost, m.verdict, m.plies = infiniteCost, engine.Loss, 1
	}
	return m
}

// deepenUntil runs deeper and deeper passes until enough returns true, every
// move is proved, the next pass would be too large, or the yield stops the
// search.
func (s *searcher) deepenUntil(enough func() bool) {
	for s.counter.Err() == nil && s.unproved() > 0 && !s.exhausted() && !enough() {
		s.deepen()
	}
}

// deepen runs one more pass over the unproved moves. If the yield stops the
// pass, its results are discarded.
func (s *searcher) deepen() {
	var next [directions]rootMove
	rootMoves := append(next[:0], s.rootMoves...)
	if s.root.variant == puzzle {
		s.beamPass(rootMoves, s.passes+1)
	} else {
		s.expectimaxPass(rootMoves, s.passes+1)
	}
	if s.counter.Err() != nil {
		return
	}
	s.passes++
	copy(s.rootMoves, rootMoves)
	slices.SortStableFunc(s.rootMoves, rootMove.compare)
}

// nodes returns how many the passes have used.
func (s *searcher) nodes() int64 { return s.counter.Nodes() - s.playoutNodes }

// exhausted reports whether another pass would outgrow the searcher's memory.
func (s *searcher) exhausted() bool {
	if s.root.variant == puzzle {
		return s.passes == maxBeamPasses
	}
	return s.passes == maxHorizon || s.nodes() > maxExpectimaxNodes
}

// unproved counts the moves without a verdict.
func (s *searcher) unproved() int {
	count := 0
	for _, m := range s.rootMoves {
		if m.verdict == 0 {
			count++
		}
	}
	return count
}
