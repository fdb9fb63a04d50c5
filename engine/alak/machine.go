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
		return thinker{nodes: easyNodes}.choose
	case engine.Medium:
		return thinker{nodes: mediumNodes}.choose
	case engine.Hard:
		return thinker{nodes: hardNodes}.choose
	case engine.Best:
		return thinker{nodes: bestNodes, shelf: &sharedShelf}.choose
	}
	return search.Random
}

func (game) Analyze(line engine.Line, pulse engine.Pulse) []engine.Evaluation {
	return thinker{nodes: analysisNodes, shelf: &sharedShelf}.analyze(line, pulse)
}

// A thinker solves what its shelf can hold, if it has one, and searches the
// rest within a budget.
type thinker struct {
	nodes int64
	shelf *shelf
}

func (t thinker) choose(line engine.Line, rng *rand.Rand, pulse engine.Pulse) (engine.Move, error) {
	meter := search.NewMeter(pulse, pulseNodes)
	choices := t.rank(line, &meter, true)
	if err := meter.Err(); err != nil {
		return nil, err
	}
	equals := 1
	for equals < len(choices) && preference(choices[0], choices[equals]) == 0 {
		equals++
	}
	return choices[rng.IntN(equals)].move, nil
}

func (t thinker) analyze(line engine.Line, pulse engine.Pulse) []engine.Evaluation {
	meter := search.NewMeter(pulse, pulseNodes)
	choices := t.rank(line, &meter, false)
	evaluations := make([]engine.Evaluation, len(choices))
	for i, c := range choices {
		evaluations[i] = c.evaluation()
	}
	return evaluations
}

// rank returns the scored moves, best first, even if the meter stops it.
func (t thinker) rank(line engine.Line, meter *search.Meter, onlyBest bool) []choice {
	h := historyOf(line)
	choices, m := h.choices(), h.now.board.material()
	var solution *table
	if t.shelf != nil {
		solution = t.shelf.table(m)
	}
	switch {
	case solution == nil:
		newSearcher(h, meter, t.nodes).deepen(choices, onlyBest)
	case solution.solve(m, meter):
		solution.lookUp(choices, h)
	default:
		// A table that is half solved says nothing, so take a glance, which is
		// too short to need a pulse.
		glance := search.NewMeter(func() error { return nil }, pulseNodes)
		newSearcher(h, &glance, pulseNodes).deepen(choices, onlyBest)
	}
	return choices
}
