package diamantes

import (
	"cmp"
	"math"
	"slices"
	"strconv"

	"github.com/gamesd/gamesd/engine"
)

// An analysis goes in rounds, since it does not know how long it may take. Each
// gives the tree twice the nodes of the last, and the solver a multiple of that.
const (
	firstRound  = pulseInterval / 8
	lastRound   = firstRound << 14
	solverShare = 4
)

// analysisEndgame is the most cells, spare ones aside, for which an analysis
// tries the solver.
const analysisEndgame = 42

// guessWeight is how many playouts the guess from two plies is worth.
const guessWeight = 8

// An analysis values the moves of one position. Its margins are those gained
// from here on, without the points already taken.
type analysis struct {
	*workspace
	moves   []move // all, ranked
	choices []move // the first of them, less their twins
	sampled []node // by choice
	proved  []int  // the margins of the first choices
}

func (game) Analyze(line engine.Line, pulse engine.Pulse) []engine.Evaluation {
	p := line.Position().(Position)
	a := analysis{workspace: open(p, pulse)}
	defer a.close()
	a.moves = a.ranked()
	a.choices = distinct(a.moves, a.workspace.choices[:])
	a.run()
	return a.evaluations(p)
}

func (a *analysis) run() {
	t := a.newTree(outlook{}, 0)
	a.sampled = t.plant(a.choices)
	var s *solver
	if solvable(a.board, analysisEndgame) {
		s = a.newSolver()
	}
	for nodes := int64(firstRound); nodes <= lastRound && a.meter.Err() == nil && len(a.proved) < len(a.choices); nodes *= 2 {
		a.sample(t, nodes)
		if s != nil {
			a.prove(s, solverShare*nodes)
		}
	}
}

// sample gives the choices that are not proved the same number of games each,
// which makes their means comparable.
func (a *analysis) sample(t *tree, nodes int64) {
	for end := a.meter.Nodes() + nodes; a.meter.Nodes() < end; {
		for i := len(a.proved); i < len(a.sampled); i++ {
			if a.meter.Err() != nil {
				return
			}
			t.descend(&a.sampled[i], 0, 0)
		}
	}
}

func (a *analysis) prove(s *solver, nodes int64) {
	s.allow(nodes)
	for _, m := range a.choices[len(a.proved):] {
		margin := s.marginOf(m)
		if s.gaveUp() {
			return
		}
		a.proved = append(a.proved, margin)
	}
}

// guess is what a move seems to be worth, two plies deep.
func guess(m move) int64 { return int64(int(m.gain)-prospect(int(m.reply))) * point }

// bias returns how much better the games went than the guesses said, on average.
func (a *analysis) bias() int64 {
	surplus, games := int64(0), int64(guessWeight)
	for i, n := range a.sampled {
		surplus += n.worth - int64(n.visits)*guess(a.choices[i])
		games += int64(n.visits)
	}
	return surplus / games
}

// An appraisal is the final margin after a pick, in tenths of a point.
type appraisal struct {
	spot
	exact  bool
	tenths int32
}

// appraise blends each move's guess with its games, if it has any, unless its
// margin is proved.
func (a *analysis) appraise(lead int) []appraisal {
	choiceLeaving := make(map[uint64]int, len(a.choices))
	for i, m := range a.choices {
		choiceLeaving[m.after] = i
	}
	appraisals := make([]appraisal, len(a.moves))
	bias, left := a.bias(), a.board.left()
	for i, m := range a.moves {
		choice, chosen := choiceLeaving[m.after]
		if chosen && choice < len(a.proved) {
			appraisals[i] = appraisal{m.spot, true, int32(10 * (lead + a.proved[choice]))}
			continue
		}
		var games node
		if chosen {
			games = a.sampled[choice]
		}
		mean := float64(games.worth+guessWeight*(guess(m)+bias)) / float64(point*int64(games.visits+guessWeight))
		tenths := max(10*(2*int(m.gain)-left), min(int(math.Round(10*mean)), 10*left))
		appraisals[i] = appraisal{m.spot, false, int32(10*lead + tenths)}
	}
	return appraisals
}

func (a *analysis) evaluations(p Position) []engine.Evaluation {
	appraisals := a.appraise(p.lead())
	slices.SortStableFunc(appraisals, func(a, b appraisal) int { return cmp.Compare(b.tenths, a.tenths) })
	evaluations := make([]engine.Evaluation, len(appraisals))
	for i, v := range appraisals {
		if i > 0 && v.tenths == appraisals[i-1].tenths && v.exact == appraisals[i-1].exact {
			evaluations[i] = evaluations[i-1] // saves writing thousands of summaries
		} else {
			evaluations[i] = evaluate(float64(v.tenths)/10, v.exact)
		}
		evaluations[i].Move = p.cellOf(v.spot)
	}
	return evaluations
}

func evaluate(margin float64, exact bool) engine.Evaluation {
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
