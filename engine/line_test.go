package engine_test

import (
	"errors"
	"math/rand/v2"
	"reflect"
	"runtime"
	"testing"

	"github.com/gamesd/gamesd/engine"
	"github.com/gamesd/gamesd/engine/alak"
	"github.com/gamesd/gamesd/engine/diamantes"
)

var drawn = []engine.Result{engine.Draw, engine.Draw}

// thereAndBack is four moves after which xx_____oo occurs again.
var thereAndBack = []string{"1-2", "7-6", "2-1", "6-7"}

func lineFrom(t *testing.T, game engine.Game, position string) engine.Line {
	t.Helper()
	p, err := game.Parse(position)
	if err != nil {
		t.Fatal(err)
	}
	return engine.NewLine(game, p)
}

func play(t *testing.T, line engine.Line, moves ...string) engine.Line {
	t.Helper()
	for _, move := range moves {
		var err error
		if line, err = line.PlayText(move, engine.Chance{}); err != nil {
			t.Fatal(err)
		}
	}
	return line
}

func TestALineRecordsItsSteps(t *testing.T) {
	empty := lineFrom(t, alak.Game(), "xxx_o_ooo")
	if empty.Len() != 0 || empty.Last() != nil || len(empty.Steps()) != 0 {
		t.Errorf("a new line has the steps %v", empty.Steps())
	}
	line := play(t, empty, "0-3", "6-5", "1-6")
	want := []engine.Step{
		{Seat: 1, Move: alak.Move{From: 0, To: 3}},
		{Seat: 2, Move: alak.Move{From: 6, To: 5}},
		{Seat: 1, Move: alak.Move{From: 1, To: 6}, Effect: engine.Effect{Removed: []engine.Cell{{Index: 4, Value: 2}, {Index: 5, Value: 2}}}},
	}
	if !reflect.DeepEqual(line.Steps(), want) || !reflect.DeepEqual(*line.Last(), want[2]) || line.Len() != 3 {
		t.Errorf("the steps are %+v, want %+v", line.Steps(), want)
	}
	if line.Start() != empty.Position() || line.Position().String() != "__xx__xoo:o" {
		t.Errorf("the line goes from %v to %v", line.Start(), line.Position())
	}
}

func TestBranchesLeaveEachOtherAlone(t *testing.T) {
	trunk := play(t, lineFrom(t, alak.Game(), "xx_____oo"), "1-2")
	left, right := play(t, trunk, "7-6"), play(t, trunk, "8-6")
	if trunk.Len() != 1 || left.Last().Move.String() != "7-6" || right.Last().Move.String() != "8-6" {
		t.Errorf("got %v, %v and %v", trunk.Steps(), left.Steps(), right.Steps())
	}
}

func TestBackGoesNoFurtherThanTheStart(t *testing.T) {
	line := play(t, lineFrom(t, alak.Game(), "xx_____oo"), "1-2", "7-6")
	for count, want := range map[int]int{0: 2, 1: 1, 2: 0, 3: 0} {
		if got := line.Back(count).Len(); got != want {
			t.Errorf("Back(%d) leaves %d moves, want %d", count, got, want)
		}
	}
}

func TestTheThirdOccurrenceDraws(t *testing.T) {
	twice := play(t, lineFrom(t, alak.Game(), "xx_____oo"), thereAndBack...)
	almost := play(t, twice, thereAndBack[:3]...)
	if twice.Occurrences(twice.Start()) != 2 || almost.Status().Over() {
		t.Fatalf("the start has occurred %d times, and before the third the status is %+v", twice.Occurrences(twice.Start()), almost.Status())
	}
	thrice := play(t, almost, thereAndBack[3])
	if want := (engine.Status{Results: drawn, Ending: engine.Repetition}); !reflect.DeepEqual(thrice.Status(), want) {
		t.Errorf("the status is %+v, want %+v", thrice.Status(), want)
	}
	if _, err := thrice.PlayText("1-2", engine.Chance{}); !errors.Is(err, engine.ErrGameOver) {
		t.Errorf("a move after the draw gives %v", err)
	}
	if back := thrice.Back(1); back.Status().Seat != 2 || back.Occurrences(back.Start()) != 2 {
		t.Errorf("one move back the status is %+v", back.Status())
	}
}

func TestTheSameBoardWithTheOtherSideToMoveIsAnotherPosition(t *testing.T) {
	// x takes three moves to come back, and o two.
	line := play(t, lineFrom(t, alak.Game(), "xx_____oo"), "1-2", "7-6", "0-1", "6-7", "2-0")
	if got := line.Occurrences(line.Position()); line.Position().String() != "xx_____oo:o" || got != 1 {
		t.Errorf("%v has occurred %d times", line.Position(), got)
	}
}

// withMoveLimit overrides a game's move limit.
type withMoveLimit struct {
	engine.Game
	moves int
}

func (l withMoveLimit) Info() engine.Info {
	info := l.Game.Info()
	info.MoveLimit = l.moves
	return info
}

func TestTheMoveLimitDrawsUnlessTheLastMoveWins(t *testing.T) {
	line := play(t, lineFrom(t, withMoveLimit{alak.Game(), 3}, "x_x_o_o"), "0-1", "4-3")
	if got, want := play(t, line, "1-0").Status(), (engine.Status{Results: drawn, Ending: engine.MoveLimit}); !reflect.DeepEqual(got, want) {
		t.Errorf("at the limit the status is %+v, want %+v", got, want)
	}
	if got := play(t, line, "1-4").Status(); got.Ending != engine.PlayedOut || got.Results[0] != engine.Win {
		t.Errorf("after a winning last move the status is %+v", got)
	}
}

func liveBytes() int {
	runtime.GC()
	runtime.GC() // what earlier tests left in a sync.Pool outlasts one collection
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	return int(stats.HeapAlloc)
}

func TestAMoveCostsTheSameMemoryOnAnyBoard(t *testing.T) {
	const moves = 900
	perMove := func(size int) int {
		p, err := diamantes.Game().New(engine.Options{"size": size}, rand.New(rand.NewPCG(1, 0)))
		if err != nil {
			t.Fatal(err)
		}
		line, before := engine.NewLine(diamantes.Game(), p), liveBytes()
		for i := range moves {
			if line, err = line.Play(diamantes.Cell{Row: size, Column: 1 + i%size}, engine.Chance{}); err != nil {
				t.Fatal(err)
			}
		}
		defer runtime.KeepAlive(line)
		return (liveBytes() - before) / moves
	}
	// The large board has six times the cells, and nearly 10 KB of them.
	if small, large := perMove(40), perMove(99); large > 2*small || large > 400 {
		t.Errorf("a move keeps %d bytes on 40×40, and %d on 99×99", small, large)
	}
}

// A countedPosition counts the moves that are applied to it and its successors.
type countedPosition struct {
	engine.Position
	applied *int
}

func (p countedPosition) Apply(move engine.Move, chance engine.Chance) (engine.Position, engine.Effect, error) {
	*p.applied++
	after, effect, err := p.Position.Apply(move, chance)
	return countedPosition{after, p.applied}, effect, err
}

func largestBoard(t *testing.T) engine.Position {
	t.Helper()
	p, err := diamantes.Game().New(engine.Options{"size": 99}, rand.New(rand.NewPCG(1, 0)))
	if err != nil {
		t.Fatal(err)
	}
	return p
}

// playBottomRow makes count moves on a 99×99 board.
func playBottomRow(t *testing.T, line engine.Line, count int) engine.Line {
	t.Helper()
	for range count {
		var err error
		if line, err = line.Play(diamantes.Cell{Row: 99, Column: 1 + line.Len()%99}, engine.Chance{}); err != nil {
			t.Fatal(err)
		}
	}
	return line
}

func TestUndosCostTheSameWhereverTheyAre(t *testing.T) {
	var applied int
	line := engine.NewLine(diamantes.Game(), countedPosition{largestBoard(t), &applied})
	for _, depth := range []int{0, 127, 128, 221, 255, 256, 257, 511} {
		line = playBottomRow(t, line, depth-line.Len())
		for _, swing := range []int{1, 2, 3, 9, 40, 300} {
			events, swung := 0, line
			for applied = 0; events < 600; events += 2 * swing {
				swung = playBottomRow(t, swung, swing)
				for range swing {
					swung = swung.Back(1)
				}
			}
			if swung.Position() != line.Position() || applied > 3*events {
				t.Errorf("%d moves in, %d forth and back: %d moves were applied for %d events", depth, swing, applied, events)
			}
		}
	}
}

func TestAnUndoneMoveKeepsNoPosition(t *testing.T) {
	line := playBottomRow(t, engine.NewLine(diamantes.Game(), largestBoard(t)), 255)
	steps, before := make([]*engine.Step, 1000), liveBytes()
	for i := range steps {
		line = playBottomRow(t, line, 1)
		steps[i], line = line.Last(), line.Back(1)
	}
	if each := (liveBytes() - before) / len(steps); each > 400 {
		t.Errorf("an undone move keeps %d bytes", each)
	}
	runtime.KeepAlive(steps)
	runtime.KeepAlive(line)
}
