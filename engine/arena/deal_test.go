package arena_test

import (
	"errors"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/gamesd/gamesd/engine"
	"github.com/gamesd/gamesd/engine/alak"
	"github.com/gamesd/gamesd/engine/arena"
	"github.com/gamesd/gamesd/engine/g2048"
)

func openings(t testing.TB, count int) (starts []engine.Position) {
	rng := rand.New(rand.NewPCG(1, 2))
	for range count {
		start, err := arena.Deal(alak.Game(), nil, rng, t.Context().Err)
		if err != nil {
			t.Fatal(err)
		}
		starts = append(starts, start)
	}
	return starts
}

func TestOpeningsVaryAndAreDrawsWithEveryPiece(t *testing.T) {
	game, distinct := alak.Game(), map[engine.Position]bool{}
	for _, start := range openings(t, 600) {
		distinct[start] = true
		best := game.Analyze(engine.NewLine(game, start), t.Context().Err)[0]
		if best.Verdict != engine.Draw || start.Status().Seat != 1 || strings.Count(start.String(), "_") != 3 {
			t.Fatalf("in %s the best move %s", start, best.Summary)
		}
	}
	if len(distinct) < 250 {
		t.Errorf("there are only %d openings", len(distinct))
	}
}

func TestAPlayerWhoMarksTimeLosesMostOpeningsToBest(t *testing.T) {
	game, rng, starts := alak.Game(), rand.New(rand.NewPCG(3, 4)), openings(t, 100)
	for name, pick := range map[string]func([]engine.Move) engine.Move{
		"first": func(moves []engine.Move) engine.Move { return moves[0] },
		"last":  func(moves []engine.Move) engine.Move { return moves[len(moves)-1] },
	} {
		for seat := 1; seat <= 2; seat++ {
			losses := 0
			for _, start := range starts {
				line := engine.NewLine(game, start)
				for !line.Status().Over() {
					move, err := game.Machine(engine.Best)(line, rng, t.Context().Err)
					if err != nil {
						t.Fatal(err)
					}
					if line.Status().Seat == seat {
						move = pick(line.Position().Moves())
					}
					if line, err = line.Play(move, engine.Chance{}); err != nil {
						t.Fatal(err)
					}
				}
				if line.Status().Results[seat-1] == engine.Loss {
					losses++
				}
			}
			if losses < 70 {
				t.Errorf("in seat %d, the %s legal move loses only %d games of %d", seat, name, losses, len(starts))
			}
		}
	}
}

func TestDealStopsWithItsYield(t *testing.T) {
	stop := errors.New("stop")
	if _, err := arena.Deal(alak.Game(), nil, rand.New(rand.NewPCG(1, 2)), func() error { return stop }); !errors.Is(err, stop) {
		t.Errorf("got %v", err)
	}
}

func BenchmarkDeal(b *testing.B) {
	openings(b, b.N)
}

func TestAWarmUpVariesTheDealAndNeverEndsTheGame(t *testing.T) {
	game, rng := g2048.Puzzle(), rand.New(rand.NewPCG(1, 2))
	for target, least := range map[int]int{8: 100, 2048: 490} {
		distinct := map[string]bool{}
		for range 500 {
			start, err := game.New(engine.Options{"target": target}, rng)
			if err != nil {
				t.Fatal(err)
			}
			if start = arena.WarmUp(game, start, rng); start.Status().Over() {
				t.Fatalf("%s is over", start)
			}
			distinct[start.String()] = true
		}
		if len(distinct) < least {
			t.Errorf("to %d there are only %d starts", target, len(distinct))
		}
	}
}
