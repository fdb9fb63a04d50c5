package render

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/gamesd/gamesd/engine/phrase"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

const (
	// A review of more moves than this, or of a game for one, lists only the mistakes.
	maxFullReviewMoves = 100
	maxSparklineWidth  = 72
	// So many of the costliest mistakes are explained.
	maxExplained = 3
)

// Review lists a match's moves with their mistakes marked, and draws the
// evaluation over time.
func (s Screen) Review(m *gamesv1.Match, moves []*gamesv1.ReviewMatchResponse) string {
	if len(moves) == 0 {
		return "No move has been made, so there is nothing to review.\n"
	}
	header := []string{"#", "PLAYER", "MOVE", "JUDGEMENT"}
	timed := slices.ContainsFunc(moves, func(move *gamesv1.ReviewMatchResponse) bool { return move.GetTurn().GetTime() != nil })
	if timed {
		header = slices.Insert(header, len(header)-1, "TIME")
	}
	var rows [][]string
	mistakes := 0
	for _, move := range moves {
		mistaken := IsMistake(move)
		if mistaken {
			mistakes++
		}
		if mistaken || len(moves) <= maxFullReviewMoves && len(m.GetSeats()) > 1 {
			rows = append(rows, s.reviewRow(m, move, timed))
		}
	}
	list, verdict := "", "No mistakes found in "+phrase.Plural(len(moves), "move", "moves")+"."
	if len(rows) > 0 {
		list = s.table(header, rows)
	}
	if mistakes > 0 {
		verdict = fmt.Sprintf("%s in %s: ?? changed the verdict, ? gave value away.", phrase.Plural(mistakes, "mistake", "mistakes"), phrase.Plural(len(moves), "move", "moves"))
	}
	return list + s.Paragraph(verdict) + s.costliest(moves) + s.evaluationChart(m, moves)
}

// costliest says what was wrong with the worst mistakes, if the server tells.
func (s Screen) costliest(moves []*gamesv1.ReviewMatchResponse) string {
	explained := slices.DeleteFunc(slices.Clone(moves), func(move *gamesv1.ReviewMatchResponse) bool { return drawbackSentence(move) == "" })
	if len(explained) == 0 {
		return ""
	}
	slices.SortStableFunc(explained, func(a, b *gamesv1.ReviewMatchResponse) int {
		return cmp.Or(cmp.Compare(b.GetMistake(), a.GetMistake()), cmp.Compare(valueLost(b), valueLost(a)))
	})
	var text strings.Builder
	text.WriteString(s.Paragraph("What cost most:"))
	for _, move := range explained[:min(maxExplained, len(explained))] {
		text.WriteString(s.Paragraph(fmt.Sprintf("Move %d, %s instead of %s.%s",
			move.GetNumber(), move.GetPlayed().GetMove().GetNotation(), s.Bold(move.GetBest().GetMove().GetNotation()), drawbackSentence(move))))
	}
	return text.String()
}

// drawbackSentence returns a space and the reason why a move is a mistake, or "" if there is none.
func drawbackSentence(move *gamesv1.ReviewMatchResponse) string {
	if reason := move.GetPlayed().GetDrawback().GetSummary(); IsMistake(move) && reason != "" {
		return " It " + reason + "."
	}
	return ""
}

func valueLost(move *gamesv1.ReviewMatchResponse) float64 {
	return move.GetBest().GetValue() - move.GetPlayed().GetValue()
}

// IsMistake tells whether a review has marked a move.
func IsMistake(move *gamesv1.ReviewMatchResponse) bool {
	return move.GetMistake() != gamesv1.Mistake_MISTAKE_UNSPECIFIED
}

// WorstMove returns the number of the reader's move that is most worth a retry: the last to
// change the verdict, or else the costliest. For a reader with no seat, any seat's counts.
// It is 0 if there was no mistake.
func WorstMove(m *gamesv1.Match, moves []*gamesv1.ReviewMatchResponse) (number int) {
	mostLost := 0.0
	for _, move := range moves {
		lost := valueLost(move)
		if move.GetMistake() == gamesv1.Mistake_MISTAKE_CHANGED_VERDICT {
			lost = math.Inf(1)
		}
		if yours := m.GetYourSeats(); IsMistake(move) && lost >= mostLost && (len(yours) == 0 || slices.Contains(yours, move.GetSeat())) {
			number, mostLost = int(move.GetNumber()), lost
		}
	}
	return number
}

// reviewRow has the end of any log below the judgement, where it leaves the other columns clear.
func (s Screen) reviewRow(m *gamesv1.Match, move *gamesv1.ReviewMatchResponse, timed bool) []string {
	played, judgement := s.judgement(move)
	row := []string{fmt.Sprint(move.GetNumber()), seatName(m, move.GetSeat()), played}
	if timed {
		row = append(row, turnTime(move.GetTurn()))
	}
	return append(row, strings.TrimSuffix(judgement+"\n"+s.log(shortLog(move.GetTurn().GetLog(), shortLogLines)), "\n"))
}

// judgement returns a move with any mark, and what it was worth beside a better one.
func (s Screen) judgement(move *gamesv1.ReviewMatchResponse) (played, judgement string) {
	played, judgement = move.GetPlayed().GetMove().GetNotation(), move.GetPlayed().GetSummary()
	better := fmt.Sprintf("; better was %s (%s)", s.Bold(move.GetBest().GetMove().GetNotation()), move.GetBest().GetSummary())
	switch move.GetMistake() {
	case gamesv1.Mistake_MISTAKE_CHANGED_VERDICT:
		played, judgement = s.Warning(played+" ??"), judgement+better
	case gamesv1.Mistake_MISTAKE_LOST_VALUE:
		played, judgement = s.styled(s.foreground(amber).Bold(), played+" ?"), judgement+better
	}
	return played, judgement
}

// evaluationChart draws the value of the start and of each move, for the reader's seat, or else the first.
func (s Screen) evaluationChart(m *gamesv1.Match, moves []*gamesv1.ReviewMatchResponse) string {
	seat := int32(1)
	if yours := m.GetYourSeats(); len(yours) > 0 {
		seat = yours[0]
	}
	forReader := func(e *gamesv1.Evaluation, mover int32) float64 {
		if mover != seat {
			return -e.GetValue()
		}
		return e.GetValue()
	}
	values := []float64{forReader(moves[0].GetBest(), moves[0].GetSeat())}
	for _, move := range moves {
		values = append(values, forReader(move.GetPlayed(), move.GetSeat()))
	}
	low, high := slices.Min(values), slices.Max(values)
	if len(m.GetSeats()) > 1 { // keep an even game at half height
		high = max(-low, high)
		low = -high
	} else { // or the slightest dip would look like a loss
		low = min(low, 0)
	}
	width := maxSparklineWidth
	if s.Width > 0 {
		width = min(width, s.Width)
	}
	return s.Paragraph(fmt.Sprintf("Evaluation for %s, move by move (higher is better):", seatName(m, seat))) +
		s.sparkline(values, low, high, width) + "\n"
}
