package diamantes

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/gamesd/gamesd/engine"
)

// lookahead is plain alpha-beta on the rules' own positions: the mover's lead after so
// many plies.
func lookahead(p Position, plies, alpha, beta int) int {
	if plies == 0 || p.left == 0 {
		return p.lead()
	}
	for _, m := range p.Moves() {
		after, _ := p.play(m.(Cell))
		if alpha = max(alpha, -lookahead(after, plies-1, -beta, -alpha)); alpha >= beta {
			break
		}
	}
	return alpha
}

func TestAPuzzlesDepthIsTheLeastLookaheadThatSinglesOutItsSolution(t *testing.T) {
	t.Parallel()
	running := func() error { return nil }
	for _, level := range engine.PuzzleLevels() {
		for seed := range uint64(3) {
			puzzle, err := game{}.Puzzle(level, rand.New(rand.NewPCG(seed, 0)), running)
			if err != nil {
				t.Fatal(err)
			}
			p := puzzle.Position.(Position)
			if p.points[0]+p.points[1]+p.left != len(p.cells) {
				t.Errorf("the points of %v are not those of its empty cells", p)
			}
			solution := game{}.Analyze(engine.NewLine(game{}, p), running)[0].Move
			for plies := 1; plies <= puzzle.Depth; plies++ {
				after, _ := p.play(solution.(Cell))
				lead, rivals := -lookahead(after, plies-1, -math.MaxInt, math.MaxInt), 0
				for _, m := range p.Moves() {
					if after, _ := p.play(m.(Cell)); m != solution && -lookahead(after, plies-1, -lead, 1-lead) >= lead {
						rivals++
					}
				}
				if (rivals == 0) != (plies == puzzle.Depth) {
					t.Errorf("%v has depth %d, and %d moves rival %v after %d plies", p, puzzle.Depth, rivals, solution, plies)
				}
			}
		}
	}
}

func TestAYieldStopsTheSearchForAPuzzle(t *testing.T) {
	t.Parallel()
	// Some seeds find their puzzle before the first yield.
	if _, err := (game{}).Puzzle(engine.Hard, rand.New(rand.NewPCG(2, 0)), stopAt(1)); err == nil {
		t.Error("it went on")
	}
}
