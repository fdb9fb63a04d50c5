package render

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/gamesd/gamesd/engine/phrase"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

var diamantes = gameView{
	board:     diamantesBoard,
	effect:    diamantesEffect,
	howToMove: "Type a cell's row and column",
	example:   "4 2",
	place:     diamantesPlace,
	preview:   diamantesPreview,
}

// gemColors repeat on a board with more values. Unlike hues are side by side.
var gemColors = palette{
	of256: []colorPair{
		{black, 210}, {black, 117}, {black, 221}, {black, 114}, {black, 183}, {black, 215},
		{black, 87}, {black, 218}, {black, 252}, {black, 148}, {black, 147}, {black, 180},
	},
	of8: []colorPair{
		{brightWhite, basicRed}, {basicBlack, basicCyan}, {basicBlack, basicYellow}, {basicBlack, basicGreen},
		{brightWhite, basicMagenta}, {brightWhite, basicBlue}, {basicBlack, basicWhite}, {brightYellow, basicRed},
		{basicBlue, basicCyan}, {brightYellow, basicMagenta}, {basicBlue, basicGreen}, {brightYellow, basicBlue},
	},
}

// gemSymbols has one character for each value, for a screen too narrow for two digits.
const gemSymbols = "0123456789abcdefghijklmnopqrstuvwxyz"

// diamantesBoard brackets the place that was picked, and stars the cells that the fall left empty.
func diamantesBoard(s Screen, p *gamesv1.Position, last *gamesv1.Moved) []string {
	const header = 2
	lines, size := fitGems(s, p, last), len(p.GetDiamantes().GetRows())
	shown := min(max(size-s.HiddenRows, 1), size)
	first := min(max(diamantesPlace(s.Cursor).Row-1-shown/2, 0), size-shown)
	return slices.Concat(lines[:header], lines[header+first:][:shown], lines[header+size:])
}

// fitGems packs the cells to fit the screen's width, and then writes letters for the values from 10.
func fitGems(s Screen, p *gamesv1.Position, last *gamesv1.Moved) []string {
	size := len(p.GetDiamantes().GetRows())
	digits := len(strconv.Itoa(size))
	gems := s.gems(p.GetDiamantes().GetRows(), last)
	if lines := s.gemGrid(gems, digits); s.fits(lines) {
		return lines
	}
	if lines := s.packedGems(gems, digits, 0); s.fits(lines) || digits == 1 || size >= len(gemSymbols) {
		return s.followCursor(lines, gems, digits)
	}
	for r, row := range p.GetDiamantes().GetRows() {
		for c, value := range row.GetCells() {
			if value > 0 && int(value) < len(gemSymbols) {
				gems[r][c].text = gemSymbols[value : value+1]
			}
		}
	}
	var legend []string
	for value := 10; value <= size; value++ {
		legend = append(legend, fmt.Sprintf("%c=%d", gemSymbols[value], value))
	}
	lines := s.followCursor(s.packedGems(gems, 1, 0), gems, 1)
	for line := range strings.SplitSeq(wrap(strings.Join(legend, " "), s.Width), "\n") {
		lines = append(lines, s.Faint(line))
	}
	return lines
}

func (s Screen) gems(rows []*gamesv1.DiamantesRow, last *gamesv1.Moved) [][]cell {
	picked := last.GetMove().GetDiamantes()
	emptied := emptiedCells(rows, last.GetDiamantes().GetRemoved())
	cursor := diamantesPlace(s.Cursor)
	taken := wouldTake(rows, cursor)
	gems := make([][]cell, len(rows))
	for r, row := range rows {
		for c, value := range row.GetCells() {
			isPicked := int(picked.GetRow()) == r+1 && int(picked.GetColumn()) == c+1
			gem := s.gem(value, isPicked, emptied[[2]int{r, c}])
			if place := (Cursor{r + 1, c + 1}); place == cursor {
				gem = gem.underCursor()
			} else if slices.Contains(taken, place) {
				gem = gem.previewed()
			}
			gems[r] = append(gems[r], gem)
		}
	}
	return gems
}

// gemGrid gives each cell its own room for brackets.
func (s Screen) gemGrid(gems [][]cell, digits int) []string {
	var labels strings.Builder
	for c := range gems {
		fmt.Fprintf(&labels, "%*d", digits+2, c+1)
	}
	lines := []string{
		s.Faint(strings.Repeat(" ", digits+2) + labels.String()),
		s.Faint(strings.Repeat(" ", digits+2) + "+" + strings.Repeat("-", len(gems)*(digits+2))),
	}
	for r, row := range gems {
		var line strings.Builder
		line.WriteString(s.Faint(fmt.Sprintf(" %*d |", digits, r+1)))
		for _, gem := range row {
			line.WriteString(s.styled(gem.style, cmp.Or(gem.left, " ")+alignRight(gem.text, digits)+cmp.Or(gem.right, " ")))
		}
		lines = append(lines, line.String())
	}
	return lines
}

// followCursor returns the whole packed board, or draws it again without the columns that would
// push the cursor's out of sight.
func (s Screen) followCursor(whole []string, gems [][]cell, minWidth int) []string {
	const spare = 3 // for the rows' labels, the cursor's neighbour and the mark of the cut
	columns := max(s.Width/(len(strconv.Itoa(len(gems)))+1)-spare, 1)
	skipped := diamantesPlace(s.Cursor).Column - columns
	if skipped <= 0 || s.fits(whole) {
		return whole
	}
	return s.packedGems(gems, minWidth, skipped)
}

// packedGems makes each column as wide as its label, and at least minWidth. It leaves out the first few.
func (s Screen) packedGems(gems [][]cell, minWidth, skipped int) []string {
	margin := len(strconv.Itoa(len(gems)))
	header := strings.Repeat(" ", margin)
	widths := make([]int, max(len(gems)-skipped, 0))
	for c := range widths {
		label := alignRight(strconv.Itoa(skipped+c+1), minWidth)
		header, widths[c] = header+" "+label, len(label)
	}
	// The rule is as wide as a row that ends in a bracket, so that no move changes the layout.
	lines := []string{s.Faint(header), s.Faint(alignRight("+", margin+1) + strings.Repeat("-", len(header)-margin))}
	for r, row := range gems {
		row = row[min(skipped, len(row)):]
		row = row[:min(len(row), len(widths))]
		lines = append(lines, s.Faint(alignRight(strconv.Itoa(r+1), margin))+s.packedRow(s.Faint("|"), row, widths))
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

func (s Screen) gem(value int32, picked, emptied bool) cell {
	gem := cell{text: ".", style: s.foreground(grey)}
	switch {
	case value > 0:
		pairs := s.colorPairs(gemColors)
		pair := pairs[int(value-1)%len(pairs)]
		gem = cell{text: strconv.Itoa(int(value)), style: s.foregroundOn(pair.text, pair.background)}
		if picked {
			gem.style = s.boldCell(pair)
		}
	case emptied:
		gem = cell{text: "*", style: s.foreground(amber)}
	}
	if picked {
		gem.left, gem.right = "[", "]"
	}
	return gem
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

func diamantesPlace(m *gamesv1.Move) Cursor {
	return Cursor{int(m.GetDiamantes().GetRow()), int(m.GetDiamantes().GetColumn())}
}

// wouldTake reads a cell's preview, which has a bit for each of the nine cells around it.
func wouldTake(rows []*gamesv1.DiamantesRow, at Cursor) (taken []Cursor) {
	if at.Row < 1 || at.Row > len(rows) || at.Column < 1 || at.Column > len(rows[at.Row-1].GetPreviews()) {
		return nil
	}
	for bit := range 9 {
		if rows[at.Row-1].GetPreviews()[at.Column-1]>>bit&1 == 1 {
			taken = append(taken, Cursor{at.Row + bit/3 - 1, at.Column + bit%3 - 1})
		}
	}
	return taken
}

func diamantesPreview(p *gamesv1.Position, m *gamesv1.Move) string {
	return " and takes " + phrase.Plural(len(wouldTake(p.GetDiamantes().GetRows(), diamantesPlace(m))), "cell", "cells")
}
