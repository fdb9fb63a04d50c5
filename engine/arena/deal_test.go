package arena_test

import (
	"errors"
	"math/rand/v2"
	"testing"

	"github.com/gamesd/gamesd/engine"
	"github.com/gamesd/gamesd/engine/alak"
	"github.com/gamesd/gamesd/engine/arena"
)

func TestOpeningsVaryAndAreDraws(t *testing.T) {
	game, rng, never := alak.Game(), rand.New(rand.NewPCG(1, 2)), func() error { return nil }
	distinct := map[string]bool{}
	for range 1000 {
		start, err := arena.Deal(game, nil, rng, never)
		if err != nil {
			t.Fatal(err)
		}
		distinct[start.String()] = true
		best := game.Analyze(engine.NewLine(game, start), never)[0]
		if !best.Exact || best.Verdict != engine.Draw || start.Status().Seat != 1 {
			t.Fatalf("in %s the best move %s", start, best.Summary)
		}
	}
	if len(distinct) < 50 {
		t.Errorf("there are only %d openings, and a contest may have 50 deals", len(distinct))
	}
}

func TestDealStopsWithItsPulse(t *testing.T) {
	stop := errors.New("stop")
	if _, err := arena.Deal(alak.Game(), nil, rand.New(rand.NewPCG(1, 2)), func() error { return stop }); !errors.Is(err, stop) {
		t.Errorf("got %v", err)
	}
}
