package render

import (
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/gamesd/gamesd/engine/phrase"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

// Hint gives a move, its value and what it does, and says whose move it is if not the reader's.
func (s Screen) Hint(m *gamesv1.Match, best *gamesv1.Evaluation) string {
	advice := "Try"
	if m.GetSeatToMove() != 0 && !m.GetYourTurn() {
		advice = seatName(m, m.GetSeatToMove()) + " could try"
	}
	text := fmt.Sprintf("%s %s: %s.", advice, s.Bold(best.GetMove().GetNotation()), best.GetSummary())
	if does := best.GetConsequence().GetSummary(); does != "" { // a game need not tell
		text += " It " + does + "."
	}
	return s.Paragraph(text)
}

// Evaluations lists what each move is worth, in the game's unit.
func (s Screen) Evaluations(evaluations []*gamesv1.Evaluation, unit string) string {
	var rows [][]string
	for _, e := range evaluations {
		exact := "no"
		if e.GetExact() {
			exact = "yes"
		}
		rows = append(rows, []string{s.Bold(e.GetMove().GetNotation()), formatValue(e.GetValue()), exact, e.GetSummary()})
	}
	return s.table([]string{"MOVE", "VALUE", "EXACT", "MEANING"}, rows) + s.Paragraph(s.Faint("Value: "+unit))
}

// Arena reports how each level has done, with 95% intervals.
func (s Screen) Arena(arena *gamesv1.RunArenaResponse) string {
	var rows [][]string
	standings := arena.GetStandings()
	for i, st := range standings {
		label := st.GetLevel()
		if len(standings) == 2 && standings[0].GetLevel() == standings[1].GetLevel() {
			label = fmt.Sprintf("%s #%d", label, i+1)
		}
		points := "-"
		if p := st.GetPoints(); p != nil {
			points = fmt.Sprintf("%s (%s to %s)", formatPoints(p.GetMean()), formatPoints(p.GetLow()), formatPoints(p.GetHigh()))
		}
		score := st.GetScore()
		rows = append(rows, []string{
			s.Bold(label),
			fmt.Sprintf("%d-%d-%d", st.GetWins(), st.GetLosses(), st.GetDraws()),
			fmt.Sprintf("%.1f%% (%.1f to %.1f)", 100*score.GetMean(), 100*score.GetLow(), 100*score.GetHigh()),
			points, s.formatDuration(st.GetTimePerMove().AsDuration()),
		})
	}
	return s.table([]string{"LEVEL", "W-L-D", "SCORE", "POINTS", "PER MOVE"}, rows) +
		s.Paragraph(s.Faint(phrase.Plural(arena.GetPlayed(), "game", "games")+". In brackets, the 95% interval. A draw scores a half."))
}

// formatValue writes a value to two decimals at most.
func formatValue(v float64) string {
	text := strings.TrimSuffix(strings.TrimRight(strconv.FormatFloat(v, 'f', 2, 64), "0"), ".")
	if text == "-0" {
		return "0"
	}
	return text
}

func formatPoints(v float64) string {
	if v >= 1000 {
		return fmt.Sprintf("%.0f", v)
	}
	return fmt.Sprintf("%.1f", v)
}

// formatDuration rounds to three significant digits.
func (s Screen) formatDuration(d time.Duration) string {
	unit := time.Duration(1)
	for d/unit >= 1000 {
		unit *= 10
	}
	if s.ASCII {
		return strings.ReplaceAll(d.Round(unit).String(), "µ", "u")
	}
	return d.Round(unit).String()
}
