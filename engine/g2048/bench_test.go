package g2048

import (
	"math/rand/v2"
	"testing"

	"github.com/gamesd/gamesd/engine"
)

// samplePositions returns about count positions from all through one game of hard.
func samplePositions(b *testing.B, v variant, count int) []Position {
	b.Helper()
	line := playOut(b, v, engine.Hard, maxTarget, 1)
	var positions []Position
	for stride := line.Len() / count; line.Len() >= stride; {
		line = line.Back(stride)
		positions = append(positions, line.Position().(Position))
	}
	return positions
}

// BenchmarkSearch searches about as long as best does early in a game. Each node makes
// and evaluates four moves.
func BenchmarkSearch(b *testing.B) {
	for v, nodes := range []int64{puzzle: 1200, classic: 16_000} {
		b.Run(variant(v).Info().ID, func(b *testing.B) {
			positions := samplePositions(b, variant(v), 100)
			b.ReportAllocs()
			var total int64
			for i := 0; b.Loop(); i++ {
				s := newSearcher(positions[i%len(positions)], neverStop)
				s.deepenUntil(func() bool { return s.counter.Nodes() >= nodes })
				total += s.counter.Nodes()
				searcherPool.Put(s)
			}
			rate := float64(total) / b.Elapsed().Seconds()
			b.ReportMetric(rate, "nodes/s")
			b.ReportMetric(rate*float64(directions), "moves/s")
		})
	}
}

// BenchmarkApply is the baseline: the same moves through the public rules.
func BenchmarkApply(b *testing.B) {
	positions := samplePositions(b, classic, 100)
	moves := make([]engine.Move, len(positions))
	for i, p := range positions {
		moves[i] = p.Moves()[0]
	}
	chance := engine.Chance{Rand: rand.New(rand.NewPCG(1, 2))}
	b.ReportAllocs()
	for i := 0; b.Loop(); i++ {
		if _, _, err := positions[i%len(moves)].Apply(moves[i%len(moves)], chance); err != nil {
			b.Fatal(err)
		}
	}
	b.ReportMetric(float64(b.N)/b.Elapsed().Seconds(), "moves/s")
}

// BenchmarkLastStage shows what the policy gains: the share of games that best wins from one
// start of the last stage, with it and by search alone. Give it -benchtime 100x.
func BenchmarkLastStage(b *testing.B) {
	for _, c := range []struct {
		name    string
		machine engine.Machine
	}{{"policy", chooseBest}, {"search", lateBudget.choose}} {
		b.Run(c.name, func(b *testing.B) {
			rng, won := rand.New(rand.NewPCG(1, 2)), 0
			for b.Loop() {
				line := engine.NewLine(classic, parse(b, classic, lastStage))
				for !line.Status().Over() {
					move, err := c.machine(line, rng, neverStop)
					if err == nil {
						line, err = line.Play(move, engine.Chance{Rand: rng})
					}
					if err != nil {
						b.Fatal(err)
					}
				}
				if line.Status().Results[0] == engine.Win {
					won++
				}
			}
			b.ReportMetric(100*float64(won)/float64(b.N), "%won")
		})
	}
}

// BenchmarkTables is what a move has to wait for when it is the first to need the cost tables.
func BenchmarkTables(b *testing.B) {
	for b.Loop() {
		newCostTables()
	}
}
