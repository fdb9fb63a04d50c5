package checkdiamantes

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/charmbracelet/x/ansi"

	"github.com/gamesd/gamesd/client/internal/judge/checks"
	"github.com/gamesd/gamesd/client/internal/wording"
)

const (
	minSize, maxSize = 4, 20 // of a board that is read
	maxScreen        = 32 << 10
)

var (
	newLine = checks.Pattern(`\x1b\[[\d;]*[HJf]|\x1bc|[\r\f]`)
	digits  = checks.Pattern(`\d+`)
	symbol  = checks.Pattern(`\B-1\b|\d+|\S`) // some draw an empty cell as -1
)

// plain returns the end of a program's output as safe text, in which columns line up as they did on the terminal.
func plain(output string) string {
	output = strings.ToValidUTF8(output[max(0, len(output)-maxScreen):], "?")
	var text strings.Builder
	column := 0
	for _, r := range ansi.Strip(newLine().ReplaceAllString(output, "\n")) {
		switch {
		case r == '\n':
			text.WriteRune(r)
			column = 0
		case r == '\t':
			text.WriteString("        "[column%8:])
			column = 0
		case !wording.IsControl(r):
			text.WriteRune(r)
			column++
		}
	}
	return text.String()
}

// lines returns the lines that have a letter or a digit.
func lines(screen string) []string {
	return slices.DeleteFunc(strings.Split(screen, "\n"), func(line string) bool {
		return !strings.ContainsFunc(line, func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) })
	})
}

// lastLines returns the end of a screen, short enough for a report.
func lastLines(screen string, count int) string {
	all := lines(screen)
	all = all[max(0, len(all)-count):]
	for i, line := range all {
		all[i] = wording.Cut(strings.TrimRight(line, " "), 120)
	}
	return strings.Join(all, "\n")
}

func numbers(line string) (all []int) {
	for _, text := range digits().FindAllString(line, -1) {
		n, _ := strconv.Atoi(text) // one that is too great gives the greatest
		all = append(all, n)
	}
	return all
}

// A mark is a number or another symbol in a row of a board.
type mark struct {
	number int // 0 for any other symbol
	index  int // among the row's marks
	offset int // of its last character
}

// marks counts those that follow a row's label, and returns the numbers above 0 among them.
func marks(row string) (count int, filled []mark) {
	row = row[digits().FindStringIndex(row)[1]:]
	offset, end := 0, 0
	for _, span := range symbol().FindAllStringIndex(row, -1) {
		offset, end = offset+utf8.RuneCountInString(row[end:span[1]]), span[1]
		if n, _ := strconv.Atoi(row[span[0]:end]); n > 0 {
			filled = append(filled, mark{n, count, offset})
		}
		count++
	}
	return count, filled
}

// A boardReader reads one program's boards. For each size it keeps the first full row that it
// saw, which tells where the columns are however an empty cell is drawn.
type boardReader map[int]string

// last returns the last board on a screen, or nil. It is not ok if that board cannot be read.
func (r boardReader) last(screen string) (_ board, ok bool) {
	rows := lastRows(screen)
	size := len(rows)
	for _, row := range slices.Backward(rows) {
		if _, filled := marks(row); r[size] == "" && len(filled) >= size {
			r[size] = row
		}
	}
	var b board
	for _, row := range rows {
		cells := r.cells(row, size)
		if cells == nil {
			return nil, false
		}
		b = append(b, cells)
	}
	return b, true
}

// lastRows finds the last column of labels that has a row of labels above or below it.
func lastRows(screen string) (rows []string) {
	all := slices.DeleteFunc(lines(screen), func(line string) bool { return !digits().MatchString(line) })
	counts := func(labels []int) bool {
		for i, label := range labels {
			if label != i+1 {
				return false
			}
		}
		return true
	}
	firsts := make([]int, len(all))
	for i, line := range all {
		firsts[i] = numbers(line)[0]
	}
	for i, line := range all {
		labels := slices.DeleteFunc(numbers(line), func(n int) bool { return n == 0 })
		size := len(labels)
		for _, top := range []int{i - size, i + 1} {
			if minSize <= size && size <= maxSize && top >= 0 && top+size <= len(all) && counts(labels) && counts(firsts[top:top+size]) {
				rows = all[top : top+size]
			}
		}
	}
	return rows
}

// cells places a row's numbers by their order among its marks, or else by where they stand.
func (r boardReader) cells(row string, size int) []int {
	if all := numbers(row)[1:]; r[size] == "" {
		if len(all) != size {
			return nil
		}
		return all
	}
	count, filled := marks(row)
	fullCount, columns := marks(r[size])
	place := func(m mark) int { return m.offset }
	if count == fullCount && width(row) <= width(r[size])+size { // a wider one has text beside it
		place = func(m mark) int { return m.index }
	}
	cells := make([]int, size)
	for _, m := range filled {
		if c := slices.IndexFunc(columns[:size], func(column mark) bool { return place(column) == place(m) }); c >= 0 {
			cells[c] = m.number
		} else if place(m) < place(columns[size-1]) || len(columns) == size && m.offset < columns[size-1].offset+size {
			return nil // it is no second label, nor in some text beside the board
		}
	}
	return cells
}

func width(line string) int { return utf8.RuneCountInString(strings.TrimRight(line, " ")) }
