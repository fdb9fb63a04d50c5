package render

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"google.golang.org/protobuf/proto"

	"github.com/gamesd/gamesd/engine/phrase"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

var alak = gameView{
	board:     alakBoard,
	effect:    alakEffect,
	howToMove: "Type a piece's slot and the slot it goes to",
	example:   "0 4",
	sides:     alakSides,
	place:     alakPlace,
	preview:   alakPreview,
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
		switch cursor := s.Cursor.GetAlak(); {
		case cursor == nil:
		case int(cursor.GetFromSlot()) == i:
			slot = slot.underCursor()
		case int(cursor.GetToSlot()) == i || slices.ContainsFunc(wouldRemove(board, cursor), captured):
			slot = slot.previewed()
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

// alakPlace gives each piece two columns: for its move to the left, and to the right.
func alakPlace(m *gamesv1.Move) Cursor {
	from, to := int(m.GetAlak().GetFromSlot()), int(m.GetAlak().GetToSlot())
	return Cursor{Column: 3*from + cmp.Compare(to, from)}
}

func wouldRemove(board *gamesv1.AlakBoard, move *gamesv1.AlakMove) []*gamesv1.AlakPiece {
	for _, preview := range board.GetPreviews() {
		if proto.Equal(preview.GetMove(), move) {
			return preview.GetEffect().GetRemoved()
		}
	}
	return nil
}

func alakPreview(p *gamesv1.Position, m *gamesv1.Move) string {
	return alakCaptures(wouldRemove(p.GetAlak(), m.GetAlak()), p.GetSeatToMove(), "captures", "loses")
}

func alakEffect(m *gamesv1.Moved) string {
	return alakCaptures(m.GetAlak().GetRemoved(), m.GetSeat(), "captured", "lost")
}

// alakCaptures tells of the other seat's pieces with one verb, and of the mover's with another.
func alakCaptures(removed []*gamesv1.AlakPiece, mover int32, capture, lose string) (text string) {
	slots := map[bool][]string{} // by whether they are the mover's
	for _, piece := range removed {
		own := piece.GetSeat() == mover
		slots[own] = append(slots[own], strconv.Itoa(int(piece.GetSlot())))
	}
	clause := func(verb string, at []string) {
		if len(at) > 0 {
			text += fmt.Sprintf(" and %s %s (at %s)", verb, phrase.Plural(len(at), "piece", "pieces"), strings.Join(at, ", "))
		}
	}
	clause(capture, slots[false])
	clause(lose, slots[true])
	return text
}
