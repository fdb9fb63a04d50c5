package render

import (
	"strings"

	"github.com/charmbracelet/x/ansi"
)

const (
	gutter = "  "
	// A last column narrower than this goes below the others.
	minLastColumnWidth = 16
)

// Columns lines up rows of equal length, each after the indent. The last column
// wraps to fit the screen.
func (s Screen) Columns(indent string, rows [][]string) string {
	if len(rows) == 0 {
		return ""
	}
	widths := columnWidths(rows)
	widths = widths[:len(widths)-1]
	var b strings.Builder
	for _, row := range rows {
		var lead strings.Builder
		for i, width := range widths {
			lead.WriteString(row[i] + strings.Repeat(" ", width-ansi.StringWidth(row[i])) + gutter)
		}
		b.WriteString(s.hangingIndent(indent+lead.String(), row[len(widths)], indent))
	}
	return b.String()
}

func columnWidths(rows [][]string) []int {
	widths := make([]int, len(rows[0]))
	for _, row := range rows {
		for i, cell := range row {
			widths[i] = max(widths[i], ansi.StringWidth(cell))
		}
	}
	return widths
}

// hangingIndent writes text after lead, with its later lines aligned below it.
func (s Screen) hangingIndent(lead, text, indent string) string {
	margin := ansi.StringWidth(lead)
	if s.Width == 0 || text == "" || margin+ansi.StringWidth(text) <= s.Width {
		return strings.TrimRight(lead+strings.ReplaceAll(text, "\n", "\n"+strings.Repeat(" ", margin)), " ") + "\n"
	}
	if s.Width-margin < minLastColumnWidth {
		margin = len(indent) + 2*len(gutter)
		lead = strings.TrimRight(lead, " ") + "\n" + strings.Repeat(" ", margin)
	}
	return lead + strings.ReplaceAll(wrap(text, s.Width-margin), "\n", "\n"+strings.Repeat(" ", margin)) + "\n"
}

// table lines rows up below a header or, on a screen too narrow for that, writes
// each as a paragraph.
func (s Screen) table(header []string, rows [][]string) string {
	faint := make([]string, len(header))
	for i, title := range header {
		faint[i] = s.Faint(title)
	}
	all := append([][]string{faint}, rows...)
	widths := columnWidths(all)
	need := min(widths[len(widths)-1], minLastColumnWidth)
	for _, width := range widths[:len(widths)-1] {
		need += width + len(gutter)
	}
	if s.Width == 0 || need <= s.Width {
		return s.Columns("", all)
	}
	var b strings.Builder
	for _, row := range rows {
		var fields []string
		for i := 1; i < len(row); i++ {
			fields = append(fields, s.Faint(strings.ToLower(header[i])+":")+" "+row[i])
		}
		b.WriteString(row[0] + "\n" + s.hangingIndent(gutter, strings.Join(fields, ", "), ""))
	}
	return b.String()
}
