package alak

import (
	"math/rand/v2"

	"github.com/gamesd/gamesd/engine"
	"github.com/gamesd/gamesd/engine/internal/search"
)

// The budgets, in nodes. A node is a board that the search reaches beyond the
// mover's own move, so easy looks no further than that move.
const (
	easyNodes     = 0
	mediumNodes   = 100
	hardNodes     = 2_000
	bestNodes     = 4_000_000 // only where there is too much to solve
	analysisNodes = 200_000_000
)

func (game) Machine(level engine.Level) engine.Machine {
	switch level {
	case engine.Easy:
		return strategy{nodeBudget: easyNodes}.choose
	case engine.Medium:
		return strategy{nodeBudget: mediumNodes}.choose
	case engine.Hard:
		return strategy{nodeBudget: hardNodes}.choose
	case engine.Best:
		return strategy{nodeBudget: bestNodes, cache: &sharedCache}.choose
	}
	return search.Random
}

func (game) Analyze(line engine.Line, yield engine.Yield) []engine.Evaluation {
	return strategy{nodeBudget: analysisNodes, cache: &sharedCache}.analyze(line, yield)
}

// A strategy is how a level scores moves. With a cache it uses a tablebase
// wherever the board is small enough to solve. Otherwise it searches within its
// node budget.
type strategy struct {
	nodeBudget int64
	cache      *tablebaseCache
}

func (s strategy) choose(line engine.Line, rng *rand.Rand, yield engine.Yield) (engine.Move, error) {
	counter := search.NewNodeCounter(yield, yieldInterval)
	rootMoves := s.scoreMoves(line, &counter, true)
	if err := counter.Err(); err != nil {
		return nil, err
	}
	ties := 1
	for ties < len(rootMoves) && compareRootMoves(rootMoves[0], rootMoves[ties]) == 0 {
		ties++
	}
	return rootMoves[rng.IntN(ties)].move, nil
}

func (s strategy) analyze(line engine.Line, yield engine.Yield) []engine.Evaluation {
	counter := search.NewNodeCounter(yield, yieldInterval)
	rootMoves := s.scoreMoves(line, &counter, false)
	evaluations := make([]engine.Evaluation, len(rootMoves))
	for i, r := range rootMoves {
		evaluations[i] = r.evaluation()
		evaluations[i].Consequence = line.Position().(Position).consequence(r.move.bitMove())
	}
	return evaluations
}

// scoreMoves returns every legal move with its score, best first, even if the
// counter stops the search. With onlyBest, only the best moves' scores are
// accurate.
func (s strategy) scoreMoves(line engine.Line, counter *search.NodeCounter, onlyBest bool) []rootMove {
	h := historyOf(line)
	rootMoves, m := h.rootMoves(), h.current.board.material()
	var solution *tablebase
	if s.cache != nil {
		solution = s.cache.get(m)
	}
	switch {
	case solution == nil:
		newSearcher(h, counter, s.nodeBudget).deepen(rootMoves, onlyBest)
	case solution.solve(m, counter):
		solution.lookUp(rootMoves, h)
	default:
		// A partly solved tablebase is of no use, so fall back on a search that is
		// too short to need stopping.
		unstoppable := search.NewNodeCounter(func() error { return nil }, yieldInterval)
		newSearcher(h, &unstoppable, yieldInterval).deepen(rootMoves, onlyBest)
	}
	return rootMoves
}
