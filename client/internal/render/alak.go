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

var alak = gameView{
	board:     alakBoard,
	effect:    alakEffect,
	howToMove: "Type a piece's slot and the slot it goes to",
	example:   "0 4",
	sides:     alakSides,
}

var (
	alakSides  = []string{"x", "o"}
	alakColors = []color{red, blue}
)

// alakBoard shows the last move as (from) and [to], and stars what it captured. To
// fit the screen it packs the slots, and goes on below if they still do not fit.
func alakBoard(s Screen, p *gamesv1.Position, last *gamesv1.Moved) []string {
	slots := s.alakSlots(p.GetAlak(), last)
	// The last slot keeps room for a bracket, so that no move changes the layout.
	if s.Width > 0 && len(" ")+len(slots)*len("[x]") > s.Width {
		return s.packedSlots(slots)
	}
	var labels, row strings.Builder
	for i, slot := range slots {
		fmt.Fprintf(&labels, "%2d ", i)
		row.WriteString(cmp.Or(slot.left, " ") + s.styled(slot.style, slot.text) + cmp.Or(slot.right, " "))
	}
	return []string{" " + s.Faint(strings.TrimRight(labels.String(), " ")), " " + row.String()}
}

func (s Screen) alakSlots(board *gamesv1.AlakBoard, last *gamesv1.Moved) (slots []cell) {
	move := last.GetMove().GetAlak()
	for i, seat := range board.GetSlots() {
		slot := cell{text: "_", style: s.foreground(grey)}
		captured := func(piece *gamesv1.AlakPiece) bool { return int(piece.GetSlot()) == i }
		if seat == 1 || seat == 2 {
			slot = cell{text: alakSides[seat-1], style: s.foreground(alakColors[seat-1]).Bold()}
		} else if slices.ContainsFunc(last.GetAlak().GetRemoved(), captured) {
			slot = cell{text: "*", style: s.foreground(amber).Bold()}
		}
		if move != nil && int(move.GetFromSlot()) == i {
			slot.left, slot.right = "(", ")"
		} else if move != nil && int(move.GetToSlot()) == i {
			slot.left, slot.right = "[", "]"
		}
		slots = append(slots, slot)
	}
	return slots
}

// packedSlots makes each slot as wide as its label, on as many lines as that takes.
func (s Screen) packedSlots(slots []cell) (lines []string) {
	for start, end := 0, 0; start < len(slots); start = end {
		var labels string
		var widths []int
		for ; end < len(slots); end++ {
			label := strconv.Itoa(end)
			if end > start && len(labels+" "+label+"]") > s.Width {
				break
			}
			labels, widths = labels+" "+label, append(widths, len(label))
		}
		lines = append(lines, s.Faint(labels), s.packedRow("", slots[start:end], widths))
	}
	return lines
}

func alakEffect(m *gamesv1.Moved) string {
	var theirs, own []string
	for _, piece := range m.GetAlak().GetRemoved() {
		slot := strconv.Itoa(int(piece.GetSlot()))
		if piece.GetSeat() == m.GetSeat() {
			own = append(own, slot)
		} else {
			theirs = append(theirs, slot)
		}
	}
	effect := ""
	if len(theirs) > 0 {
		effect += fmt.Sprintf(" and captured %s (at %s)", phrase.Plural(len(theirs), "piece", "pieces"), strings.Join(theirs, ", "))
	}
	if len(own) > 0 {
		effect += fmt.Sprintf(" and lost %s (at %s)", phrase.Plural(len(own), "piece", "pieces"), strings.Join(own, ", "))
	}
	return effect
}
