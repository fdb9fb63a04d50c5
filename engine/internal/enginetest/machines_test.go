package enginetest_test

import (
	"cmp"
	"errors"
	"math"
	"slices"
	"testing"

	"github.com/gamesd/gamesd/engine"
)

var errStop = errors.New("stop")

// A countdown provides a yield that fails after a number of successful calls.
type countdown struct{ passes, failures int }

func (c *countdown) yield() error {
	if c.passes == 0 {
		c.failures++
		return errStop
	}
	c.passes--
	return nil
}

func neverStop() error { return nil }

// sampleLines returns unfinished lines from a game of the usual size and from a
// small one.
func sampleLines(t *testing.T, game engine.Game) []engine.Line {
	usual, small := randomGame(t, game, nil, 1), randomGame(t, game, optionsAt(game, smallest), 2)
	return []engine.Line{usual[len(usual)/3], usual[len(usual)-2], small[0], small[len(small)-2]}
}

// slowLines returns lines that take long to search: the largest deal, and the
// known position with the most moves.
func slowLines(t *testing.T, game engine.Game) []engine.Line {
	widest := sampleLines(t, game)[0].Position()
	for _, c := range casesOf(game, "moves") {
		if p := parse(t, game, c["position"]); len(p.Moves()) > len(widest.Moves()) {
			widest = p
		}
	}
	return []engine.Line{deal(t, game, optionsAt(game, largest), seeded(1)), engine.NewLine(game, widest)}
}

func TestMachinesPlayLegalAndRepeatableMoves(t *testing.T) {
	eachGame(t, func(t *testing.T, game engine.Game) {
		for _, line := range sampleLines(t, game) {
			for _, level := range engine.Levels() {
				move, err := game.Machine(level)(line, seeded(1), neverStop)
				again, _ := game.Machine(level)(line, seeded(1), neverStop)
				if err != nil || !slices.Contains(line.Position().Moves(), move) || again != move {
					t.Errorf("at %v %s plays %v, then %v: %v", line.Position(), level, move, again, err)
				}
			}
		}
	})
}

func TestMachinesStopWhenTheirYieldFails(t *testing.T) {
	eachGame(t, func(t *testing.T, game engine.Game) {
		for _, line := range slowLines(t, game) {
			for _, level := range engine.Levels() {
				for _, c := range []countdown{{passes: 0}, {passes: 2}} {
					move, err := game.Machine(level)(line, seeded(1), c.yield)
					finished := c.failures == 0 && err == nil && slices.Contains(line.Position().Moves(), move)
					if stopped := c.failures == 1 && errors.Is(err, errStop); !finished && !stopped {
						t.Errorf("%s gives %v, %v after %d failures of its yield", level, move, err, c.failures)
					}
				}
			}
		}
	})
}

// The server runs these levels in a queue of their own, where a long search would hold up others.
func TestLevelsBelowBestNeedFewYields(t *testing.T) {
	eachGame(t, func(t *testing.T, game engine.Game) {
		for _, line := range append(slowLines(t, game), sampleLines(t, game)...) {
			for _, level := range engine.Levels() {
				if c := (countdown{passes: 20}); level != engine.Best {
					if _, err := game.Machine(level)(line, seeded(1), c.yield); err != nil {
						t.Errorf("%s needs more than 20 yields at %.80v", level, line.Position())
					}
				}
			}
		}
	})
}

func TestRandomIsUniform(t *testing.T) {
	eachGame(t, func(t *testing.T, game engine.Game) {
		const each = 100 // so a count's standard deviation is at most 10
		line, rng := sampleLines(t, game)[0], seeded(1)
		moves, counts := line.Position().Moves(), map[engine.Move]int{}
		for range each * len(moves) {
			move, _ := game.Machine(engine.Random)(line, rng, neverStop)
			counts[move]++
		}
		for _, move := range moves {
			if counts[move] < each-40 || counts[move] > each+40 {
				t.Errorf("%v came %d times, want about %d", move, counts[move], each)
			}
		}
	})
}

func TestAnalyzeCoversEveryMoveWheneverItIsStopped(t *testing.T) {
	eachGame(t, func(t *testing.T, game engine.Game) {
		stopped := false
		for _, line := range append(sampleLines(t, game), slowLines(t, game)...) {
			for _, c := range []countdown{{passes: 0}, {passes: 5}} {
				checkEvaluations(t, line, game.Analyze(line, c.yield))
				if c.failures > 1 {
					t.Errorf("the analysis went on through %d failures of its yield", c.failures)
				}
				stopped = stopped || c.failures > 0
			}
		}
		if !stopped {
			t.Error("no analysis called its yield")
		}
		if game.Info().ValueUnit == "" {
			t.Error("the values have no unit")
		}
	})
}

func checkEvaluations(t *testing.T, line engine.Line, evaluations []engine.Evaluation) {
	t.Helper()
	missing := map[engine.Move]bool{}
	for _, move := range line.Position().Moves() {
		missing[move] = true
	}
	for _, e := range evaluations {
		if !missing[e.Move] || e.Summary == "" || math.IsNaN(e.Value) || math.IsInf(e.Value, 0) ||
			e.Exact != (e.Verdict != 0) || e.Plies < 0 || e.Plies > 0 && (!e.Exact || e.Verdict == engine.Draw) {
			t.Fatalf("at %.200s: %+v is not a sound evaluation of a further legal move", line.Position(), e)
		}
		if err := validateEvaluation(e); err != nil {
			t.Fatal(err)
		}
		delete(missing, e.Move)
	}
	bestFirst := slices.IsSortedFunc(evaluations, func(a, b engine.Evaluation) int { return cmp.Compare(b.Value, a.Value) })
	if len(missing) > 0 || !bestFirst {
		t.Fatalf("at %.200s: %d moves are left out; best first: %t", line.Position(), len(missing), bestFirst)
	}
}

func TestAnalyzeKnowsAMoveThatEndsTheGame(t *testing.T) {
	eachGame(t, func(t *testing.T, game engine.Game) {
		for _, lines := range randomGames(t, game) {
			before, end := lines[len(lines)-2], lines[len(lines)-1]
			if end.Last().Chance != "" {
				continue // chance ended it, not the move
			}
			c := countdown{passes: 5}
			evaluations := game.Analyze(before, c.yield)
			e := evaluations[slices.IndexFunc(evaluations, func(e engine.Evaluation) bool { return e.Move == end.Last().Move })]
			if want := end.Status().Results[end.Last().Seat-1]; !e.Exact || e.Verdict != want {
				t.Errorf("at %v: got %+v, want the verdict %d", before.Position(), e, want)
			}
		}
	})
}
