package render

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

var diamantes = gameView{
	board:     diamantesBoard,
	effect:    diamantesEffect,
	howToMove: "Type a cell's row and column",
	example:   "4 2",
}

// gemColors are backgrounds for black text, with unlike hues side by side.
var gemColors = [...]color{210, 117, 221, 114, 183, 215, 87, 218, 252, 148, 147, 180}

// diamantesBoard brackets the place that was picked, and stars the cells that
// the fall left empty.
func diamantesBoard(s Screen, p *gamesv1.Position, last *gamesv1.Moved) []string {
	rows := p.GetDiamantes().GetRows()
	digits := len(strconv.Itoa(len(rows)))
	var labels strings.Builder
	for c := range rows {
		fmt.Fprintf(&labels, "%*d", digits+2, c+1)
	}
	lines := []string{
		s.Faint(strings.Repeat(" ", digits+2) + labels.String()),
		s.Faint(strings.Repeat(" ", digits+2) + "+" + strings.Repeat("-", len(rows)*(digits+2))),
	}
	picked := last.GetMove().GetDiamantes()
	emptied := emptiedCells(rows, last.GetDiamantes().GetRemoved())
	for r, row := range rows {
		var line strings.Builder
		line.WriteString(s.Faint(fmt.Sprintf(" %*d |", digits, r+1)))
		for c, value := range row.GetCells() {
			isPicked := int(picked.GetRow()) == r+1 && int(picked.GetColumn()) == c+1
			line.WriteString(s.gem(value, digits, isPicked, emptied[[2]int{r, c}]))
		}
		lines = append(lines, line.String())
	}
	return lines
}

// emptiedCells finds, in each column, as many of the lowest empty cells as the
// move took from it. Rows and columns count from 0.
func emptiedCells(rows []*gamesv1.DiamantesRow, removed []*gamesv1.DiamantesCell) map[[2]int]bool {
	taken := map[int]int{}
	for _, cell := range removed {
		taken[int(cell.GetColumn())-1]++
	}
	emptied := map[[2]int]bool{}
	for r, row := range slices.Backward(rows) {
		for c, value := range row.GetCells() {
			if value == 0 && taken[c] > 0 {
				taken[c]--
				emptied[[2]int{r, c}] = true
			}
		}
	}
	return emptied
}

func (s Screen) gem(value int32, digits int, picked, emptied bool) string {
	text, style := ".", s.foreground(grey)
	switch {
	case value > 0:
		text, style = strconv.Itoa(int(value)), s.foregroundOn(black, gemColors[int(value-1)%len(gemColors)])
	case emptied:
		text, style = "*", s.foreground(amber)
	}
	if picked {
		return s.styled(style.Bold(), fmt.Sprintf("[%*s]", digits, text))
	}
	return s.styled(style, fmt.Sprintf(" %*s ", digits, text))
}

func diamantesEffect(m *gamesv1.Moved) string {
	removed := m.GetDiamantes().GetRemoved()
	switch len(removed) {
	case 0:
		return ""
	case 1:
		return fmt.Sprintf(" and took one %d", removed[0].GetValue())
	}
	places := make([]string, len(removed))
	for i, cell := range removed {
		places[i] = fmt.Sprintf("%d,%d", cell.GetRow(), cell.GetColumn())
	}
	return fmt.Sprintf(" and took %d cells of %d (%s)", len(removed), removed[0].GetValue(), strings.Join(places, " "))
}
