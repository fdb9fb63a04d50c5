package g2048

import (
	"fmt"

	"github.com/gamesd/gamesd/engine"
)

// A move's value is the health of the board that the search expects after it.
const (
	valueUnit  = "board health, from 0 (lost) to 100 (won); not a probability"
	fullHealth = 100

	// The tolerances lie above what the shortest analysis holds against the moves
	// of a good machine. A beam's values jump when it finds a large merge.
	puzzleTolerance  = 20
	classicTolerance = 5
)

func (variant) Analyze(line engine.Line, pulse engine.Pulse) []engine.Evaluation {
	s := newSearcher(line.Position().(Position), pulse)
	defer searchers.Put(s)
	s.deepenUntil(func() bool { return false })
	evaluations := make([]engine.Evaluation, len(s.outlooks))
	for i, o := range s.outlooks {
		evaluations[i] = s.evaluation(o)
	}
	return evaluations
}

func (s *searcher) evaluation(o outlook) engine.Evaluation {
	e := engine.Evaluation{Move: o.direction, Exact: o.verdict != 0, Verdict: o.verdict}
	verb := "loses"
	switch o.verdict {
	case engine.Win:
		e.Value, verb = fullHealth, "wins"
	case engine.Loss:
	default:
		e.Value = s.health(o.cost)
		e.Summary = fmt.Sprintf("board health %.0f of %d", e.Value, fullHealth)
		return e
	}
	if o.bound {
		e.Summary = fmt.Sprintf("%s within %d", verb, o.plies)
	} else {
		e.Plies, e.Summary = o.plies, fmt.Sprintf("%s in %d", verb, o.plies)
	}
	return e
}

// health places a cost between that of a lost board and that of the tidiest
// board which these tiles could make, so that it means the same early and late
// in a game. It is in tenths, and leaves both ends to what is proved.
func (s *searcher) health(c cost) float64 {
	span := int64(s.lost - min(leastCost(s.sum), s.tidy))
	left := min(max(int64(s.lost-c), 0), span)
	return float64(10+10*(fullHealth-2)*left/span) / 10
}
