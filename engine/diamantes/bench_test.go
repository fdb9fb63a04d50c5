package diamantes

import (
	"fmt"
	"testing"

	"github.com/gamesd/gamesd/engine"
)

func eachSize(b *testing.B, sizes []int, bench func(b *testing.B, p Position)) {
	for _, size := range sizes {
		b.Run(fmt.Sprint("size=", size), func(b *testing.B) { bench(b, deal(size, size, seeded(1))) })
	}
}

func report(b *testing.B, count int64, unit string) {
	b.ReportMetric(float64(count)/b.Elapsed().Seconds(), unit+"/s")
}

// BenchmarkApply is the baseline for BenchmarkPlayout: moves by the public rules.
func BenchmarkApply(b *testing.B) {
	eachSize(b, []int{8, 12, 99}, func(b *testing.B, p Position) {
		moves, i := p.Moves(), 0
		for ; b.Loop(); i++ {
			after, _, _ := p.Apply(moves[i%len(moves)], engine.Chance{})
			after.Status()
		}
		report(b, int64(i), "moves")
	})
}

// BenchmarkPlayout counts moves that each find the best gain on the whole board.
func BenchmarkPlayout(b *testing.B) {
	eachSize(b, []int{8, 12, 99}, func(b *testing.B, p Position) {
		w := open(p, unstoppable)
		defer w.close()
		d, moves := dice(1), 0
		for b.Loop() {
			_, tried := w.board.playout(&d, [2]bool{true, false})
			moves += tried
		}
		report(b, int64(moves), "moves")
	})
}

func BenchmarkSolver(b *testing.B) {
	eachSize(b, []int{5, 6, 12, 99}, func(b *testing.B, p Position) {
		if p.size > 6 {
			p = widen(deal(5, 5, seeded(1)), p.size)
		}
		benchmarkEffort(b, p, effort{endgame: bestEffort.endgame, solverNodes: bestEffort.solverNodes})
	})
}

func BenchmarkTree(b *testing.B) {
	eachSize(b, []int{8, 12, 30, 99}, func(b *testing.B, p Position) {
		benchmarkEffort(b, p, effort{treeNodes: bestEffort.treeNodes})
	})
}

func benchmarkEffort(b *testing.B, p Position, e effort) {
	w, rng := open(p, unstoppable), seeded(1)
	defer w.close()
	for b.Loop() {
		e.think(w, 0, rng)
	}
	report(b, w.meter.Nodes(), "nodes")
}

// BenchmarkShortestAnalysis is what a review pays for each move, at the least.
func BenchmarkShortestAnalysis(b *testing.B) {
	eachSize(b, []int{8, 99}, func(b *testing.B, p Position) {
		line := lineAt(p)
		for b.Loop() {
			Game().Analyze(line, stopAt(1))
		}
	})
}

func BenchmarkString(b *testing.B) {
	eachSize(b, []int{99}, func(b *testing.B, p Position) {
		for b.Loop() {
			_ = p.String()
		}
	})
}
