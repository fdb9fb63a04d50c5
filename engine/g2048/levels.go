package g2048

import (
	"math/rand/v2"

	"github.com/gamesd/gamesd/engine"
	"github.com/gamesd/gamesd/engine/internal/search"
)

func (v variant) Machine(level engine.Level) engine.Machine {
	switch level {
	case engine.Random:
		return search.Random
	case engine.Easy:
		return greedy
	}
	return budgets[v][level].choose
}

// greedy takes the most points that it can get now. Among equals it pushes up
// or left if it can, as a beginner does.
func greedy(line engine.Line, _ *rand.Rand, _ engine.Pulse) (engine.Move, error) {
	p := line.Position().(Position)
	pushes := slides().pushes(p.board)
	choice, most := Up, -1
	for _, d := range [...]Direction{Up, Left, Right, Down} {
		if points := pushes[d].mergePoints(); p.allows(pushes[d]) && points > most {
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

const largeTile = 64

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

func (b budget) nodes(p Position) int64 {
	large := 0
	for cell := range cells {
		if p.board.at(cell).tile() >= largeTile {
			large++
		}
	}
	return b[min(large, len(b)-1)]
}

func (b budget) choose(line engine.Line, _ *rand.Rand, pulse engine.Pulse) (engine.Move, error) {
	p := line.Position().(Position)
	s := newSearcher(p, pulse)
	defer searcherPool.Put(s)
	nodes := b.nodes(p)
	s.deepenUntil(func() bool { return s.decided() || s.counter.Nodes() >= nodes })
	if err := s.counter.Err(); err != nil {
		return nil, err
	}
	return s.rootMoves[0].direction, nil
}

// decided reports whether one move is known to win, or is the only one left.
func (s *searcher) decided() bool { return s.rootMoves[0].verdict == engine.Win || s.unproved() <= 1 }
