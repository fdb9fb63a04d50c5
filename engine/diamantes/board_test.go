package diamantes

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/gamesd/gamesd/engine"
)

func neverStop() error { return nil }

func seeded(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, 0)) }

func parse(t testing.TB, text string) Position {
	t.Helper()
	p, err := Game().Parse(text)
	if err != nil {
		t.Fatal(err)
	}
	return p.(Position)
}

// deal returns a full board with the numbers from 1 to kinds. Few kinds make
// large groups.
func deal(size, kinds int, rng *rand.Rand) Position {
	cells := make([]byte, size*size)
	for i := range cells {
		cells[i] = byte(1 + rng.IntN(kinds))
	}
	return Position{cells: string(cells), size: size, left: len(cells)}
}

func apply(t testing.TB, p Position, move engine.Move) (after Position, gain int) {
	t.Helper()
	next, effect, err := p.Apply(move, engine.Chance{})
	if err != nil {
		t.Fatal(err)
	}
	return next.(Position), len(effect.Removed)
}

// playDownTo plays at random until at most left cells remain.
func playDownTo(t testing.TB, p Position, left int, rng *rand.Rand) Position {
	t.Helper()
	for p.left > left {
		if c := (Cell{1 + rng.IntN(p.size), 1 + rng.IntN(p.size)}); p.At(c.Row, c.Column) != 0 {
			p, _ = apply(t, p, c)
		}
	}
	return p
}

// padTo puts a board in the bottom left corner of a larger, empty one.
func padTo(p Position, size int) Position {
	var cells strings.Builder
	for c := 1; c <= p.size; c++ {
		cells.WriteString(strings.Repeat("\x00", size-p.size) + p.column(c))
	}
	p.cells, p.size = cells.String()+strings.Repeat("\x00", size*(size-p.size)), size
	return p
}

func lineAt(p Position) engine.Line { return engine.NewLine(Game(), p) }

// eachBoard runs a test on both kinds of board, at the sizes where they have an
// edge, with small groups and with large ones.
func eachBoard(t *testing.T, test func(t *testing.T, newBoard func(Position) board, p Position)) {
	kinds := []struct {
		name  string
		sizes []int
		make  func() board
	}{
		{"bitboard", []int{4, 5, 7, 8}, func() board { return new(bitboard) }},
		{"byteboard", []int{4, 8, 9, 16, 17, 99}, func() board { return new(byteboard) }},
	}
	for _, kind := range kinds {
		newBoard := func(p Position) board {
			b := kind.make()
			b.load(p)
			return b
		}
		t.Run(kind.name, func(t *testing.T) {
			for _, size := range kind.sizes {
				for _, numbers := range []int{1, 2, size} {
					test(t, newBoard, deal(size, numbers, seeded(uint64(size))))
				}
			}
		})
	}
}

func checkAgainstRules(t *testing.T, b board, p Position) {
	t.Helper()
	moves, best := b.moves(make([]move, len(p.cells)), 1), 0
	seen := make([]bool, len(p.cells))
	for _, m := range moves {
		c := p.cellOf(m.coord)
		if want := len(p.removedBy(c)); p.At(c.Row, c.Column) == 0 || int(m.gain) != want {
			t.Fatalf("%v: the board lists %v with gain %d, want %d", p, c, m.gain, want)
		}
		index := (c.Row-1)*p.size + c.Column - 1
		if seen[index] {
			t.Fatalf("%v: the board lists %v twice", p, c)
		}
		seen[index], best = true, max(best, int(m.gain))
	}
	if len(moves) != p.left || b.left() != p.left || b.bestGain() != best {
		t.Fatalf("%v: %d moves, %d left, best gain %d; want %d, %[5]d, %d", p, len(moves), b.left(), b.bestGain(), p.left, best)
	}
	if !slices.IsSortedFunc(moves, func(a, b move) int { return int(b.gain - a.gain) }) {
		t.Fatalf("%v: the moves are not in order of gain", p)
	}
}

func TestBoardsFollowTheRules(t *testing.T) {
	eachBoard(t, func(t *testing.T, newBoard func(Position) board, p Position) {
		b, rng := newBoard(p), seeded(1)
		var keys []uint64
		for p.left > 0 && len(keys) < min(maxPlies, 800/p.size) {
			keys = append(keys, b.key())
			moves := p.Moves()
			pick := moves[rng.IntN(len(moves))].(Cell)
			b.play(p.coordOf(pick))
			p, _ = apply(t, p, pick)
			checkAgainstRules(t, b, p)
			if b.key() != newBoard(p).key() || slices.Contains(keys, b.key()) {
				t.Fatalf("%v: the key is not this board's own", p)
			}
		}
		for i, key := range slices.Backward(keys) {
			if b.undo(1); b.key() != key {
				t.Fatalf("size %d: undoing move %d leaves another board", p.size, i+1)
			}
		}
	})
}

func TestPlayoutLeavesTheBoardAsItWas(t *testing.T) {
	eachBoard(t, func(t *testing.T, newBoard func(Position) board, p Position) {
		b, rng := newBoard(p), lcg(1)
		margin, tried := b.playout(&rng, [2]bool{true, false})
		checkAgainstRules(t, b, p)
		if tried == 0 || p.left <= maxPlies && (margin+p.left)%2 != 0 {
			t.Errorf("size %d: a margin of %d in %d moves cannot be", p.size, margin, tried)
		}
	})
}

func TestLookAheadImprovesPlayouts(t *testing.T) {
	// Taking the 2 or the 3 lets the 1s touch.
	p := parse(t, "0,0,0,0/1,0,0,0/3,0,0,0/2,1,0,4")
	for _, b := range []board{new(bitboard), new(byteboard)} {
		b.load(p)
		var rng lcg
		var margins [2]int
		for range 200 {
			for lookAhead := range margins {
				margin, _ := b.playout(&rng, [2]bool{lookAhead == 1, false})
				margins[lookAhead] += margin
			}
		}
		if margins[1] < margins[0]+100 {
			t.Errorf("%T: 200 playouts gain %d with look-ahead, and %d without", b, margins[1], margins[0])
		}
	}
}

func TestRemoveSpares(t *testing.T) {
	for _, c := range []struct{ name, before, after string }{
		{"a whole column", "0,0,0,0/0,0,0,0/1,0,0,0/2,0,0,0", "0,0,0,0/0,0,0,0/0,0,0,0/0,0,0,0"},
		{"equals two columns apart", "0,0,0,0/0,0,0,0/0,0,0,0/1,2,1,0", "0,0,0,0/0,0,0,0/0,0,0,0/0,0,0,0"},
		{"equals in one column", "4,0,0,0/1,0,0,0/2,0,0,0/1,0,0,0", "0,0,0,0/1,0,0,0/2,0,0,0/1,0,0,0"},
		{"equals that may yet meet", "0,0,0,1/0,0,0,2/0,0,4,3/0,0,1,4", "0,0,0,1/0,0,0,2/0,0,4,3/0,0,1,4"},
	} {
		before, after := parse(t, c.before), parse(t, c.after)
		for _, b := range []board{new(bitboard), new(byteboard)} {
			b.load(before)
			removed := b.removeSpares()
			if want := before.left - after.left; removed != want {
				t.Errorf("%s: %T removes %d cells, want %d", c.name, b, removed, want)
			}
			checkAgainstRules(t, b, after)
			b.undo(removed)
			checkAgainstRules(t, b, before)
		}
	}
}
