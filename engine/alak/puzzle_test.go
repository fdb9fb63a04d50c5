package alak

import (
	"errors"
	"testing"

	"github.com/gamesd/gamesd/engine"
)

func TestEveryPuzzleArisesInPlayAndHasOneWinningMove(t *testing.T) {
	t.Parallel()
	start, _ := Game().Parse("xxxx___oooo")
	reached := map[engine.Position]bool{start: true}
	for queue := []engine.Position{start}; len(queue) > 0; queue = queue[1:] {
		for _, m := range queue[0].Moves() {
			if after, _, _ := queue[0].Apply(m, engine.Chance{}); !reached[after] {
				reached[after], queue = true, append(queue, after)
			}
		}
	}
	running := func() error { return nil }
	found, err := findPuzzles(running)
	if err != nil {
		t.Fatal(err)
	}
	for level, count := range map[engine.Level]int{engine.Easy: 344, engine.Medium: 184, engine.Hard: 456} {
		puzzles := found[level]
		if len(puzzles) != count {
			t.Errorf("there are %d %s puzzles, want %d", len(puzzles), level, count)
		}
		for _, puzzle := range puzzles {
			p := puzzle.Position
			e := Game().Analyze(engine.NewLine(Game(), p), running)
			if !reached[p] || e[0].Verdict != engine.Win || e[1].Verdict == engine.Win || !e[1].Exact {
				t.Errorf("%v: reached is %t, %v %s, and %v %s", p, reached[p], e[0].Move, e[0].Summary, e[1].Move, e[1].Summary)
			}
		}
	}
}

func TestAYieldStopsTheSearchForPuzzles(t *testing.T) {
	t.Parallel()
	stop := errors.New("stop")
	if _, err := findPuzzles(func() error { return stop }); !errors.Is(err, stop) {
		t.Errorf("got %v", err)
	}
}
