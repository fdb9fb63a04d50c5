package checkalak

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/gamesd/gamesd/engine"
)

func TestEveryCaseHasAnExample(t *testing.T) {
	s := new(searches).avoiding(0)
	for one := range allCases.each() {
		situation, seat := one.split()
		if g := s.example(one); g == nil || g.last().proves()&one == 0 {
			t.Errorf("situation %d of seat %d has the example %q", situation, seat, new(style).lines(g))
		}
	}
}

func TestAnExampleAvoidsWhatIsBroken(t *testing.T) {
	s := new(searches).avoiding(captureRight.forBoth())
	if g := s.example(win.forSeat(1)); g == nil || slices.ContainsFunc(g, func(s step) bool { return s.cases&captureRight.forBoth() != 0 }) {
		t.Errorf("the example is %q", new(style).lines(g))
	}
	// Without a jump, no piece gets past another.
	if g := new(searches).avoiding(jumpLeft.forBoth() | jumpRight.forBoth()).example(win.forSeat(1)); g != nil {
		t.Errorf("x wins with no jump by %q", new(style).lines(g))
	}
}

func TestTheEngineRefusesEveryLineToRefuse(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for range 20 {
		for _, move := range randomGame(rng, removals) {
			for i, kind := range slices.Concat(illegalMoves, badTexts) {
				steps := kind.steps(move.before)
				if len(steps) == 0 {
					t.Errorf("%v has no line of kind %d", move.before, i)
				}
				for _, s := range steps {
					parsed, err := s.before.ParseMove(s.line(0))
					if err == nil {
						_, _, err = s.before.Apply(parsed, engine.Chance{})
					}
					if err == nil {
						t.Errorf("%q is legal in %v", s.line(0), s.before)
					}
				}
			}
		}
	}
}

// A case that is out of reach costs the most, since every position must be tried.
func BenchmarkWholeSearch(b *testing.B) {
	for b.Loop() {
		new(searches).avoiding(captureRight.forBoth()).example(bothSides.forSeat(1))
	}
}
