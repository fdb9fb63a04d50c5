package render

import (
	"cmp"
	"regexp"
	"strings"

	"github.com/charmbracelet/x/ansi"
)

func widest(lines []string) (width int) {
	for _, line := range lines {
		width = max(width, ansi.StringWidth(strings.TrimRight(line, " ")))
	}
	return width
}

func (s Screen) fits(lines []string) bool { return s.Width == 0 || widest(lines) <= s.Width }

// A cell is a place on a board, as it is drawn.
type cell struct {
	text  string
	style ansi.Style
	// left and right are the brackets that mark the last move, or "".
	left, right string
}

// packedRow draws cells of the given widths with one column between them, which holds
// their brackets. A column before the first holds edge, unless that cell has a bracket.
func (s Screen) packedRow(edge string, cells []cell, widths []int) string {
	var b strings.Builder
	for i, c := range cells {
		width := widths[i]
		if c.left != "" && len(c.text) < width { // the bracket stays beside the text
			b.WriteString(cmp.Or(edge, " ") + strings.Repeat(" ", width-len(c.text)-1))
			width = len(c.text)
		}
		b.WriteString(cmp.Or(c.left, edge, " ") + s.styled(c.style, alignRight(c.text, width)))
		edge = c.right
	}
	return b.String() + edge
}

func alignRight(text string, width int) string {
	return strings.Repeat(" ", max(0, width-len(text))) + text
}

func center(text string, width int) string {
	gap := max(0, width-len(text))
	return strings.Repeat(" ", gap-gap/2) + text + strings.Repeat(" ", gap/2)
}

var lastValue = regexp.MustCompile(`[\w=]*$`)

// cut ends a line that is too wide with ">". It drops whole any value that would touch
// that mark, since a part of one reads as another.
func (s Screen) cut(line string) string {
	if s.fits([]string{line}) {
		return line
	}
	room := s.Width - len(">")
	dropped := len(lastValue.FindString(ansi.Strip(ansi.Truncate(line, room, ""))))
	return ansi.Truncate(line, room-dropped, "") + strings.Repeat(" ", dropped) + ">"
}
