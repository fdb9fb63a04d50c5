package render

import (
	"slices"

	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

// outcomePhrases holds the words that follow "You win" or "A draw", by reason.
var outcomePhrases = map[gamesv1.OutcomeReason]string{
	gamesv1.OutcomeReason_OUTCOME_REASON_RESIGNED:   " by resignation",
	gamesv1.OutcomeReason_OUTCOME_REASON_TIMED_OUT:  " on time",
	gamesv1.OutcomeReason_OUTCOME_REASON_AGREED:     " by agreement",
	gamesv1.OutcomeReason_OUTCOME_REASON_REPETITION: " by repetition",
	gamesv1.OutcomeReason_OUTCOME_REASON_MOVE_LIMIT: " by the limit on moves",
	gamesv1.OutcomeReason_OUTCOME_REASON_REFUTED:    " by a refuted move",
}

func (s Screen) outcomeSentence(m *gamesv1.Match) string {
	results := m.GetOutcome().GetResults()
	if len(results) == 0 {
		return "The match was " + outcomeLabel(m) + ", and is not scored."
	}
	if m.GetPuzzle() != nil {
		return s.puzzleOutcome(m)
	}
	phrase := outcomePhrases[m.GetOutcome().GetReason()]
	winner, loser := seatWith(m, gamesv1.Result_RESULT_WIN), seatWith(m, gamesv1.Result_RESULT_LOSS)
	switch {
	case isYou(m, winner):
		return s.styled(s.foreground(green).Bold(), "You win"+phrase+"!")
	case isYou(m, loser):
		return s.Warning("You lose" + phrase + ".")
	case winner != 0:
		return s.Bold(seatName(m, winner) + " wins" + phrase + ".")
	case loser != 0:
		return s.Bold(seatName(m, loser) + " loses" + phrase + ".")
	}
	return s.Bold("A draw" + phrase + ".")
}

// Ending says in a few words how a match ended, such as "you lost on time".
func Ending(m *gamesv1.Match) string {
	return outcomeLabel(m) + outcomePhrases[m.GetOutcome().GetReason()]
}

// outcomeLabel is the outcome in a word or two, for a list.
func outcomeLabel(m *gamesv1.Match) string {
	winner, loser := seatWith(m, gamesv1.Result_RESULT_WIN), seatWith(m, gamesv1.Result_RESULT_LOSS)
	switch reason := m.GetOutcome().GetReason(); {
	case reason == gamesv1.OutcomeReason_OUTCOME_REASON_CANCELLED:
		return "cancelled"
	case reason == gamesv1.OutcomeReason_OUTCOME_REASON_ABANDONED:
		return "abandoned"
	case isSolved(m):
		return "solved"
	case m.GetPuzzle() != nil:
		return "not solved"
	case isYou(m, winner):
		return "you won"
	case isYou(m, loser):
		return "you lost"
	case winner != 0:
		return seatName(m, winner) + " won"
	case loser != 0:
		return "lost"
	}
	return "drawn"
}

// seatWith returns the first seat that has a result, or 0.
func seatWith(m *gamesv1.Match, r gamesv1.Result) int32 {
	return int32(slices.Index(m.GetOutcome().GetResults(), r) + 1)
}
