package alak

import (
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/gamesd/gamesd/engine"
)

const (
	usualStart = "xxxx___oooo"
	longStart  = "xxxxxxxx______oooooooo" // too much to solve
)

func parse(t testing.TB, text string) Position {
	t.Helper()
	p, err := Game().Parse(text)
	if err != nil {
		t.Fatal(err)
	}
	return p.(Position)
}

func lineOf(t testing.TB, start string, moves ...string) engine.Line {
	t.Helper()
	line := engine.NewLine(Game(), parse(t, start))
	for _, move := range moves {
		var err error
		if line, err = line.PlayText(move, engine.Chance{}); err != nil {
			t.Fatal(err)
		}
	}
	return line
}

// randomPosition returns an unfinished position of the given size.
func randomPosition(rng *rand.Rand, size int) Position {
	for {
		text := make([]byte, size)
		for i := range text {
			text[i] = "xo__"[rng.IntN(4)]
		}
		if p, err := Game().Parse(string(text)); err == nil && !p.Status().Over() {
			return p.(Position)
		}
	}
}

func TestReachablePositions(t *testing.T) {
	t.Parallel()
	queue := []Position{parse(t, usualStart)}
	seen := map[Position]bool{queue[0]: true}
	for ; len(queue) > 0; queue = queue[1:] {
		if p := queue[0]; !p.board.over() {
			for _, m := range p.board.moves(new(moveBuffer)) {
				if after := p.after(m); !seen[after] {
					seen[after], queue = true, append(queue, after)
				}
			}
		}
	}
	if len(seen) != 92_462 {
		t.Errorf("%d positions can be reached, want 92,462", len(seen))
	}
}

var enclosedO, enclosedX = regexp.MustCompile(`xo+x`), regexp.MustCompile(`ox+o`)

// playOnText makes a move of x's as the rules put it.
func playOnText(text string, m Move) string {
	slots := []byte(text)
	slots[m.From], slots[m.To] = '_', 'x'
	for _, enclosed := range []*regexp.Regexp{enclosedO, enclosedX} {
		for run := enclosed.FindIndex(slots); run != nil; run = enclosed.FindIndex(slots) {
			copy(slots[run[0]+1:], strings.Repeat("_", run[1]-run[0]-2))
		}
	}
	return string(slots)
}

func TestMasksAgreeWithTheRulesOnEverySize(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 0))
	for size := minSlots; size <= maxSlots; size++ {
		for range 40 {
			p := randomPosition(rng, size)
			text := strings.TrimSuffix(p.String(), ":x")
			var want []engine.Move
			for from := range text {
				if to := strings.LastIndexByte(text[:from], '_'); text[from] == 'x' && to >= 0 {
					want = append(want, Move{from, to})
				}
				if gap := strings.IndexByte(text[from:], '_'); text[from] == 'x' && gap >= 0 {
					want = append(want, Move{from, from + gap})
				}
			}
			if got := p.Moves(); !slices.Equal(got, want) {
				t.Fatalf("%v has the moves %v, want %v", p, got, want)
			}
			for _, m := range want {
				if got, want := p.after(m.(Move).bitMove()).String(), playOnText(text, m.(Move))+":o"; got != want {
					t.Fatalf("%v after %v is %s, want %s", p, m, got, want)
				}
			}
		}
	}
}

func TestEffectsAndEndings(t *testing.T) {
	xWins, oWins := []engine.Result{engine.Win, engine.Loss}, []engine.Result{engine.Loss, engine.Win}
	for _, c := range []struct {
		name, before, move string
		removed            []engine.Cell
		slots              []int
		results            []engine.Result
	}{
		{"a gap protects", "x__oox", "0-1", nil, []int{0, 1, 0, 2, 2, 1}, nil},
		{"two captures", "xxo_ox", "0-3", []engine.Cell{{Index: 2, Value: 2}, {Index: 4, Value: 2}}, []int{0, 1, 0, 1, 0, 1}, xWins},
		{"the opponent's go first", "o_oxx", "4-1", []engine.Cell{{Index: 2, Value: 2}}, []int{2, 1, 0, 1, 0}, xWins},
		{"self-capture loses", "o_oox_x", "4-1", []engine.Cell{{Index: 1, Value: 1}}, []int{2, 0, 2, 2, 0, 0, 1}, oWins},
		{"o captures itself", "x_xxo_oo:o", "4-1", []engine.Cell{{Index: 1, Value: 2}}, []int{1, 0, 1, 1, 0, 0, 2, 2}, nil},
	} {
		line := lineOf(t, c.before, c.move)
		removed, slots, results := line.Last().Removed, line.Position().(Position).Slots(), line.Status().Results
		if !slices.Equal(removed, c.removed) || !slices.Equal(slots, c.slots) || !slices.Equal(results, c.results) {
			t.Errorf("%s: removed %v, slots %v, results %v", c.name, removed, slots, results)
		}
	}
}

func TestAFinishedPositionHasTheSameWinnerWhoeverIsToMove(t *testing.T) {
	for _, text := range []string{"xx__o:x", "xx__o:o", "xx___:o"} {
		if got := parse(t, text).Status().Results; !slices.Equal(got, []engine.Result{engine.Win, engine.Loss}) {
			t.Errorf("%s has the results %v, want a win for x", text, got)
		}
	}
}

func TestPositionsRefused(t *testing.T) {
	for text, cause := range map[string]string{
		"":                       "this one has 0",
		"xx_o":                   "this one has 4",
		strings.Repeat("x_", 17): "this one has 34",
		"xx_oo:":                 "is not a side",
		"xx_oo:1":                "is not a side",
		"xx_oo:x:x":              "too many parts",
		"xx_ooñ":                 "slot 5 holds an unknown piece",
		"xx_oxxo":                "an enclosed run ends at slot 5",
	} {
		if _, err := Game().Parse(text); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("Parse(%q) = %v, want an error with %q", text, err, cause)
		}
	}
}

func TestSlotsOutOfRangeDoNotWrap(t *testing.T) {
	p := parse(t, usualStart)
	for _, m := range []Move{{-1, 4}, {0, -28}, {32, 4}, {0, 36}} {
		if _, _, err := p.Apply(m, engine.Chance{}); err == nil || !strings.Contains(err.Error(), "off the board") {
			t.Errorf("Apply(%#v) = %v, want it off the board", m, err)
		}
	}
}

func BenchmarkMoves(b *testing.B) {
	start, moves := parse(b, usualStart).board, 0
	var walk func(board, int)
	walk = func(from board, depth int) {
		var buffer moveBuffer
		for _, m := range from.moves(&buffer) {
			moves++
			if after := from.play(m); depth > 1 && !after.over() {
				walk(after, depth-1)
			}
		}
	}
	for b.Loop() {
		walk(start, 7)
	}
	b.ReportMetric(float64(moves)/b.Elapsed().Seconds(), "moves/s")
}
