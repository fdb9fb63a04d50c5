package g2048

import (
	"fmt"

	"github.com/gamesd/gamesd/engine"
)

// A move's value is the health of the board that the search expects after it:
// its heuristic cost, mapped to a scale from 0 (lost) to 100 (won).
const (
	valueUnit  = "board health, from 0 (lost) to 100 (won); not a probability"
	fullHealth = 100

	// The tolerances exceed the value that a strong machine's moves seem to lose
	// under the shortest analysis. The puzzle's is larger because a beam search's
	// values jump when it finds a large merge.
	puzzleTolerance  = 20
	classicTolerance = 5
)

func (variant) Analyze(line engine.Line, pulse engine.Pulse) []engine.Evaluation {
	s := newSearcher(line.Position().(Position), pulse)
	defer searcherPool.Put(s)
	s.deepenUntil(func() bool { return false })
	evaluations := make([]engine.Evaluation, len(s.rootMoves))
	for i, m := range s.rootMoves {
		evaluations[i] = s.evaluation(m)
	}
	return evaluations
}

func (s *searcher) evaluation(m rootMove) engine.Evaluation {
	e := engine.Evaluation{Move: m.direction, Exact: m.verdict != 0, Verdict: m.verdict, Consequence: consequence(s.root.board, m.pushed)}
	verb := "loses"
	switch m.verdict {
	case engine.Win:
		e.Value, verb = fullHealth, "wins"
	case engine.Loss:
	default:
		e.Value = s.health(m.cost)
		e.Summary = fmt.Sprintf("board health %.0f of %d", e.Value, fullHealth)
		return e
	}
	if m.pliesIsBound {
		e.Summary = fmt.Sprintf("%s within %d", verb, m.plies)
	} else {
		e.Plies, e.Summary = m.plies, fmt.Sprintf("%s in %d", verb, m.plies)
	}
	return e
}

// consequence describes the push that turns one board into another, before the new tile.
func consequence(before, pushed board) engine.Consequence {
	c := engine.Consequence{Gain: pushed.mergePoints() - before.mergePoints(), Summary: "merges nothing"}
	if merges := pushed.empty().count() - before.empty().count(); merges > 0 {
		c.Summary = fmt.Sprintf("merges %s for %d points", engine.Plural(merges, "pair", "pairs"), c.Gain)
	}
	return c
}

// health maps a cost linearly between that of a lost board and that of the best
// board which these tiles could form, so that it means the same early and late
// in a game. The result is a multiple of 0.1 from 1 to 99; 0 and 100 are
// reserved for proved results.
func (s *searcher) health(c cost) float64 {
	span := int64(s.lossCost - min(leastCost(s.sum), s.staticCost))
	left := min(max(int64(s.lossCost-c), 0), span)
	return float64(10+10*(fullHealth-2)*left/span) / 10
}
