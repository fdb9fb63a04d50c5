package judge

import (
	"cmp"
	"flag"
	"math"
	"math/rand/v2"
	"runtime"
	"slices"
	"testing"

	"github.com/gamesd/gamesd/engine"
)

var fullOrder = flag.Bool("full-order", false, "grade the players of known order with 20 seeds, and a search of four plies too")

// withStandIns is a game whose machines include players like those that students write.
type withStandIns struct{ engine.Game }

func (g withStandIns) Machine(level engine.Level) engine.Machine {
	if level == "first" {
		return func(line engine.Line, _ *rand.Rand, _ engine.Yield) (engine.Move, error) {
			return line.Position().Moves()[0], nil
		}
	}
	plies, ok := map[engine.Level]int{"dice": 0, "greedy": 1, "two": 2, "four": 4}[level]
	if !ok {
		return g.Game.Machine(level)
	}
	return func(line engine.Line, rng *rand.Rand, _ engine.Yield) (engine.Move, error) {
		rng = rand.New(rand.NewPCG(rng.Uint64(), uint64(plies))) // so as not to copy a level's choices
		if plies == 0 {
			moves := line.Position().Moves()
			return moves[rng.IntN(len(moves))], nil
		}
		move, _ := lookAhead(line.Position(), plies, -math.MaxInt32, math.MaxInt32, rng)
		return move, nil
	}
}

// lookAhead returns the move that gains most points or pieces within some plies, and that gain. It
// follows the eight that gain most at once, which are all of them except at Diamantes.
func lookAhead(p engine.Position, plies, alpha, beta int, rng *rand.Rand) (best engine.Move, _ int) {
	type child struct {
		move  engine.Move
		after engine.Position
		gain  int
	}
	moves, before := p.Moves(), p.Status()
	children := make([]child, len(moves))
	for i, j := range rng.Perm(len(moves)) {
		after, effect, _ := p.Apply(moves[j], engine.Chance{Rand: rng})
		children[i] = child{moves[j], after, gainOf(before, after.Status(), effect)}
	}
	slices.SortStableFunc(children, func(a, b child) int { return cmp.Compare(b.gain, a.gain) })
	for _, c := range children[:min(len(children), 8)] {
		value := c.gain
		if next := c.after.Status().Seat; plies > 1 && next == before.Seat {
			_, more := lookAhead(c.after, plies-1, alpha-c.gain, beta-c.gain, rng)
			value += more
		} else if plies > 1 && next != 0 {
			_, reply := lookAhead(c.after, plies-1, c.gain-beta, c.gain-alpha, rng)
			value -= reply
		}
		if value > alpha {
			best, alpha = c.move, value
		}
		if alpha >= beta {
			break
		}
	}
	return best, alpha
}

func gainOf(before, after engine.Status, effect engine.Effect) (gain int) {
	seat := before.Seat - 1
	if after.Over() {
		gain = 100_000 * int(after.Results[seat]-engine.Draw)
	}
	if after.Points != nil {
		return gain + after.Points[seat] - before.Points[seat]
	}
	for _, piece := range effect.Removed {
		if piece.Value == before.Seat {
			gain--
		} else {
			gain++
		}
	}
	return gain
}

// gradeStandIns grades levels and stand-ins, in this process.
func gradeStandIns(t *testing.T, g GradeOptions, players ...string) *Grades {
	t.Helper()
	d, err := (&Run{Levels: players}).newDealer(g.Series)
	if err != nil {
		t.Fatal(err)
	}
	d.Game = withStandIns{d.Game}
	grades, err := d.grade(t.Context(), g)
	if err != nil {
		t.Fatal(err)
	}
	return grades
}

func TestTheDefaultsPutPlayersInOrder(t *testing.T) {
	seeds, players := 2, []string{"first", "dice", "greedy", "two"} // weakest first
	if *fullOrder {
		seeds, players = 20, append(players, "four")
	}
	for _, game := range []string{"alak", "diamantes", "2048", "2048-random"} {
		t.Run(game, func(t *testing.T) {
			inOrder := 0
			for seed := range seeds {
				series := Series{Game: game, Seed: int64(seed), Parallel: runtime.NumCPU()}
				results := gradeStandIns(t, GradeOptions{Series: series}, players...).Results
				var grades []float64
				ok := true
				for i, result := range results {
					grades = append(grades, result.Grade)
					for _, weaker := range results[:i] {
						ok = ok && weaker.Grade < result.Grade
					}
				}
				t.Logf("with seed %d, %v get %v", seed, players, grades)
				if ok {
					inOrder++
				}
			}
			if 20*inOrder < 19*seeds {
				t.Errorf("only %d seeds of %d put them in order", inOrder, seeds)
			}
		})
	}
}
