package diamantes

import (
	"errors"
	"slices"
	"testing"

	"github.com/gamesd/gamesd/engine"
)

var errStop = errors.New("stop")

// stopAt returns a yield that fails at the given call.
func stopAt(call int) engine.Yield {
	return func() error {
		if call--; call <= 0 {
			return errStop
		}
		return nil
	}
}

func TestAnalysisCoversEveryMoveAtTheFirstYield(t *testing.T) {
	for _, p := range []Position{deal(6, 6, seeded(1)), deal(20, 20, seeded(1)), deal(99, 99, seeded(1)), deal(99, 1, seeded(1))} {
		evaluations := Game().Analyze(lineAt(p), stopAt(1))
		moves := map[engine.Move]bool{}
		for i, e := range evaluations {
			moves[e.Move] = true
			if e.Exact || i > 0 && e.Value > evaluations[i-1].Value {
				t.Fatalf("size %d: evaluation %d is %+v", p.size, i, e)
			}
		}
		if len(evaluations) != p.left || len(moves) != p.left {
			t.Errorf("size %d: %d evaluations of %d moves, want %d", p.size, len(evaluations), len(moves), p.left)
		}
	}
}

func TestAnalysisFindsALargeGroup(t *testing.T) {
	for _, size := range []int{8, 20, 99} {
		p := deal(size, size, seeded(1))
		cells := []byte(p.cells)
		for column := 3; column < 6; column++ {
			copy(cells[column*size+3:], "\x01\x01\x01")
		}
		p.cells = string(cells)
		evaluations := Game().Analyze(lineAt(p), stopAt(3))
		best, middling := evaluations[0], evaluations[len(evaluations)/2]
		if best.Move != (Cell{5, 5}) || best.Value-middling.Value <= info.Tolerance {
			t.Errorf("size %d: the best is %+v, and a middling move %+v", size, best, middling)
		}
	}
}

func TestEstimatesCountThePointsTaken(t *testing.T) {
	p := playDownTo(t, deal(12, 12, seeded(1)), 100, seeded(2))
	p.mover, p.points = 1, [2]int{30, 10}
	if e := Game().Analyze(lineAt(p), stopAt(2))[0]; e.Value < -24 || e.Value > -14 {
		t.Errorf("a seat that is 20 behind gets %+v", e)
	}
}

func TestAnalysisIsRepeatable(t *testing.T) {
	line := lineAt(deal(6, 6, seeded(1)))
	if first := Game().Analyze(line, stopAt(10)); !slices.Equal(first, Game().Analyze(line, stopAt(10))) {
		t.Error("the same work gives two analyses")
	}
}

func TestSummaries(t *testing.T) {
	for _, c := range []struct {
		margin float64
		exact  bool
		want   string
	}{
		{4, true, "ends 4 ahead"},
		{0, true, "ends even"},
		{-1, true, "ends 1 behind"},
		{-1.6, false, "about 2 behind"},
		{-0.4, false, "about even"},
	} {
		if got := newEvaluation(c.margin, c.exact).Summary; got != c.want {
			t.Errorf("%v: got %q, want %q", c.margin, got, c.want)
		}
	}
}
