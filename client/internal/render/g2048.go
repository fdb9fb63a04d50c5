package render

import (
	"fmt"
	"math"
	"math/bits"
	"slices"
	"strconv"
	"strings"

	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

var g2048 = gameView{
	board:     g2048Board,
	effect:    g2048Effect,
	howToMove: "Type up, down, left or right, or keys to play with the arrow keys",
	arrows:    true,
}

const (
	maxTileWidth = 7
	// minTileWidth holds a new tile in its brackets, so that one never changes the layout.
	minTileWidth = len("[2]")
)

// tileColors holds the colours of the grid, an empty cell, a 2, a 4, and so on.
var tileColors = palette{
	of256: []colorPair{
		{240, 240}, {248, 243},
		{black, 255}, {black, 223}, {black, 215}, {black, 209}, {black, 203}, {white, 160},
		{black, 229}, {black, 228}, {black, 227}, {black, 220}, {black, 214},
		{white, 91}, {white, 55}, {white, 25}, {white, 22},
	},
	of8: []colorPair{
		{basicBlack, basicBlack}, {basicWhite, basicBlack},
		{basicBlack, basicWhite}, {basicBlack, basicYellow}, {brightWhite, basicRed}, {basicBlack, basicGreen},
		{brightWhite, basicMagenta}, {basicBlack, basicCyan}, {brightWhite, basicBlue}, {basicRed, basicWhite},
		{basicBlue, basicYellow}, {brightYellow, basicRed}, {basicBlue, basicGreen}, {brightYellow, basicMagenta},
		{basicBlue, basicCyan}, {brightYellow, basicBlue}, {basicBlue, basicWhite},
	},
}

func (s Screen) gridColor() color { return s.colorPairs(tileColors)[0].background }

func (s Screen) tileColor(value int32) colorPair {
	pairs := s.colorPairs(tileColors)
	return pairs[min(max(bits.Len32(uint32(value)), 1), len(pairs)-1)]
}

// A tile is a cell of 2048, which may be empty.
type tile struct {
	text   string
	colors colorPair
}

// g2048Board narrows the tiles to fit, then drops the grid, then the labels, and as
// a last resort writes the largest tiles in thousands. A short screen has no grid either.
func g2048Board(s Screen, p *gamesv1.Position, last *gamesv1.Moved) (lines []string) {
	board, appeared := p.GetG2048(), last.GetG2048().GetAppeared()
	target := fmt.Sprintf("Target: %d", board.GetTarget())
	rows := s.tiles(board, appeared, math.MaxInt32)
	needed := min(slices.Max(append(tileWidths(rows), minTileWidth)), maxTileWidth)
	for width := maxTileWidth; width >= needed && s.HiddenRows == 0; width-- {
		if lines = append(s.tileGrid(rows, width), s.Faint("  "+target)); s.fits(lines) {
			return lines
		}
	}
	for _, limit := range []int32{math.MaxInt32, 9999, 999} {
		for _, labelled := range []bool{true, false} {
			if lines = append(s.packedTiles(s.tiles(board, appeared, limit), labelled), s.Faint(target)); s.fits(lines) {
				return lines
			}
		}
	}
	return lines
}

// tiles brackets the tile that appeared, and writes those above limit as 16k for 16384.
func (s Screen) tiles(board *gamesv1.G2048Board, appeared *gamesv1.G2048Tile, limit int32) [][]tile {
	rows := make([][]tile, len(board.GetRows()))
	for r, row := range board.GetRows() {
		for c, value := range row.GetCells() {
			text := strconv.Itoa(int(value))
			switch {
			case value == 0:
				text = "."
			case value > limit:
				text = fmt.Sprintf("%dk", value/1024)
			case int(appeared.GetRow()) == r+1 && int(appeared.GetColumn()) == c+1:
				text = "[" + text + "]"
			}
			rows[r] = append(rows[r], tile{text, s.tileColor(value)})
		}
	}
	return rows
}

// tileWidths returns the width that each column needs.
func tileWidths(rows [][]tile) (widths []int) {
	for _, row := range rows {
		for c, t := range row {
			if c == len(widths) {
				widths = append(widths, minTileWidth)
			}
			widths[c] = max(widths[c], len(t.text))
		}
	}
	return widths
}

// tileGrid draws tiles of one width: solid if the screen allows, or else between rules.
func (s Screen) tileGrid(rows [][]tile, width int) []string {
	labels := make([]string, len(rows))
	for column := range labels {
		labels[column] = center(strconv.Itoa(column+1), width)
	}
	lines := []string{s.Faint("   " + strings.TrimRight(strings.Join(labels, " "), " "))}
	if s.colored() && !s.ASCII {
		for r, row := range rows {
			lines = append(lines, s.solidTiles(s.Faint(strconv.Itoa(r+1))+" ", row, width)...)
		}
		return lines
	}
	rule := "  +" + strings.Repeat(strings.Repeat("-", width)+"+", len(rows))
	for r, row := range rows {
		texts := make([]string, len(row))
		for c, t := range row {
			texts[c] = s.styled(s.boldCell(t.colors), center(t.text, width))
		}
		lines = append(lines, rule, s.Faint(strconv.Itoa(r+1))+" |"+strings.Join(texts, "|")+"|")
	}
	return append(lines, rule)
}

// solidTiles draws a row on three lines, with half blocks for the gaps.
func (s Screen) solidTiles(label string, row []tile, width int) []string {
	grid := s.gridColor()
	gap := s.styled(s.foregroundOn(grid, grid), " ")
	top, middle, bottom := "  "+gap, label+gap, "  "+gap
	for _, t := range row {
		edge := s.foregroundOn(t.colors.background, grid)
		top += s.styled(edge, strings.Repeat("▄", width)) + gap
		middle += s.styled(s.boldCell(t.colors), center(t.text, width)) + gap
		bottom += s.styled(edge, strings.Repeat("▀", width)) + gap
	}
	return []string{top, middle, bottom}
}

// packedTiles draws each row on one line, with each column as narrow as it can be.
func (s Screen) packedTiles(rows [][]tile, labelled bool) (lines []string) {
	widths := tileWidths(rows)
	if labelled {
		labels := make([]string, len(widths))
		for c, width := range widths {
			labels[c] = alignRight(strconv.Itoa(c+1), width)
		}
		lines = append(lines, s.Faint("  "+strings.Join(labels, " ")))
	}
	for r, row := range rows {
		texts := make([]string, len(row))
		for c, t := range row {
			texts[c] = s.styled(s.boldCell(t.colors), alignRight(t.text, widths[c]))
		}
		line := strings.Join(texts, " ")
		if labelled {
			line = s.Faint(strconv.Itoa(r+1)+"|") + line
		}
		lines = append(lines, line)
	}
	return lines
}

func g2048Effect(m *gamesv1.Moved) string {
	tile := m.GetG2048().GetAppeared()
	if tile == nil {
		return ""
	}
	return fmt.Sprintf("; a %d appeared in row %d, column %d", tile.GetValue(), tile.GetRow(), tile.GetColumn())
}

// NextTarget returns the target with which a won match could go on, or 0.
func NextTarget(m *gamesv1.Match) int32 { return m.GetPosition().GetG2048().GetNextTarget() }
