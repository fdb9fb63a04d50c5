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
			rng := seeded(seed)
			line := lineAt(deal(12, 12, rng))
			for i := range 2 * observedMoves {
				move, _ := Game().Machine([]engine.Level{engine.Hard, level}[i%2])(line, rng, neverStop)
				line, _ = line.Play(move, engine.Chance{})
			}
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
