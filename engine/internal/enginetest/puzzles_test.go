package enginetest_test

import (
	"slices"
	"testing"
	"time"

	"github.com/gamesd/gamesd/engine"
	"github.com/gamesd/gamesd/engine/catalog"
)

const puzzlesPerLevel = 25

func eachPuzzleMaker(t *testing.T, test func(*testing.T, engine.Game, engine.PuzzleMaker)) {
	t.Parallel()
	for _, id := range []string{"alak", "diamantes"} {
		t.Run(id, func(t *testing.T) {
			t.Parallel()
			test(t, findGame(id), findGame(id).(engine.PuzzleMaker))
		})
	}
}

func makePuzzle(t testing.TB, maker engine.PuzzleMaker, level engine.Level, seed int) engine.Puzzle {
	t.Helper()
	puzzle, err := maker.Puzzle(level, seeded(seed), neverStop)
	if err != nil {
		t.Fatal(err)
	}
	return puzzle
}

func TestPuzzlesKeepTheirClaims(t *testing.T) {
	eachPuzzleMaker(t, func(t *testing.T, game engine.Game, maker engine.PuzzleMaker) {
		deepestBelow := 0
		for _, level := range engine.PuzzleLevels() {
			deepest, distinct := 0, map[string]bool{}
			for seed := range puzzlesPerLevel {
				puzzle := makePuzzle(t, maker, level, seed)
				line := engine.NewLine(game, parse(t, game, puzzle.Position.String()))
				evaluations := game.Analyze(line, neverStop)
				checkOneMoveWins(t, line, evaluations)
				if level != engine.Easy {
					checkNotGreedy(t, line, evaluations)
				}
				if solution := evaluations[0]; puzzle.Depth <= deepestBelow || solution.Plies != 0 && solution.Plies != puzzle.Depth {
					t.Errorf("%s %v has depth %d: it %s, and the level below goes to %d", level, puzzle.Position, puzzle.Depth, solution.Summary, deepestBelow)
				}
				checkBestLoses(t, line, seed)
				deepest, distinct[puzzle.Position.String()] = max(deepest, puzzle.Depth), true
			}
			if deepestBelow = deepest; len(distinct) < puzzlesPerLevel*4/5 {
				t.Errorf("%d seeds make only %d %s puzzles", puzzlesPerLevel, len(distinct), level)
			}
		}
	})
}

func checkOneMoveWins(t *testing.T, line engine.Line, evaluations []engine.Evaluation) {
	t.Helper()
	for i, e := range evaluations {
		if !e.Exact || (e.Verdict == engine.Win) != (i == 0) {
			t.Errorf("in %v, move %d of the analysis, %v, %s", line.Position(), i+1, e.Move, e.Summary)
		}
	}
}

// checkNotGreedy asks the strongest level that looks no further than its own move.
func checkNotGreedy(t *testing.T, line engine.Line, evaluations []engine.Evaluation) {
	t.Helper()
	solution := evaluations[0]
	gainsMore := func(e engine.Evaluation) bool { return e.Consequence.Gain > solution.Consequence.Gain }
	if solution.Consequence.Gain > 0 && !slices.ContainsFunc(evaluations, gainsMore) {
		t.Errorf("in %v, nothing gains more than the solution, which %s", line.Position(), solution.Consequence.Summary)
	}
	greedy := line.Game().Machine(map[string]engine.Level{"alak": engine.Easy, "diamantes": engine.Medium}[line.Game().Info().ID])
	for seed := range 8 {
		if move, _ := greedy(line, seeded(seed), neverStop); move == solution.Move {
			t.Errorf("in %v, the greedy machine finds %v", line.Position(), move)
		}
	}
}

// checkBestLoses plays the analysis's moves against the best machine.
func checkBestLoses(t *testing.T, line engine.Line, seed int) {
	t.Helper()
	game, solver := line.Game(), line.Status().Seat
	for !line.Status().Over() {
		move := game.Analyze(line, neverStop)[0].Move
		if line.Status().Seat != solver {
			move, _ = game.Machine(engine.Best)(line, seeded(seed), neverStop)
		}
		line, _ = line.Play(move, engine.Chance{})
	}
	if line.Status().Results[solver-1] != engine.Win {
		t.Errorf("%v is not won against best", line.Start())
	}
}

// The puzzle of the day must be the same on servers of every release.
func TestASeedAlwaysMakesTheSamePuzzle(t *testing.T) {
	want := map[string][]string{
		"alak": {"x_o_xxo_o_x:x", "x____xo__ox:x", "x_xoo__x_ox:x"},
		"diamantes": {
			"0,0,0,0,0/0,0,0,0,5/0,0,3,0,5/0,0,2,0,5/0,0,2,4,2:1:8:9",
			"0,0,0,0,1/0,0,0,0,4/0,1,0,0,4/4,2,0,0,1/1,3,1,1,4:1:6:7",
			"0,0,0,0,0/0,0,0,0,2/0,0,2,1,4/3,2,4,2,5/5,1,1,5,4:1:5:6",
		},
	}
	eachPuzzleMaker(t, func(t *testing.T, game engine.Game, maker engine.PuzzleMaker) {
		var got []string
		for _, level := range engine.PuzzleLevels() {
			got = append(got, makePuzzle(t, maker, level, 1).Position.String())
		}
		if !slices.Equal(got, want[game.Info().ID]) {
			t.Errorf("seed 1 makes %#v", got)
		}
	})
}

func BenchmarkPuzzle(b *testing.B) {
	for _, game := range catalog.Games() {
		maker, ok := game.(engine.PuzzleMaker)
		if !ok {
			continue
		}
		for _, level := range engine.PuzzleLevels() {
			b.Run(game.Info().ID+"/"+string(level), func(b *testing.B) {
				var longest time.Duration
				for seed := 0; b.Loop(); seed++ {
					began := time.Now()
					makePuzzle(b, maker, level, seed)
					longest = max(longest, time.Since(began))
				}
				b.ReportMetric(float64(longest.Microseconds())/1000, "longest-ms")
			})
		}
	}
}
