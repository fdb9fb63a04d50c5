package policy

import (
	"math/rand/v2"
	"testing"

	"github.com/gamesd/gamesd/engine/g2048/internal/bitboard"
)

// In these boards a hexadecimal digit is a rank, and the top left cell is the last.

func TestTheWeightsAreThoseOfEveryGoal(t *testing.T) {
	size := 0
	for goal := MinGoal; goal <= MaxGoal; goal++ {
		size += Size(goal)
	}
	if len(weights) != size {
		t.Errorf("there are %d weights, want %d: run `make policy`", len(weights), size)
	}
}

func TestFormations(t *testing.T) {
	for name, c := range map[string]struct {
		board bitboard.Board
		goal  bitboard.Rank // 0 if it is no formation
	}{
		"the last stage":                  {0x0001_0012_79bc_8ade, 9},
		"the last stage, out of order":    {0x0001_0012_1cb9_2ade, 9},
		"with a gap in the ranks":         {0x0001_0012_179a_28de, 7},
		"the smallest is not last":        {0x0001_0012_1a97_28de, 0},
		"the smallest is too small":       {0x0001_0012_169a_28de, 0},
		"the goal is built":               {0x0001_0012_99bc_1ade, 0},
		"two of the six are equal":        {0x0001_0012_19aa_1bde, 0},
		"four in a row, and two under it": {0x0001_0012_129a_bcde, 0},
	} {
		for s := range bitboard.Symmetries {
			if f, ok := formationOf(s.Apply(c.board)); ok != (c.goal != 0) || f.goal != c.goal {
				t.Errorf("%s, under symmetry %d: got %+v, %t", name, s, f, ok)
			}
		}
	}
}

func TestEveryCornerIsPlayedAlike(t *testing.T) {
	rng, slides := rand.New(rand.NewPCG(1, 2)), bitboard.Slides()
	b := bitboard.Board(0x0001_0012_18bc_2ade)
	for range 30 {
		d, ok := Choose(b)
		pushed := slides.Pushes(b)[d]
		if !ok || pushed == b {
			t.Fatalf("%016x: got %d, %t", b, d, ok)
		}
		for s := range bitboard.Symmetries {
			if d, _ := Choose(s.Apply(b)); slides.Pushes(s.Apply(b))[d] != s.Apply(pushed) {
				t.Errorf("%016x is played differently under symmetry %d", b, s)
			}
		}
		b = pushed.With(pushed.RandomSpawn(rng))
	}
}

func TestNearRisk(t *testing.T) {
	for name, c := range map[string]struct {
		pushed bitboard.Board
		want   int
	}{
		"a merge is always left":     {0x0011_4343_2fff_1fff, 0},
		"only a new 2 can merge":     {0x0134_3456_4fff_5fff, certain / 10},
		"no new tile can merge":      {0x0434_3656_4fff_5fff, certain},
		"the walls have been pushed": {0x0000_0000_fff0_1fff, riskOfBreak},
	} {
		if got := nearRisk(bitboard.Slides(), c.pushed, 1); got != c.want {
			t.Errorf("%s: got %d, want %d", name, got, c.want)
		}
	}
}
