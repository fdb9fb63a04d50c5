package g2048

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/gamesd/gamesd/engine"
)

// analyze stops at the first pulse, which makes it the shortest possible analysis.
func analyze(p Position) []engine.Evaluation {
	return p.variant.Analyze(engine.NewLine(p.variant, p), func() error { return errors.New("stop") })
}

// successors returns every position that a move can lead to, by the rules alone.
func successors(p engine.Position, move engine.Move) []engine.Position {
	if next, _, err := p.Apply(move, engine.Chance{}); err == nil {
		return []engine.Position{next}
	}
	var all []engine.Position
	for empty := slides().pushes(p.(Position).board)[move.(Direction)].empty(); empty != 0; empty = empty.rest() {
		for _, r := range []rank{1, 2} {
			next, _, _ := p.Apply(move, engine.Chance{Record: spawn{empty.first(), r}.String()})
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
				p.board = p.board.with(cell, rank(1+rng.IntN(7)))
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
					t.Errorf("%s at %v: it is not true that %v %s", v.Info().ID, p, m.direction, s.evaluation(m).Summary)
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
		pulse := func() error {
			t.Errorf("%s takes a long search", c.position)
			return errors.New("stop")
		}
		for _, e := range c.game.Analyze(engine.NewLine(c.game, parse(t, c.game, c.position)), pulse) {
			got = append(got, fmt.Sprintf("%v %s: %v, %d", e.Move, e.Summary, e.Value, e.Plies))
		}
		if !slices.Equal(got, c.want) {
			t.Errorf("%s: got %q, want %q", c.position, got, c.want)
		}
	}
}

func TestOnlyABlunderExceedsTheTolerance(t *testing.T) {
	// Down pulls the top row off its wall, and a new tile may get in above it.
	evaluations := analyze(parse(t, classic, "4096,2048,1024,512/0,4,8,16/0,0,2,4/0,0,2,0:70000:8192"))
	for _, e := range evaluations {
		if marked := evaluations[0].Value-e.Value > Classic().Info().Tolerance; marked != (e.Move == Down) {
			t.Errorf("%+v; the best move has %v", e, evaluations[0].Value)
		}
	}
}

func TestASoundBoardIsHealthyAtEveryStage(t *testing.T) {
	for _, v := range []variant{puzzle, classic} {
		for _, top := range []string{"16,8,4,2", "256,128,64,32", "4096,1024,256,32"} {
			best := analyze(parse(t, v, top+"/4,2,0,0/0,0,0,0/0,0,0,0:0:32768"))[0]
			if best.Exact || best.Value < 85 || best.Value > 99 || best.Summary != fmt.Sprintf("board health %.0f of 100", best.Value) {
				t.Errorf("%s with %s on top: %+v", v.Info().ID, top, best)
			}
		}
	}
}
