package g2048

import (
	"cmp"
	"slices"
	"sync"

	"github.com/gamesd/gamesd/engine"
	"github.com/gamesd/gamesd/engine/internal/search"
)

// lossCost is how much worse it is to lose than to make the tidiest push.
const lossCost cost = 40_000

// pulseInterval is about a millisecond's worth of nodes.
var pulseInterval = [...]int64{puzzle: 8000, classic: 16_000}

// An outlook is what a search has found out about one move.
type outlook struct {
	direction Direction
	pushed    board
	cost      cost          // to be expected where the search ends
	verdict   engine.Result // if it is proved
	plies     int           // to the end of the game, if the search saw it
	bound     bool          // whether the end may come sooner than that
}

// compare orders outlooks, best first: a win hurries, and a loss delays.
func (o outlook) compare(other outlook) int {
	if o.verdict == engine.Win && other.verdict == engine.Win {
		return cmp.Compare(o.plies, other.plies)
	}
	return cmp.Or(
		cmp.Compare(o.cost, other.cost),
		cmp.Compare(o.verdict, other.verdict), // a likely loss before a proved one
		cmp.Compare(other.plies, o.plies),
	)
}

// A searcher looks ever further ahead from one position. It is reused from move
// to move for the sake of its memory alone.
type searcher struct {
	root   Position
	slides *slideTable
	corner corner
	sum    int  // of the root's tiles
	tidy   cost // of the root's best push, without looking ahead
	lost   cost // what a loss counts for in a mean, and where health runs out
	meter  search.Meter
	canWin bool // whether the tiles add up to the target by the horizon

	effort   int       // of the last finished pass
	outlooks []outlook // from that pass: one for each legal move, best first

	table table
	beam  beam
}

var searchers = sync.Pool{New: func() any { return new(searcher) }}

// newSearcher returns a searcher that has judged each move of an unfinished
// position without looking ahead. Put it back in searchers afterwards.
func newSearcher(p Position, pulse engine.Pulse) *searcher {
	s := searchers.Get().(*searcher)
	*s = searcher{
		root: p, slides: slides(), corner: cornerOf(p), sum: p.board.sum(), tidy: deadEnd,
		meter:    search.NewMeter(pulse, pulseInterval[p.variant]),
		outlooks: s.outlooks[:0], table: s.table, beam: s.beam,
	}
	for d, pushed := range s.slides.pushes(p.board) {
		if p.allows(pushed) {
			s.tidy = min(s.tidy, s.corner.cost(pushed))
			s.outlooks = append(s.outlooks, s.glance(Direction(d), pushed))
		}
	}
	s.lost = s.tidy + lossCost
	slices.SortStableFunc(s.outlooks, outlook.compare)
	return s
}

// glance judges a move by the board that it leaves.
func (s *searcher) glance(d Direction, pushed board) outlook {
	o := outlook{direction: d, pushed: pushed, cost: s.corner.cost(pushed)}
	switch {
	case pushed.holds(s.root.target):
		o.cost, o.verdict, o.plies = won, engine.Win, 1
	case pushed.empty() == 0:
		o.cost, o.verdict, o.plies = deadEnd, engine.Loss, 1
	}
	return o
}

// deepenUntil makes ever deeper passes until it has done enough, there is nothing
// more to gain, or the pulse fails.
func (s *searcher) deepenUntil(enough func() bool) {
	for s.meter.Err() == nil && s.open() > 0 && !s.exhausted() && !enough() {
		s.deepen()
	}
}

// deepen makes one more pass over the moves that are still open. A pass that the
// pulse cuts short changes no outlook.
func (s *searcher) deepen() {
	var next [directions]outlook
	outlooks := append(next[:0], s.outlooks...)
	if s.root.variant == puzzle {
		s.beamPass(outlooks, s.effort+1)
	} else {
		s.expectimaxPass(outlooks, s.effort+1)
	}
	if s.meter.Err() != nil {
		return
	}
	s.effort++
	copy(s.outlooks, outlooks)
	slices.SortStableFunc(s.outlooks, outlook.compare)
}

// exhausted reports whether another pass would outgrow the searcher's memory.
func (s *searcher) exhausted() bool {
	if s.root.variant == puzzle {
		return s.effort == maxBeamEffort
	}
	return s.effort == maxHorizon || s.meter.Nodes() > maxExpectimaxNodes
}

// open counts the moves without a verdict.
func (s *searcher) open() int {
	count := 0
	for _, o := range s.outlooks {
		if o.verdict == 0 {
			count++
		}
	}
	return count
}
