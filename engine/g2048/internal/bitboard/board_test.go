package bitboard

import (
	"math/rand/v2"
	"testing"
)

func TestSetsOfCellsAgreeWithTheirRanks(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for range 200 {
		b := Board(rng.Uint64())
		for r := range Rank(MaxRank + 1) {
			for cell := range Cells {
				if b.AtLeast(r).Has(cell) != (b.At(cell) >= r) || b.Exactly(r).Has(cell) != (b.At(cell) == r) {
					t.Fatalf("%016x: cell %d is in the wrong sets for rank %d", b, cell, r)
				}
			}
		}
	}
}

func TestSymmetriesAreThoseOfASquare(t *testing.T) {
	const numbered Board = 0xfedc_ba98_7654_3210
	want := map[Board]bool{}
	for turned := numbered; !want[turned]; {
		want[turned], want[turned.Transposed()] = true, true
		var next Board
		for cell := range Cells {
			next = next.With(cell%Side*Side+Side-1-cell/Side, turned.At(cell))
		}
		turned = next
	}
	for s := range Symmetries {
		got := s.Apply(numbered)
		if !want[got] {
			t.Errorf("symmetry %d gives %016x", s, got)
		}
		delete(want, got)
	}
	if len(want) > 0 {
		t.Errorf("no symmetry gives %v", want)
	}
}
