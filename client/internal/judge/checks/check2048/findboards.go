package check2048

import (
	"slices"
	"strconv"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"github.com/gamesd/gamesd/client/internal/judge/checks"
)

// token matches a number, a word, or a sign that may part cells from others. The u is that of Python 2's u'U'.
var token = checks.Pattern(`\d+(\.0*)?|u'|[A-Za-z._][\w.]*|[][\n:=]`)

// findBoards returns the boards among a program's output. A board is 16 cells in one list or on
// one line, or rows of 4 with no word between them. Other punctuation does not matter.
func findBoards(output string) []board {
	var f boardFinder
	depth := 0
	for _, word := range token().FindAllString(ansi.Strip(output), -1) {
		switch cells := cellsOf(word); {
		case cells != nil:
			f.group = append(f.group, cells...)
		case word == "u'":
		case word == "[", word == "]", word == "\n":
			if word == "]" {
				depth = max(depth-1, 0)
			}
			if depth == 0 {
				f.endGroup()
			}
			if word == "[" {
				depth++
			}
		default:
			f.endGroup()
			f.rows, depth = nil, 0
		}
	}
	f.endGroup()
	return f.boards
}

// cellsOf returns the cells that a token stands for, if any.
func cellsOf(word string) []int {
	number, _, _ := strings.Cut(word, ".")
	switch tile, err := strconv.ParseUint(number, 10, 31); {
	case err == nil:
		return []int{int(tile)}
	case word == "." || word == "_":
		return []int{0}
	case word == "UWIN" || word == "GAME" || word == "OVER" || len(word) == 1 && 'A' <= word[0] && word[0] <= 'Z':
		return letters(word)
	}
	return nil
}

type boardFinder struct {
	boards []board
	rows   []int // the cells of a board that is not yet whole
	group  []int // those of the line or list that is being read
}

func (f *boardFinder) endGroup() {
	group := f.group
	f.group = nil
	switch {
	case len(group) == 0:
		return
	case len(group)%side != 0:
		f.rows = nil
		return
	case len(group) >= len(board{}) || len(f.rows) > 0 && (f.rows[0] < 0) != (group[0] < 0):
		f.rows = nil
	}
	for row := range slices.Chunk(group, side) {
		if f.rows = append(f.rows, row...); len(f.rows) == len(board{}) {
			f.boards, f.rows = append(f.boards, board(f.rows)), nil
		}
	}
}
