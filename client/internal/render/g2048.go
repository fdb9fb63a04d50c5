package render

import (
	"fmt"
	"math/bits"
	"strconv"
	"strings"

	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

var g2048 = gameView{
	board:     g2048Board,
	effect:    g2048Effect,
	howToMove: "Type up, down, left or right, or keys to play with the arrow keys",
	keys: map[string]string{
		"up": "up", "w": "up", "k": "up",
		"down": "down", "s": "down", "j": "down",
		"left": "left", "a": "left", "h": "left",
		"right": "right", "d": "right", "l": "right",
	},
}

const (
	tileWidth       = 7
	gridColor color = 240
)

// tileColors holds the text and the background of an empty cell, a 2, a 4, …
var tileColors = [...][2]color{
	{248, 243}, {black, 255}, {black, 223}, {black, 215}, {black, 209}, {black, 203}, {white, 160},
	{black, 229}, {black, 228}, {black, 227}, {black, 220}, {black, 214}, {white, 91}, {white, 55},
	{white, 25}, {white, 22},
}

func g2048Board(s Screen, p *gamesv1.Position, last *gamesv1.Moved) []string {
	rows := p.GetG2048().GetRows()
	labels := make([]string, len(rows))
	for column := range labels {
		labels[column] = center(strconv.Itoa(column+1), tileWidth)
	}
	lines := []string{s.Faint("   " + strings.TrimRight(strings.Join(labels, " "), " "))}
	rule := "  +" + strings.Repeat(strings.Repeat("-", tileWidth)+"+", len(rows))
	for r, row := range rows {
		texts := tileTexts(r+1, row.GetCells(), last.GetG2048().GetAppeared())
		label := s.Faint(strconv.Itoa(r+1)) + " "
		if s.colored() {
			lines = append(lines, s.tileRow(label, row.GetCells(), texts)...)
		} else {
			lines = append(lines, rule, label+"|"+strings.Join(texts, "|")+"|")
		}
	}
	if !s.colored() {
		lines = append(lines, rule)
	}
	return append(lines, s.Faint(fmt.Sprintf("  Target: %d", p.GetG2048().GetTarget())))
}

func tileTexts(row int, cells []int32, appeared *gamesv1.G2048Tile) []string {
	texts := make([]string, len(cells))
	for c, value := range cells {
		text := strconv.Itoa(int(value))
		switch {
		case value == 0:
			text = "."
		case int(appeared.GetRow()) == row && int(appeared.GetColumn()) == c+1:
			text = "[" + text + "]"
		}
		texts[c] = center(text, tileWidth)
	}
	return texts
}

// tileRow draws solid tiles on three lines, with half blocks for the gaps.
func (s Screen) tileRow(label string, cells []int32, texts []string) []string {
	gap := s.styled(s.foregroundOn(gridColor, gridColor), " ")
	top, middle, bottom := "  "+gap, label+gap, "  "+gap
	for c, value := range cells {
		colors := tileColors[min(max(bits.Len32(uint32(value))-1, 0), len(tileColors)-1)]
		edge := s.foregroundOn(colors[1], gridColor)
		top += s.styled(edge, strings.Repeat("▄", tileWidth)) + gap
		middle += s.styled(s.foregroundOn(colors[0], colors[1]).Bold(), texts[c]) + gap
		bottom += s.styled(edge, strings.Repeat("▀", tileWidth)) + gap
	}
	return []string{top, middle, bottom}
}

func g2048Effect(m *gamesv1.Moved) string {
	tile := m.GetG2048().GetAppeared()
	if tile == nil {
		return ""
	}
	return fmt.Sprintf("; a %d appeared in row %d, column %d", tile.GetValue(), tile.GetRow(), tile.GetColumn())
}
