package diamantes

import (
	"testing"

	"github.com/gamesd/gamesd/engine"
)

func TestGreedIsInferredFromTheOpponentsMoves(t *testing.T) {
	const games = 20
	for level, want := range map[engine.Level]bool{engine.Medium: true, engine.Hard: false} {
		right := 0
		for seed := range uint64(games) {
			line := played(level, seed)
			p := line.Position().(Position)
			w := acquireWorkspace(p, neverStop)
			if w.greed(line) > 0.5 == want {
				right++
			}
			checkAgainstRules(t, w.board, p)
			w.release()
		}
		if right < games*3/4 {
			t.Errorf("%s is recognized in %d of %d games", level, right, games)
		}
	}
}

func TestOnlyEvidentGreedSkipsTheLimitedSearch(t *testing.T) {
	b := budget{limitedNodes: 1_000_000, treeNodes: 1000}
	for level, skips := range map[engine.Level]bool{engine.Medium: true, engine.Hard: false} {
		line := played(level, 1)
		w := acquireWorkspace(line.Position().(Position), neverStop)
		if b.choose(w, line, seeded(1)); w.counter.Nodes() < b.limitedNodes != skips {
			t.Errorf("against %s, best searches %d nodes", level, w.counter.Nodes())
		}
		w.release()
	}
}

// played returns the first moves of hard against a level, with hard to move.
func played(level engine.Level, seed uint64) engine.Line {
	rng := seeded(seed)
	line := lineAt(deal(12, 12, rng))
	for i := range 2 * observedMoves {
		move, _ := Game().Machine([]engine.Level{engine.Hard, level}[i%2])(line, rng, neverStop)
		line, _ = line.Play(move, engine.Chance{})
	}
	return line
}
