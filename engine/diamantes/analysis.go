package diamantes

import (
	"cmp"
	"math"
	"slices"
	"strconv"

	"github.com/gamesd/gamesd/engine"
)

// An analysis runs in rounds, since it does not know when it will be stopped.
// Each round gives the tree search twice the nodes of the last, and the solver
// solverShare times as many as the tree search.
const (
	firstRound  = yieldInterval / 8
	lastRound   = firstRound << 14
	solverShare = 4
)

// analysisSolverCells is the most cells on which an analysis runs the solver;
// see solvable.
const analysisSolverCells = 42

// staticWeight is how many simulations a move's staticValue counts as.
const staticWeight = 8

// An analysis evaluates the moves of one position. Its margins are the mover's
// points minus the opponent's in the rest of the game, without the points
// already scored.
type analysis struct {
	*workspace
	moves      []move // every legal move, ordered
	candidates []move // the first moves, without duplicates
	sampled    []node // each candidate's node in the tree
	proved     []int  // the exact margins of the first candidates
}

func (game) Analyze(line engine.Line, yield engine.Yield) []engine.Evaluation {
	p := line.Position().(Position)
	a := analysis{workspace: acquireWorkspace(p, yield)}
	defer a.release()
	a.moves = a.orderedMoves()
	a.candidates = dedupe(a.moves, a.workspace.candidates[:])
	a.run()
	return a.evaluations(p)
}

func (a *analysis) run() {
	t := a.newTree(treeParams{}, 0)
	a.sampled = t.reset(a.candidates)
	var s *solver
	if solvable(a.board, analysisSolverCells) {
		s = a.newSolver()
	}
	for nodes := int64(firstRound); nodes <= lastRound && a.counter.Err() == nil && len(a.proved) < len(a.candidates); nodes *= 2 {
		a.sample(t, nodes)
		if s != nil {
			a.prove(s, solverShare*nodes)
		}
	}
}

// sample runs the same number of simulations for each unproved candidate, which
// makes their means comparable.
func (a *analysis) sample(t *tree, nodes int64) {
	for end := a.counter.Nodes() + nodes; a.counter.Nodes() < end; {
		for i := len(a.proved); i < len(a.sampled); i++ {
			if a.counter.Err() != nil {
				return
			}
			t.descend(&a.sampled[i], 0, 0)
		}
	}
}

func (a *analysis) prove(s *solver, nodes int64) {
	s.setBudget(nodes)
	for _, m := range a.candidates[len(a.proved):] {
		margin := s.marginOf(m)
		if s.aborted() {
			return
		}
		a.proved = append(a.proved, margin)
	}
}

// staticValue estimates a move's value from its gain and the best reply.
func staticValue(m move) int64 { return int64(int(m.gain)-estimateMargin(int(m.reply))) * pointValue }

// bias returns by how much the simulations exceed the static values, on average.
func (a *analysis) bias() int64 {
	surplus, visits := int64(0), int64(staticWeight)
	for i, n := range a.sampled {
		surplus += n.value - int64(n.visits)*staticValue(a.candidates[i])
		visits += int64(n.visits)
	}
	return surplus / visits
}

// A moveValue is the final margin after a pick, in tenths of a point.
type moveValue struct {
	index  int16 // in the analysis's moves
	exact  bool
	tenths int32
}

// moveValues returns each move's final margin: the proved one, or else a
// weighted mean of its static value and any simulations.
func (a *analysis) moveValues(lead int) []moveValue {
	candidateByKey := make(map[uint64]int, len(a.candidates))
	for i, m := range a.candidates {
		candidateByKey[m.key] = i
	}
	values := make([]moveValue, len(a.moves))
	bias, left := a.bias(), a.board.left()
	for i, m := range a.moves {
		candidate, isCandidate := candidateByKey[m.key]
		if isCandidate && candidate < len(a.proved) {
			values[i] = moveValue{int16(i), true, int32(10 * (lead + a.proved[candidate]))}
			continue
		}
		var stats node
		if isCandidate {
			stats = a.sampled[candidate]
		}
		mean := float64(stats.value+staticWeight*(staticValue(m)+bias)) / float64(pointValue*int64(stats.visits+staticWeight))
		tenths := max(10*(2*int(m.gain)-left), min(int(math.Round(10*mean)), 10*left))
		values[i] = moveValue{int16(i), false, int32(10*lead + tenths)}
	}
	return values
}

func (a *analysis) evaluations(p Position) []engine.Evaluation {
	values := a.moveValues(p.lead())
	slices.SortStableFunc(values, func(a, b moveValue) int { return cmp.Compare(b.tenths, a.tenths) })
	evaluations := make([]engine.Evaluation, len(values))
	for i, v := range values {
		if i > 0 && v.tenths == values[i-1].tenths && v.exact == values[i-1].exact {
			evaluations[i] = evaluations[i-1] // saves writing thousands of summaries
		} else {
			evaluations[i] = newEvaluation(float64(v.tenths)/10, v.exact)
		}
		m := a.moves[v.index]
		evaluations[i].Move, evaluations[i].Consequence = p.cellOf(m.coord), m.consequence()
	}
	return evaluations
}

func (m move) consequence() engine.Consequence {
	c := engine.Consequence{Gain: int(m.gain), Summary: "takes " + strconv.Itoa(int(m.gain))}
	if m.examined && m.reply > 0 {
		c.Reply, c.HasReply = int(m.reply), true
		c.Summary += ", and leaves at most " + strconv.Itoa(c.Reply)
	}
	return c
}

func newEvaluation(margin float64, exact bool) engine.Evaluation {
	points := int(math.Round(margin))
	standing := "even"
	switch {
	case points > 0:
		standing = strconv.Itoa(points) + " ahead"
	case points < 0:
		standing = strconv.Itoa(-points) + " behind"
	}
	if exact {
		return engine.Evaluation{Value: margin, Exact: true, Verdict: resultOf(points), Summary: "ends " + standing}
	}
	return engine.Evaluation{Value: margin, Summary: "about " + standing}
}
