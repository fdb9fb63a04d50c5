package render

import (
	"fmt"

	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

// example draws a game's worked move, before and after, if it has one.
func (s Screen) example(g *gamesv1.Game) string {
	e := g.GetExample()
	if e == nil {
		return ""
	}
	return s.Paragraph(s.Bold("An example.")+" On this board:") + s.Board(g.GetId(), e.GetBefore(), nil) +
		s.Paragraph(fmt.Sprintf("the move %s gives:", s.Bold(e.GetMove().GetMove().GetNotation()))) + s.Board(g.GetId(), e.GetAfter(), e.GetMove()) +
		s.NarrowParagraph(e.GetExplanation()) + "\n"
}
