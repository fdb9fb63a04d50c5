// Package notation parses the elements that the games' notations share (fields,
// numbers, pairs and grids), in all the forms in which people type them.
package notation

import (
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"github.com/gamesd/gamesd/engine/phrase"
)

// Move returns a typed move in lower case, with ASCII for its look-alikes, and without
// outer spaces or the one mark that may follow it: ?, ??, !, !!, !? or ?!.
func Move(text string) string {
	text = strings.TrimSpace(phrase.Fold(text))
	if bare := strings.TrimRight(text, "?!"); len(text)-len(bare) <= len("??") {
		text = strings.TrimSpace(bare)
	}
	return strings.ToLower(text)
}

// Fields splits a position at its colons into at most limit parts, in lower
// case, with ASCII for their look-alikes, and without outer spaces.
func Fields(text string, limit int) ([]string, bool) {
	fields := strings.SplitN(phrase.Fold(text), ":", limit+1)
	if len(fields) > limit {
		return nil, false
	}
	for i, f := range fields {
		fields[i] = strings.ToLower(strings.TrimSpace(f))
	}
	return fields, true
}

// A Number is a whole number as it was typed. One too large for an int has
// the largest Value of its sign, so it fails range checks and never wraps.
type Number struct {
	Value int
	text  string
}

// String returns the number for a message, shortened if it is long.
func (n Number) String() string { return strings.Trim(phrase.Quote(n.text), `"`) }

// ParseNumber reads a decimal number, which may have a sign and outer spaces.
func ParseNumber(text string) (Number, bool) {
	text = strings.TrimSpace(text)
	value, err := strconv.Atoi(text)
	if errors.Is(err, strconv.ErrRange) {
		// Atoi gives up at the overflow, before it has seen every character.
		return Number{value, text}, strings.Trim(text[1:], "0123456789") == ""
	}
	return Number{value, text}, err == nil
}

// Pair reads two numbers with spaces, a comma, a semicolon or a dash between
// them, in parentheses, brackets or neither. A dash after a space and directly
// before a digit is a sign.
func Pair(text string) (first, second Number, ok bool) {
	text = strings.TrimSpace(phrase.Fold(text))
	if inner, wrapped := unwrap(text, "(", ")"); wrapped {
		text = inner
	} else if inner, wrapped := unwrap(text, "[", "]"); wrapped {
		text = inner
	}
	end := strings.IndexFunc(text[min(1, len(text)):], func(r rune) bool { return r < '0' || r > '9' }) + 1
	if end == 0 {
		return Number{}, Number{}, false
	}
	rest := strings.TrimSpace(text[end:])
	spaced := len(rest) < len(text)-end
	_, restIsNumber := ParseNumber(rest)
	switch {
	case spaced && restIsNumber:
	case strings.IndexAny(rest, ",;-") == 0:
		rest = rest[1:]
	default:
		return Number{}, Number{}, false
	}
	first, firstOK := ParseNumber(text[:end])
	second, secondOK := ParseNumber(rest)
	return first, second, firstOK && secondOK
}

var betweenLists = regexp.MustCompile(`\]\s*,\s*\[`)

// Grid reads a board of numbers, as `1,2/3,4` or as `[[1, 2], [3, 4]]`, of at
// most limit rows and columns. The rows may differ in length. An error's text
// is a sentence for a person.
func Grid(text string, limit int) ([][]Number, error) {
	text = strings.TrimSpace(text)
	if text == "" {
		return nil, errors.New("the board is missing: give its rows, with / between rows and commas between cells")
	}
	rows := strings.SplitN(text, "/", limit+1)
	if strings.HasPrefix(text, "[") {
		outer, outerOK := unwrap(text, "[", "]")
		inner, innerOK := unwrap(strings.TrimSpace(strings.TrimSuffix(outer, ",")), "[", "]")
		if !outerOK || !innerOK {
			return nil, errors.New("the board's brackets do not make a list of lists, such as [[1, 2], [3, 4]]")
		}
		rows = betweenLists.Split(inner, limit+1)
	}
	if len(rows) > limit {
		return nil, fmt.Errorf("the board has more than %d rows", limit)
	}
	grid := make([][]Number, len(rows))
	for r, row := range rows {
		if cells := strings.Count(row, ",") + 1; cells > limit {
			return nil, fmt.Errorf("row %d has %d cells: a row has at most %d", r+1, cells, limit)
		}
		for cell := range strings.SplitSeq(row, ",") {
			n, ok := ParseNumber(cell)
			if !ok {
				return nil, fmt.Errorf("row %d holds %s, which is not a whole number", r+1, phrase.QuoteASCII(cell))
			}
			grid[r] = append(grid[r], n)
		}
	}
	return grid, nil
}

func unwrap(text, opening, closing string) (string, bool) {
	text, opened := strings.CutPrefix(text, opening)
	text, closed := strings.CutSuffix(text, closing)
	return strings.TrimSpace(text), opened && closed
}
