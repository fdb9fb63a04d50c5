package g2048

import (
	"math/rand/v2"

	"github.com/gamesd/gamesd/engine"
	"github.com/gamesd/gamesd/engine/g2048/internal/bitboard"
	"github.com/gamesd/gamesd/engine/g2048/internal/policy"
	"github.com/gamesd/gamesd/engine/internal/search"
)

func (v variant) Machine(level engine.Level) engine.Machine {
	switch level {
	case engine.Random:
		return search.Random
	case engine.Easy:
		return greedy
	case engine.Best:
		return chooseBest
	}
	return budgets[v][level].choose
}

// chooseBest follows the policy where that knows the board, and searches elsewhere.
func chooseBest(line engine.Line, rng *rand.Rand, yield engine.Yield) (engine.Move, error) {
	p := line.Position().(Position)
	if d, ok := p.policyMove(); ok {
		return d, nil
	}
	return p.bestBudget().choose(line, rng, yield)
}

func (p Position) policyMove() (Direction, bool) {
	if p.variant != classic {
		return 0, false
	}
	d, ok := policy.Choose(p.board)
	return Direction(d), ok
}

// greedy takes the most points that it can get now. Among equals it pushes up
// or left if it can, as a beginner does.
func greedy(line engine.Line, _ *rand.Rand, _ engine.Yield) (engine.Move, error) {
	p := line.Position().(Position)
	pushes := bitboard.Slides().Pushes(p.board)
	choice, most := Up, -1
	for _, d := range [...]Direction{Up, Left, Right, Down} {
		if points := pushes[d].MergePoints(); p.allows(pushes[d]) && points > most {
			choice, most = d, points
		}
	}
	return choice, nil
}

// A budget is a level's node budget: the search starts another pass while it has
// used fewer nodes. It is indexed by the number of large tiles on the board, and
// its last element applies to any higher number. Large tiles occupy cells for a
// long time, and nearly every lost game has many of them.
type budget []int64

const largeRank = 6 // that of 64

var budgets = [...]map[engine.Level]budget{
	puzzle: {
		engine.Medium: {0},
		engine.Hard:   {1},
		engine.Best:   {400, 400, 400, 400, 400, 400, 1200, 4000, 25_000, 150_000},
	},
	classic: {
		engine.Medium: {0},
		engine.Hard:   {30},
		engine.Best:   {1000, 1000, 2000, 4000, 8000, 16_000, 50_000, 120_000, 250_000},
	},
}

// In the original, games are hardly ever lost before a tile of 4096. From then on best has lateBudget.
const lateRank = 12

var lateBudget = budget{12_000, 12_000, 16_000, 24_000, 40_000, 70_000, 150_000, 300_000}

func (b budget) nodes(p Position) int64 {
	return b[min(p.board.AtLeast(largeRank).Count(), len(b)-1)]
}

// bestBudget returns the budget of level best.
func (p Position) bestBudget() budget {
	if p.variant == classic && p.board.Largest() >= lateRank {
		return lateBudget
	}
	return budgets[p.variant][engine.Best]
}

func (b budget) choose(line engine.Line, _ *rand.Rand, yield engine.Yield) (engine.Move, error) {
	p := line.Position().(Position)
	s := newSearcher(p, yield)
	defer searcherPool.Put(s)
	nodes := b.nodes(p)
	s.deepenUntil(func() bool { return s.decided() || s.nodes() >= nodes })
	if err := s.counter.Err(); err != nil {
		return nil, err
	}
	return s.rootMoves[0].direction, nil
}

// decided reports whether one move is known to win, or is the only one left.
func (s *searcher) decided() bool { return s.rootMoves[0].verdict == engine.Win || s.unproved() <= 1 }
