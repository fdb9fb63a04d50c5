package check2048

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

const side = 4

// A board has its cells row by row. An empty one is 0, and a letter is its code, negated.
type board [side * side]int

var (
	won  = board(letters("UWINUWINUWINUWIN"))
	lost = board(letters("GAMEOVERGAMEOVER"))
)

func letters(text string) (cells []int) {
	for _, letter := range text {
		cells = append(cells, -int(letter))
	}
	return cells
}

var directions = []string{"left", "right", "up", "down"}

// cellAt returns the index of the cell in a row or column that is so many steps from the wall of a push.
func cellAt(direction string, line, steps int) int {
	if direction == "right" || direction == "down" {
		steps = side - 1 - steps
	}
	if direction == "up" || direction == "down" {
		return steps*side + line
	}
	return line*side + steps
}

// line returns a row or column, from the wall of a push.
func (b board) line(direction string, line int) []int {
	cells := make([]int, side)
	for steps := range cells {
		cells[steps] = b[cellAt(direction, line, steps)]
	}
	return cells
}

// tiles returns the cells that are not empty.
func tiles(cells []int) []int {
	return slices.DeleteFunc(slices.Clone(cells), func(cell int) bool { return cell == 0 })
}

// size orders boards by their number of tiles, and then by the sum of those.
func (b board) size() (size int) {
	for _, cell := range b {
		if cell != 0 {
			size += 1<<16 + cell
		}
	}
	return size
}

// join writes each cell at least so wide, with separators between cells and between rows.
func (b board) join(width int, betweenCells, betweenRows string) string {
	var text strings.Builder
	for i, cell := range b {
		if i%side != 0 {
			text.WriteString(betweenCells)
		} else if i > 0 {
			text.WriteString(betweenRows)
		}
		word := strconv.Itoa(cell)
		if -'Z' <= cell && cell <= -'A' || -'z' <= cell && cell <= -'a' {
			word = string(rune(-cell))
		}
		fmt.Fprintf(&text, "%*s", width, word)
	}
	return text.String()
}

// list returns the board as Python writes it.
func (b board) list() string { return "[[" + b.join(0, ", ", "], [") + "]]" }

// String returns four rows, with their columns in line.
func (b board) String() string { return b.join(len(strconv.Itoa(max(slices.Max(b[:]), 0))), " ", "\n") }
