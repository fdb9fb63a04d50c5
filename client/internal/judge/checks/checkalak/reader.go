package checkalak

import (
	"regexp"
	"slices"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"github.com/gamesd/gamesd/client/internal/judge/checks"
)

// A reader picks the boards and the fixed words out of one program's output.
//
// What it returns is a summary. Each row of 11 or more slots is there in x, o and _, and each word
// as one of the marks below. A row may be longer than a board, since nothing need part a board from
// the next one, or from a prompt such as "x to move".
type reader struct {
	layout
	pattern *regexp.Regexp
	// mentions has the words that are part of the program's instructions, each with the text before it.
	mentions []string
}

const (
	markInvalid = "I"
	winMarks    = "12" // by seat
	allMarks    = markInvalid + winMarks
)

var marks = map[string]string{"INVALID": markInvalid, "P1 WINS": winMarks[:1], "P2 WINS": winMarks[1:]}

// A layout is how a program draws the board. The zero layout is that of one that draws none.
type layout struct {
	signs     [3]string // in lower case, for each of slotLetters
	separator string
	numbered  bool // whether the slots' numbers are drawn among them, and must be masked
}

const slotLetters = "xo_"

func newReader(l layout) *reader {
	pattern := "INVALID|P[12] WINS"
	if l != (layout{}) {
		signs := slices.SortedFunc(slices.Values(l.signs[:]), func(a, b string) int { return len(b) - len(a) })
		for i, sign := range signs {
			signs[i] = regexp.QuoteMeta(sign)
		}
		slot := "(?:" + strings.Join(signs, "|") + ")"
		pattern += "|(?i:" + slot + "(?:" + regexp.QuoteMeta(l.separator) + slot + "){10,})"
	}
	return &reader{layout: l, pattern: regexp.MustCompile(pattern)}
}

// read returns the summary of plain output, and each word in it as a mention.
func (r *reader) read(output string) (summary string, words []string) {
	const context = 12 // bytes, enough to tell a sentence from a prompt
	if r.numbered {
		output = maskNumbers(output)
	}
	var b strings.Builder
	for _, at := range r.pattern.FindAllStringIndex(output, -1) {
		text := output[at[0]:at[1]]
		if mark, isWord := marks[text]; !isWord {
			b.WriteString(r.slots(strings.ToLower(text)) + " ")
		} else if word := output[max(0, at[0]-context):at[1]]; !slices.Contains(r.mentions, word) {
			b.WriteString(mark)
			words = append(words, word)
		}
	}
	return b.String(), words
}

// slots translates a row of signs, as far as it can.
func (l layout) slots(row string) string {
	var slots []byte
	for row += l.separator; row != ""; {
		longest := -1
		for i, sign := range l.signs {
			if rest, ok := strings.CutPrefix(row, sign); ok && strings.HasPrefix(rest, l.separator) && (longest < 0 || len(sign) > len(l.signs[longest])) {
				longest = i
			}
		}
		if longest < 0 {
			break
		}
		slots, row = append(slots, slotLetters[longest]), row[len(l.signs[longest])+len(l.separator):]
	}
	return string(slots)
}

var numbers = checks.Pattern(`P[12] WINS|1[01]|[0-9]`)

// plain returns output as valid UTF-8, without colours and other codes for a terminal.
func plain(output string) string {
	return strings.ReplaceAll(ansi.Strip(strings.ToValidUTF8(output, "?")), "\r", "")
}

// maskNumbers makes the slots' numbers all alike.
func maskNumbers(output string) string {
	return numbers().ReplaceAllStringFunc(output, func(text string) string {
		if _, isWord := marks[text]; isWord {
			return text
		}
		return "#"
	})
}

// findLayout returns the first layout in which plain output shows a board, or else the zero one.
// The board must have all three signs before its last slot.
func findLayout(output, board string) layout {
	const searched = 32 << 10 // bytes
	output = output[:min(len(output), searched)]
	for i, text := range []string{output, maskNumbers(output)} {
		runes := []rune(strings.ToLower(text))
		for at := range runes {
			if l, found := fitLayout(runes[at:], board, [3][]rune{}); found {
				l.numbered = i > 0
				return l
			}
		}
	}
	return layout{}
}

// fitLayout returns a layout in which text begins with the rest of a board. A cell is a sign with
// the separator after it, and cells has those that the board's earlier slots have fixed.
func fitLayout(text []rune, board string, cells [3][]rune) (layout, bool) {
	const maxCell = 10
	kind := strings.IndexByte(slotLetters, board[0])
	switch cell := cells[kind]; {
	case len(board) == 1:
		l := layoutOf(cells)
		sign := []rune(l.signs[kind])
		return l, l.signs[0] != "" && l.signs[1] != "" && slices.Equal(text[:min(len(sign), len(text))], sign)
	case cell == nil:
		// Cells that began alike would each have a separator before the sign, or be one sign twice.
		if len(text) == 0 || slices.ContainsFunc(cells[:], func(other []rune) bool { return other != nil && other[0] == text[0] }) {
			break
		}
		for size := 1; size <= min(maxCell, len(text)); size++ {
			cells[kind] = text[:size]
			if l, found := fitLayout(text[size:], board[1:], cells); found {
				return l, true
			}
		}
	case len(text) >= len(cell) && slices.Equal(text[:len(cell)], cell):
		return fitLayout(text[len(cell):], board[1:], cells)
	}
	return layout{}, false
}

// layoutOf takes what all the cells end with for the separator.
func layoutOf(cells [3][]rune) (l layout) {
	shared := cells[0]
	for _, cell := range cells {
		for !strings.HasSuffix(string(cell), string(shared)) {
			shared = shared[1:]
		}
	}
	l.separator = string(shared)
	for i, cell := range cells {
		l.signs[i] = strings.TrimSuffix(string(cell), l.separator)
	}
	return l
}
