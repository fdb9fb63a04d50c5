package render

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/gamesd/gamesd/client/internal/wording"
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

// alakBoard shows the last move as (from) and [to], and stars what it captured.
func alakBoard(s Screen, p *gamesv1.Position, last *gamesv1.Moved) []string {
	move := last.GetMove().GetAlak()
	var labels, slots strings.Builder
	for i, seat := range p.GetAlak().GetSlots() {
		text, style := "_", s.foreground(grey)
		captured := func(piece *gamesv1.AlakPiece) bool { return int(piece.GetSlot()) == i }
		if seat == 1 || seat == 2 {
			text, style = alakSides[seat-1], s.foreground(alakColors[seat-1]).Bold()
		} else if slices.ContainsFunc(last.GetAlak().GetRemoved(), captured) {
			text, style = "*", s.foreground(amber).Bold()
		}
		frame := " %s "
		if move != nil && int(move.GetFromSlot()) == i {
			frame = "(%s)"
		} else if move != nil && int(move.GetToSlot()) == i {
			frame = "[%s]"
		}
		fmt.Fprintf(&labels, "%2d ", i)
		fmt.Fprintf(&slots, frame, s.styled(style, text))
	}
	return []string{" " + s.Faint(strings.TrimRight(labels.String(), " ")), " " + slots.String()}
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
		effect += fmt.Sprintf(" and captured %s (at %s)", wording.Plural(len(theirs), "piece", "pieces"), strings.Join(theirs, ", "))
	}
	if len(own) > 0 {
		effect += fmt.Sprintf(" and lost %s (at %s)", wording.Plural(len(own), "piece", "pieces"), strings.Join(own, ", "))
	}
	return effect
}
