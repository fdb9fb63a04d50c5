package render

import (
	"cmp"
	"slices"

	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

// A Cursor is a place on a board. It rests on the nearest legal move, so it stays where it was
// when the board changes. In a game that has no view, the moves stand in one row.
type Cursor struct{ Row, Column int }

// Move returns the legal move on which c rests, or nil if there is none.
func (c Cursor) Move(m *gamesv1.Match) *gamesv1.Move {
	move, _ := c.nearest(m, func(Cursor) bool { return true })
	return move
}

// Step returns c at the next legal move in a direction, or where it rests if there is none.
func (c Cursor) Step(m *gamesv1.Match, direction Cursor) Cursor {
	_, c = c.nearest(m, func(Cursor) bool { return true })
	_, c = c.nearest(m, func(to Cursor) bool {
		return cmp.Compare(to.Column, c.Column) == direction.Column && (to.Row-c.Row)*direction.Row+abs(direction.Column) > 0
	})
	return c
}

// nearest prefers a move in c's own column, since gems fall.
func (c Cursor) nearest(m *gamesv1.Match, eligible func(Cursor) bool) (found *gamesv1.Move, at Cursor) {
	distance := func(to Cursor) []int { return []int{abs(to.Column - c.Column), abs(to.Row - c.Row)} }
	at = c
	for i, move := range m.GetLegalMoves() {
		place := Cursor{Column: i}
		if placeOf := gameViews[m.GetGame()].place; placeOf != nil {
			place = placeOf(move)
		}
		if eligible(place) && (found == nil || slices.Compare(distance(place), distance(at)) < 0) {
			found, at = move, place
		}
	}
	return found, at
}

func abs(n int) int { return max(n, -n) }

// Preview says what the move of s.Cursor would do. It is "" if there is none.
func (s Screen) Preview(m *gamesv1.Match) string {
	if s.Cursor == nil {
		return ""
	}
	effect := ""
	if preview := gameViews[m.GetGame()].preview; preview != nil {
		effect = preview(m.GetPosition(), s.Cursor)
	}
	return s.Paragraph("Enter plays " + s.Bold(s.Cursor.GetNotation()) + effect + ".")
}

// underCursor marks the cell that the cursor is on.
func (c cell) underCursor() cell { return cell{c.text, c.style.Reverse(true), "<", ">"} }

// previewed marks another cell that the cursor's move would change.
func (c cell) previewed() cell { return cell{c.text, c.style.Reverse(true), "{", "}"} }
