package match

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/gamesd/gamesd/engine"
)

func TestUndoIsAllowedWhileAMoveOfThePlayerStands(t *testing.T) {
	for seat := 1; seat <= MaxSeats; seat++ {
		rng := rand.New(rand.NewPCG(uint64(seat), 0))
		h := begin(t, CreateRequest{Game: "alak", Opponent: "random", Seat: seat})
		for i := 0; i < 200 && !h.match.Over(); i++ {
			stands := slices.ContainsFunc(h.match.Line.Steps(), func(s engine.Step) bool { return s.Seat == seat })
			if h.match.Allows("ana", MayUndo) != stands {
				t.Fatalf("seat %d, after %d moves: undo is allowed: %v", seat, h.match.MoveCount, !stands)
			}
			if stands && rng.IntN(3) > 0 {
				h.add(h.match.Act("ana", Action{Kind: Undo}, now))
			} else {
				h.add(h.match.Play(h.match.Line.Position().Moves()[0], now))
			}
		}
	}
}

func TestThePermissionsOfAnUnfinishedMatchAllocateNothing(t *testing.T) {
	for _, request := range []CreateRequest{{Game: "2048"}, {Game: "alak", Opponent: Me}, {Game: "alak", Opponent: Anyone}} {
		m := begin(t, request).match
		allocations := testing.AllocsPerRun(10, func() {
			for p := range PermissionCount {
				m.Allows("ana", p)
				m.Allows("ben", p)
			}
		})
		if allocations != 0 {
			t.Errorf("%+v: %v allocations", request, allocations)
		}
	}
}
