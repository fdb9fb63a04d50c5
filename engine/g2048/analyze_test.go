package g2048

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/gamesd/gamesd/engine"
	"github.com/gamesd/gamesd/engine/g2048/internal/bitboard"
)

// successors returns every position that a move can lead to, by the rules alone.
func successors(p engine.Position, move engine.Move) []engine.Position {
	if next, _, err := p.Apply(move, engine.Chance{}); err == nil {
		return []engine.Position{next}
	}
	var all []engine.Position
	for empty := bitboard.Slides().Pushes(p.(Position).board)[move.(Direction)].Empty(); empty != 0; empty = empty.Rest() {
		for _, r := range []rank{1, 2} {
			next, _, _ := p.Apply(move, engine.Chance{Record: spawn{empty.First(), r}.String()})
			all = append(all, next)
		}
	}
	return all
}

// forces reports whether, whatever chance does, the move lets the player win
// within the given plies, or leaves no way to put off a loss for longer.
func forces(p engine.Position, move engine.Move, verdict engine.Result, plies int) bool {
	if plies == 0 {
		return false
	}
	return !slices.ContainsFunc(successors(p, move), func(next engine.Position) bool {
		if status := next.Status(); status.Over() {
			return status.Results[0] != verdict
		}
		wanted := verdict == engine.Win // a win needs one such move, and a loss none of the other kind
		return wanted != slices.ContainsFunc(next.Moves(), func(m engine.Move) bool { return forces(next, m, verdict, plies-1) == wanted })
	})
}

func TestVerdictsHoldUnderTheRules(t *testing.T) {
	const deepest = 4 // that the rules alone can check quickly
	for _, v := range []variant{puzzle, classic} {
		rng, checked := rand.New(rand.NewPCG(1, 2)), map[engine.Result]int{}
		for range 150 {
			p := Position{variant: v, target: 8}
			for cell := range cells {
				p.board = p.board.With(cell, rank(1+rng.IntN(7)))
			}
			if stuck(p.board) {
				continue
			}
			s := searched(p, deepest-1)
			for _, m := range s.rootMoves {
				if m.verdict == 0 || m.plies > deepest {
					continue
				}
				if !forces(p, m.direction, m.verdict, m.plies) || !m.pliesIsBound && forces(p, m.direction, m.verdict, m.plies-1) {
					t.Errorf("%s at %v: it is not true that %v %s", v.Info().ID, p, m.direction, provedEvaluation(m).Summary)
				}
				if m.plies > 1 {
					checked[m.verdict]++
				}
			}
			searcherPool.Put(s)
		}
		if checked[engine.Win] < 10 || checked[engine.Loss] < 3 {
			t.Errorf("%s: too few verdicts were checked: %v", v.Info().ID, checked)
		}
	}
}

func TestAnalysisEndsOnceEveryMoveIsProved(t *testing.T) {
	for _, c := range []struct {
		game     variant
		position string
		want     []string
	}{
		{puzzle, "2,4,8,16/4,8,16,32/8,16,1024,64/2,2,1024,0", []string{
			"up wins in 1: 100, 1", "down wins in 1: 100, 1", "right wins within 3: 100, 0", "left wins within 3: 100, 0",
		}},
		{puzzle, noMerges, []string{"up loses in 1: 0, 1", "down loses in 1: 0, 1", "left loses in 1: 0, 1", "right loses in 1: 0, 1"}},
		{classic, "4,2,2,0/0,0,0,0/0,0,0,0/0,0,0,0:0:8", []string{"left wins in 2: 100, 2", "right wins in 2: 100, 2", "down wins within 4: 100, 0"}},
		{classic, "8,16,8,64/16,8,16,256/8,16,8,32/32,64,128,0", []string{"right loses in 1: 0, 1", "down loses in 1: 0, 1"}},
	} {
		var got []string
		yield := func() error {
			t.Errorf("%s takes a long search", c.position)
			return errors.New("stop")
		}
		for _, e := range c.game.Analyze(engine.NewLine(c.game, parse(t, c.game, c.position)), yield) {
			got = append(got, fmt.Sprintf("%v %s: %v, %d", e.Move, e.Summary, e.Value, e.Plies))
		}
		if !slices.Equal(got, c.want) {
			t.Errorf("%s: got %q, want %q", c.position, got, c.want)
		}
	}
}

// analyzeFor stops at the given yield.
func analyzeFor(p Position, yields int) []engine.Evaluation {
	return p.variant.Analyze(engine.NewLine(p.variant, p), func() error {
		if yields--; yields > 0 {
			return nil
		}
		return errors.New("stop")
	})
}

func TestOnlyABlunderExceedsTheTolerance(t *testing.T) {
	// Down pulls the top row off its edge, and a new tile may get in above it.
	evaluations := analyzeFor(parse(t, classic, "4096,2048,1024,512/0,4,8,16/0,0,2,4/0,0,2,0:70000:8192"), 20)
	for _, e := range evaluations {
		if marked := evaluations[0].Value-e.Value > Classic().Info().Tolerance; marked != (e.Move == Down) {
			t.Errorf("%+v; the best move has %v", e, evaluations[0].Value)
		}
	}
}

func TestAMoveThatTheSearchFindsNearlyAsGoodGivesUpNothing(t *testing.T) {
	s := newSearcher(parse(t, classic, middleGame), neverStop)
	best, second := &s.rootMoves[0], &s.rootMoves[1]
	var samples [directions]sample
	for d := range samples {
		samples[d] = sample{games: 1000, survived: 500}
	}
	samples[best.direction].survived = 900
	for gap, givesUp := range map[cost]bool{negligibleCost - 1: false, negligibleCost: true} {
		second.cost = best.cost + gap
		if e := s.evaluations(samples); (e[1].Value < e[0].Value) != givesUp {
			t.Errorf("costs that are %d apart give the values %v and %v", gap, e[0].Value, e[1].Value)
		}
	}
}

func TestTheValueFallsAsTheBoardGoesBad(t *testing.T) {
	for _, v := range []variant{puzzle, classic} {
		above := float64(wonValue + 5)
		for _, position := range []string{
			"64,16,4,2/4,2,0,0/0,0,0,0/0,0,0,0",
			"128,4,64,2/8,32,8,16/16,2,4,0/2,0,0,0",
			"128,4,64,2/8,256,8,32/64,2,16,4/4,8,2,0",
		} {
			best := analyzeFor(parse(t, v, position), 10)[0]
			if best.Value > above-5 || !best.Exact && best.Summary != fmt.Sprintf("%.0f%% to survive", best.Value) {
				t.Errorf("%s at %s: %+v, after %v", v.Info().ID, position, best, above)
			}
			above = best.Value
		}
	}
}

func TestAnAnalysisCanBeRepeated(t *testing.T) {
	p := parse(t, classic, middleGame)
	if first, second := analyzeFor(p, 3), analyzeFor(p, 3); !slices.Equal(first, second) {
		t.Errorf("first %+v\nthen %+v", first, second)
	}
}

func TestAnAnalysisPutsThePolicysMoveFirst(t *testing.T) {
	rng, differed := rand.New(rand.NewPCG(1, 2)), 0
	line := engine.NewLine(classic, parse(t, classic, lastStage))
	for range 40 {
		p := line.Position().(Position)
		want, ok := p.policyMove()
		if got := analyzeFor(p, 1)[0].Move; !ok || got != want {
			t.Fatalf("at %v the analysis begins with %v, and the policy has %v, %t", p, got, want, ok)
		}
		if s := searched(p, 1); s.rootMoves[0].direction != want {
			differed++
		}
		line, _ = line.Play(want, engine.Chance{Rand: rng})
	}
	if differed == 0 {
		t.Error("the search agreed with the policy throughout, so nothing was tested")
	}
}

func TestRiskAgreesWithTheRules(t *testing.T) {
	rng, seen := rand.New(rand.NewPCG(1, 2)), map[float64]bool{}
	for i := range 2000 {
		p := Position{variant: variant(i % 2), target: 8}
		for cell := range cells {
			p.board = p.board.With(cell, rank(1+rng.IntN(7)))
		}
		for _, move := range p.Moves() {
			want, after := 0.0, successors(p, move)
			for j, next := range after {
				switch {
				case !next.(Position).lost:
				case len(after) == 1:
					want = 1
				default:
					want += []float64{0.9, 0.1}[j%2]
				}
			}
			if got := p.risk(bitboard.Slides().Pushes(p.board)[move.(Direction)]); got != want {
				t.Fatalf("%v at %v has the risk %v, want %v", move, p, got, want)
			}
			seen[want] = true
		}
	}
	if len(seen) != 4 {
		t.Errorf("only these risks were tested: %v", seen)
	}
}

func TestAPushThatMissesAWinSaysSo(t *testing.T) {
	evaluations := analyzeFor(parse(t, classic, "1024,0,0,0/1024,0,0,0/0,0,0,0/0,0,0,0"), 1)
	evaluations = append(evaluations, analyzeFor(parse(t, classic, "1024,0,0,0/0,1024,2,0/0,0,0,0/0,0,0,0"), 1)...)
	missed := 0
	for _, e := range evaluations {
		if (e.Drawback.Kind == engine.MissesWin) != (e.Verdict != engine.Win) {
			t.Errorf("%+v", e)
		}
		if e.Verdict != engine.Win {
			missed++
		}
	}
	if missed == 0 {
		t.Error("every push wins")
	}
}
