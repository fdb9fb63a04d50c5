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
		w := acquireWorkspace(p, neverStop)
		defer w.release()
		rng, moves := lcg(1), 0
		for b.Loop() {
			_, tried := w.board.playout(&rng, [2]bool{true, false})
			moves += tried
		}
		report(b, int64(moves), "moves")
	})
}

func BenchmarkSolver(b *testing.B) {
	eachSize(b, []int{5, 6, 12, 99}, func(b *testing.B, p Position) {
		if p.size > 6 {
			p = padTo(deal(5, 5, seeded(1)), p.size)
		}
		benchmarkBudget(b, p, budget{solverCells: bestBudget.solverCells, solverNodes: bestBudget.solverNodes})
	})
}

func BenchmarkTree(b *testing.B) {
	eachSize(b, []int{8, 12, 30, 99}, func(b *testing.B, p Position) {
		benchmarkBudget(b, p, budget{treeNodes: bestBudget.treeNodes})
	})
}

func benchmarkBudget(b *testing.B, p Position, limits budget) {
	w, line, rng := acquireWorkspace(p, neverStop), lineAt(p), seeded(1)
	defer w.release()
	for b.Loop() {
		limits.choose(w, line, rng)
	}
	report(b, w.counter.Nodes(), "nodes")
}

// BenchmarkShortestAnalysis is the least that reviewing a game costs per move.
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
