package render

import (
	"fmt"

	"github.com/gamesd/gamesd/engine/phrase"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

// EarlierPosition shows m as it stood after some of its moves, with the review of the last
// of those unless that is nil.
func (s Screen) EarlierPosition(m *gamesv1.Match, p *gamesv1.MatchPosition, review *gamesv1.ReviewMatchResponse) string {
	then := &gamesv1.Match{Game: m.GetGame(), Seats: m.GetSeats(), Position: p.GetPosition(), MoveCount: p.GetNumber(), Komi: m.GetKomi()}
	if s.BoardCommand != "" {
		s.BoardCommand += fmt.Sprint(" --at ", p.GetNumber())
	}
	var title string
	switch {
	case p.GetLastMove() != nil:
		title = s.Bold(fmt.Sprintf("Move %d of %d.", p.GetNumber(), m.GetMoveCount())) + " " + s.movedSentence(m, p.GetLastMove())
	case m.GetMoveCount() > 0:
		title = s.Bold(fmt.Sprintf("The start, before %s.", phrase.Plural(m.GetMoveCount(), "move", "moves")))
	default:
		title = s.Bold("The start.")
	}
	if took := turnTime(p.GetTurn()); took != "" {
		title += " Time: " + took + "."
	}
	text := s.Paragraph(title) + s.Board(m.GetGame(), p.GetPosition(), p.GetLastMove()) + s.points(then)
	if review != nil {
		played, judgement := s.judgement(review)
		text += s.Paragraph(played + ": " + judgement + "." + drawbackSentence(review))
	}
	text += s.log(p.GetTurn().GetLog()) + s.FailedTurn(m, p)
	switch {
	case p.GetNumber() == m.GetMoveCount() && m.GetOutcome() != nil:
		text += s.Paragraph(s.outcomeSentence(m))
	case len(m.GetSeats()) > 1:
		text += s.Paragraph(seatName(m, p.GetPosition().GetSeatToMove()) + " to move.")
	}
	return text
}
