package main

import (
	"math"
	"testing"

	"github.com/gamesd/gamesd/engine/g2048/internal/bitboard"
	"github.com/gamesd/gamesd/engine/g2048/internal/policy"
)

// In these boards a hexadecimal digit is a rank, and the top left cell is the last.

func TestTheSolversRisks(t *testing.T) {
	s := newSolver(7)
	for name, c := range map[string]struct {
		pushed bitboard.Board
		want   float32
	}{
		"the goal is beside its wall":  {0x0000_0012_7fff_1fff, 0},
		"the goal is in the corner":    {0x0000_0012_1fff_7fff, s.ends.corner},
		"the next push makes the goal": {0x0121_6212_6fff_1fff, 0},
		"no new tile leaves a push":    {0x0343_3434_5fff_4fff, 1},
	} {
		if got := s.risk(c.pushed); math.Abs(float64(got-c.want)) > 1e-4 {
			t.Errorf("%s: got %v, want %v", name, got, c.want)
		}
	}
}

func TestTrainingLowersTheRegret(t *testing.T) {
	// A small goal stands in for the real ones, which take minutes to solve.
	tr := newTrainer(policy.MinGoal, 0.001)
	tr.solver = newSolver(4)
	tr.solver.ends = risksByGoal[policy.MinGoal]
	_, before := tr.evaluate(200)
	tr.train(20_000)
	if _, after := tr.evaluate(200); after > before/4 {
		t.Errorf("the regret went from %v to %v", before, after)
	}
}
