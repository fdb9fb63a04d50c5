package render

import (
	"fmt"
	"strconv"

	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

// PuzzleHeading introduces a puzzle, in place of its match's Heading.
func (s Screen) PuzzleHeading(p *gamesv1.Puzzle) string {
	title := fmt.Sprintf("Puzzle %d", p.GetSeed())
	if p.GetDate() != "" {
		title = "The puzzle of " + p.GetDate()
	}
	depth := "Look one move ahead."
	if p.GetDepth() > 1 {
		depth = fmt.Sprintf("Look %d moves ahead, replies included.", p.GetDepth())
	}
	return s.Paragraph(fmt.Sprintf("%s: %s, %s. %s", s.Bold(title), p.GetGame(), p.GetLevel(), depth))
}

// puzzleProgress follows "Your turn." in a puzzle, where the server ends the match as soon
// as the win is gone.
func puzzleProgress(m *gamesv1.Match) string {
	switch {
	case m.GetPuzzle() == nil || !m.GetYourTurn():
		return ""
	case m.GetMoveCount() == 0:
		return " Find the one move that wins."
	}
	return " Right so far: now finish the win."
}

// puzzleOutcome says how an attempt that was not abandoned has ended.
func (s Screen) puzzleOutcome(m *gamesv1.Match) string {
	switch {
	case isSolved(m):
		return s.styled(s.foreground(green).Bold(), "Solved!")
	case m.GetOutcome().GetReason() == gamesv1.OutcomeReason_OUTCOME_REASON_REFUTED:
		return s.Warning("Not solved: your move gave the win away, as that reply shows.")
	case m.GetOutcome().GetReason() == gamesv1.OutcomeReason_OUTCOME_REASON_RESIGNED:
		return s.Warning("Not solved: given up.")
	case seatWith(m, gamesv1.Result_RESULT_WIN) == 0:
		return s.Warning("Not solved: it is only a draw.")
	}
	return s.Warning("Not solved: the game is lost.")
}

// isSolved tells whether m is a puzzle that its player has won.
func isSolved(m *gamesv1.Match) bool {
	winner := seatWith(m, gamesv1.Result_RESULT_WIN)
	return m.GetPuzzle() != nil && winner > 0 && int(winner) <= len(m.GetSeats()) && !IsMachine(m.GetSeats()[winner-1])
}

// AfterPuzzle tells a player at the prompt what they can type once an attempt is over.
func (s Screen) AfterPuzzle(m *gamesv1.Match) string {
	id := m.GetPuzzle()
	switch {
	case isSolved(m):
		return s.Suggest(s.Faint("For another, type:"), "puzzle", m.GetGame(), "--level", id.GetLevel(), "--seed", strconv.FormatInt(nextSeed(id.GetSeed()), 10))
	case m.GetMoveCount() == 0 || m.GetOutcome().GetReason() == gamesv1.OutcomeReason_OUTCOME_REASON_RESIGNED:
		return s.Paragraph(s.Faint("Type again to start over; hint then gives each move."))
	}
	return s.Paragraph(s.Faint("Type again to start over, or review to see the better move."))
}

// nextSeed counts up through the seeds below a million, and so never gives tomorrow's puzzle away.
func nextSeed(seed int64) int64 { return (seed%1_000_000 + 1_000_001) % 1_000_000 }
