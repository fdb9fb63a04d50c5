package g2048

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"github.com/gamesd/gamesd/engine"
)

const (
	valueUnit = "the chance, in percent, that a casual player survives the next 60 moves, or wins"
	wonValue  = 100

	// tolerance is in percentage points. Values are already cleared of sampling noise, so
	// it only keeps slips that hardly matter out of a review.
	tolerance = 4

	// The value that a move gives up is reduced by so many standard errors.
	standardErrors = 2

	// A move that costs less than this more than the best is as good for a good player,
	// whatever a casual one makes of it.
	negligibleCost cost = 300
)

// Analyze orders the moves by the search, and values them by playouts. The two share the time evenly.
func (variant) Analyze(line engine.Line, yield engine.Yield) []engine.Evaluation {
	s := newSearcher(line.Position().(Position), yield)
	defer searcherPool.Put(s)
	playouts, bestNodes := newPlayouts(s), s.root.bestBudget().nodes(s.root)
	byPolicy, inPolicy := s.root.policyMove()
	bySearch, reachedBudget := Direction(0), false
	s.deepenUntil(func() bool {
		if !reachedBudget {
			bySearch, reachedBudget = s.rootMoves[0].direction, s.nodes() >= bestNodes
		}
		playouts.runUntil(s.nodes())
		return s.counter.Err() != nil
	})
	// What level best would play costs a good player nothing, unless that is proved. The
	// policy knows more than the search does; a shorter search may not.
	switch {
	case inPolicy:
		s.promote(byPolicy, 0)
	case reachedBudget:
		if s.promote(bySearch, 1); s.rootMoves[0].verdict == 0 {
			playouts.samples[bySearch] = playouts.samples[s.rootMoves[0].direction]
		}
	}
	return s.evaluations(playouts.samples)
}

// promote moves a root move up to a place, unless it or the best move is proved.
func (s *searcher) promote(d Direction, place int) {
	i := slices.IndexFunc(s.rootMoves, func(m rootMove) bool { return m.direction == d })
	if m := s.rootMoves[i]; i > place && m.verdict == 0 && s.rootMoves[0].verdict == 0 {
		copy(s.rootMoves[place+1:], s.rootMoves[place:i])
		s.rootMoves[place] = m
	}
}

// evaluations gives no move a higher value than one that the search prefers. So a move
// gives up value only where both the search and the playouts find it clearly worse.
func (s *searcher) evaluations(samples [directions]sample) []engine.Evaluation {
	evaluations := make([]engine.Evaluation, len(s.rootMoves))
	var first *rootMove // the best move that is not proved
	ceiling := wonValue - 1.0
	for i, m := range s.rootMoves {
		e := &evaluations[i]
		if *e = provedEvaluation(m); !e.Exact {
			first = cmp.Or(first, &m)
			chance := samples[first.direction].mean()
			if m.cost-first.cost >= negligibleCost {
				chance -= samples[first.direction].leadOver(samples[m.direction], standardErrors)
			}
			ceiling = max(1, min(ceiling, math.Round(10*wonValue*chance)/10))
			e.Value, e.Summary = ceiling, fmt.Sprintf("%.0f%% to survive", ceiling)
		}
		e.Move, e.Consequence = m.direction, s.root.consequence(m.pushed)
		if best := &evaluations[0]; e.Value < best.Value || e.Consequence.Risk > best.Consequence.Risk {
			e.Drawback = s.root.drawback(m.pushed, s.rootMoves[0].pushed)
			if best.Verdict == engine.Win && e.Drawback.Kind != engine.RisksLoss {
				e.Drawback = engine.Drawback{Kind: engine.MissesWin, Summary: "passes up a sure win"}
			}
		}
	}
	return evaluations
}

// provedEvaluation returns the zero value for a move that has no verdict.
func provedEvaluation(m rootMove) engine.Evaluation {
	if m.verdict == 0 {
		return engine.Evaluation{}
	}
	e, verb := engine.Evaluation{Exact: true, Verdict: m.verdict}, "loses"
	if m.verdict == engine.Win {
		e.Value, verb = wonValue, "wins"
	}
	if m.pliesIsBound {
		e.Summary = fmt.Sprintf("%s within %d", verb, m.plies)
	} else {
		e.Plies, e.Summary = m.plies, fmt.Sprintf("%s in %d", verb, m.plies)
	}
	return e
}
