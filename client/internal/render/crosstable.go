package render

import (
	"fmt"
	"slices"
	"strings"

	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

// crosstableLabels is how many columns begin each row: its number and its entrant.
const crosstableLabels = 2

// crosstable draws what each entrant took from each other one or, if solo, from each
// deal. Columns that do not fit the screen go on in a further table below.
func (s Screen) crosstable(c *gamesv1.Contest, solo bool) string {
	caption, count := "Points taken from each opponent, by the opponent's row:", len(c.GetStandings())
	if solo {
		caption, count = "Points in each deal:", int(c.GetDeals())
	}
	header := make([]string, crosstableLabels)
	for column := range count {
		header = append(header, s.Faint(fmt.Sprint(column+1)))
	}
	rows := [][]string{header}
	for i, standing := range c.GetStandings() {
		cells := slices.Repeat([]string{s.Faint(".")}, count) // nothing is decided
		for column, cell := range standing.GetCrosstable() {
			if column < count && cell.GetGames() > 0 {
				cells[column] = s.formatHalves(cell.GetPoints())
			}
		}
		if !solo {
			cells[i] = s.Faint("x")
		}
		rows = append(rows, append([]string{s.Faint(fmt.Sprint(i + 1)), entrantName(standing)}, cells...))
	}
	s.shortenNames(rows)
	return s.Paragraph(caption) + strings.Join(s.splitColumns(rows), "\n")
}

// splitColumns draws rows as tables that each fit the screen, and that each repeat
// the labels.
func (s Screen) splitColumns(rows [][]string) (tables []string) {
	widths := columnWidths(rows)
	for start, end := crosstableLabels, 0; start < len(widths); start = end {
		used := widths[0] + len(gutter) + widths[1]
		for end = start; end < len(widths); end++ {
			if used += len(gutter) + widths[end]; s.Width > 0 && used > s.Width && end > start {
				break
			}
		}
		var part [][]string
		for _, row := range rows {
			part = append(part, slices.Concat(row[:crosstableLabels], row[start:end]))
		}
		tables = append(tables, s.Columns("", part))
	}
	return tables
}
