package checkdiamantes

import (
	"fmt"
	"slices"
	"strings"

	"github.com/gamesd/gamesd/engine"
	"github.com/gamesd/gamesd/engine/diamantes"
)

type cell = diamantes.Cell

// A board is what a program shows, row by row, with 0 for an empty cell. Unlike a position, it may break the rules.
type board [][]int

func newBoard(size int, at func(row, column int) int) board {
	b := make(board, size)
	for r := range b {
		b[r] = make([]int, size)
		for c := range size {
			b[r][c] = at(r+1, c+1)
		}
	}
	return b
}

// boardOf returns the board of a size in the bottom left corner of a position.
func boardOf(p engine.Position, size int) board {
	return newBoard(size, func(row, column int) int { return p.(diamantes.Position).At(row+rowsAbove(p, size), column) })
}

func rowsAbove(p engine.Position, size int) int { return p.(diamantes.Position).Size() - size }

// at returns 0 off the board.
func (b board) at(row, column int) int {
	if min(row, column) < 1 || max(row, column) > len(b) {
		return 0
	}
	return b[row-1][column-1]
}

func (b board) equal(other board) bool { return slices.EqualFunc(b, other, slices.Equal) }

// filled returns the cells that hold a number.
func (b board) filled() (cells []cell) {
	for r, row := range b {
		for c, number := range row {
			if number != 0 {
				cells = append(cells, cell{Row: r + 1, Column: c + 1})
			}
		}
	}
	return cells
}

// position returns nil if the rules cannot lead to the board. One whose numbers are too great for
// its size is put in the bottom left corner of a larger one, where it plays the same.
func (b board) position() engine.Position {
	size := min(max(len(b), slices.Max(append(slices.Concat(b...), 0))), maxSize)
	larger := newBoard(size, func(row, column int) int { return b.at(row-size+len(b), column) })
	p, err := diamantes.Game().Parse(strings.NewReplacer("] [", "/", " ", ",", "[", "", "]", "").Replace(fmt.Sprint([][]int(larger))))
	if err != nil {
		return nil
	}
	return p
}

// after returns the board that a pick must leave, or nil if the rules do not say.
func (b board) after(pick cell) board {
	if p := b.position(); p != nil {
		pick.Row += rowsAbove(p, len(b))
		if next, _, err := p.Apply(pick, engine.Chance{}); err == nil {
			return boardOf(next, len(b))
		}
	}
	return nil
}

// taken returns the cells that a pick must take. It asks the rules about a full board with the
// picked number in the same places, so that it has an answer where cells have failed to fall.
func (b board) taken(pick cell) (cells []cell) {
	full := newBoard(len(b), func(row, column int) int {
		if b.at(row, column) == b.at(pick.Row, pick.Column) {
			return 1
		}
		return 2
	})
	for _, removed := range full.position().(diamantes.Position).Removes(pick) {
		cells = append(cells, cell{Row: removed.Index/len(b) + 1, Column: removed.Index%len(b) + 1})
	}
	return cells
}

// String draws the board with its labels, and with a dot for an empty cell.
func (b board) String() string {
	var text strings.Builder
	text.WriteString("    ")
	for c := range b {
		fmt.Fprintf(&text, "%3d", c+1)
	}
	for r, row := range b {
		fmt.Fprintf(&text, "\n%2d |", r+1)
		for _, number := range row {
			fmt.Fprintf(&text, "%3d", number)
		}
	}
	return strings.ReplaceAll(text.String(), "  0", "  .")
}
