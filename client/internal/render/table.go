package render

import (
	"strings"

	"github.com/charmbracelet/x/ansi"
)

const (
	gutter = "  "
	// A last column with less room than this goes below the others.
	leastRoom = 16
)

// Columns lines up rows of equal length, each after the indent. The last column
// wraps to fit the screen.
func (s Screen) Columns(indent string, rows [][]string) string {
	if len(rows) == 0 {
		return ""
	}
	widths := make([]int, len(rows[0])-1)
	for _, row := range rows {
		for i := range widths {
			widths[i] = max(widths[i], ansi.StringWidth(row[i]))
		}
	}
	var b strings.Builder
	for _, row := range rows {
		lead := indent
		for i, width := range widths {
			lead += row[i] + strings.Repeat(" ", width-ansi.StringWidth(row[i])) + gutter
		}
		b.WriteString(s.hang(lead, row[len(widths)], indent))
	}
	return b.String()
}

// hang writes text after lead, with further lines below its first.
func (s Screen) hang(lead, text, indent string) string {
	margin := ansi.StringWidth(lead)
	if s.Width == 0 || text == "" || margin+ansi.StringWidth(text) <= s.Width {
		return strings.TrimRight(lead+text, " ") + "\n"
	}
	if s.Width-margin < leastRoom {
		margin = len(indent) + 2*len(gutter)
		lead = strings.TrimRight(lead, " ") + "\n" + strings.Repeat(" ", margin)
	}
	return lead + strings.ReplaceAll(wrap(text, s.Width-margin), "\n", "\n"+strings.Repeat(" ", margin)) + "\n"
}

func (s Screen) table(header []string, rows [][]string) string {
	faint := make([]string, len(header))
	for i, title := range header {
		faint[i] = s.Faint(title)
	}
	return s.Columns("", append([][]string{faint}, rows...))
}
