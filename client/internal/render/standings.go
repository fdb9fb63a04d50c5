package render

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/charmbracelet/x/ansi"

	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

// minNameWidth is the fewest columns to which a name is cut to make a table fit.
const minNameWidth = 12

var withdrawalReasons = map[gamesv1.Withdrawal]string{
	gamesv1.Withdrawal_WITHDRAWAL_LEFT:     "left the contest",
	gamesv1.Withdrawal_WITHDRAWAL_REMOVED:  "removed by the organiser",
	gamesv1.Withdrawal_WITHDRAWAL_BANNED:   "banned from the server",
	gamesv1.Withdrawal_WITHDRAWAL_NO_MOVES: "lost three games in a row without a move",
	gamesv1.Withdrawal_WITHDRAWAL_DELETED:  "their account was deleted",
}

// WithdrawalReason says why an entrant was withdrawn, or returns "" if they were not. A program
// that never started was not.
func WithdrawalReason(standing *gamesv1.ContestStanding) string {
	return withdrawalReasons[standing.GetWithdrawal()]
}

// standings draws the table of a contest that has begun, with its legend. Solo tells
// that the game is for one.
func (s Screen) standings(c *gamesv1.Contest, solo bool) string {
	header, figures := []string{"POINTS", "W-D-L", "FF", "S-B", "SHARE"}, s.versusFigures
	legend := "FF: forfeits, which are among the losses. S-B: Sonneborn-Berger, which breaks ties. SHARE: of the points at stake, with its 95% interval."
	if solo {
		header, figures = []string{"POINTS", "PLAYED", "WON", "FF"}, s.soloFigures
		legend = "POINTS: the sum over the deals. WON: games that reached the target. FF: forfeits, games lost without a move."
	}
	return s.rankedTable(c, header, figures) + s.Paragraph(s.Faint(legend)) + s.notStarted(c) + s.forfeitNotes(c)
}

// rankedTable draws each entrant's rank, name and figures. The header is that of the figures.
func (s Screen) rankedTable(c *gamesv1.Contest, header []string, figures func(*gamesv1.ContestStanding) []string) string {
	rows := [][]string{append([]string{"#", "ENTRANT"}, header...)}
	for _, standing := range c.GetStandings() {
		rows = append(rows, append([]string{rankLabel(c, standing), s.Bold(entrantName(standing))}, figures(standing)...))
	}
	s.shortenNames(rows)
	// Rank and name become one cell, which heads its row on a screen too narrow for a table.
	rankWidth := columnWidths(rows)[0]
	for i, row := range rows {
		rows[i] = slices.Replace(row, 0, 2, fmt.Sprintf("%-*s", rankWidth, row[0])+gutter+row[1])
	}
	return s.table(rows[0], rows[1:])
}

// notStarted names the programs that were never paired.
func (s Screen) notStarted(c *gamesv1.Contest) string {
	var names []string
	for _, standing := range c.GetStandings() {
		if standing.GetWithdrawal() == gamesv1.Withdrawal_WITHDRAWAL_NOT_STARTED {
			names = append(names, entrantName(standing))
		}
	}
	if len(names) == 0 {
		return ""
	}
	return s.Paragraph("Could not be built or started, and so played no games: " + strings.Join(names, ", ") + ".")
}

// forfeitNotes says who is withdrawn or absent.
func (s Screen) forfeitNotes(c *gamesv1.Contest) string {
	var notes strings.Builder
	var absent []string
	for _, standing := range c.GetStandings() {
		if reason := WithdrawalReason(standing); reason != "" {
			notes.WriteString(s.Paragraph(entrantName(standing) + " was withdrawn: " + reason + "."))
		}
		if standing.GetAbsent() {
			absent = append(absent, entrantName(standing))
		}
	}
	if len(absent) > 0 {
		notes.WriteString(s.Paragraph("Whoever never makes a move scores nothing: " + strings.Join(absent, ", ") + "."))
	}
	return notes.String()
}

// rankLabel marks a shared rank with =.
func rankLabel(c *gamesv1.Contest, standing *gamesv1.ContestStanding) string {
	label := fmt.Sprint(standing.GetRank())
	if slices.ContainsFunc(c.GetStandings(), func(other *gamesv1.ContestStanding) bool {
		return other != standing && other.GetRank() == standing.GetRank()
	}) {
		label += "="
	}
	return label
}

func (s Screen) versusFigures(standing *gamesv1.ContestStanding) []string {
	return []string{
		s.formatHalves(standing.GetPoints()), formatResults(standing),
		fmt.Sprint(standing.GetForfeits()), formatValue(standing.GetSonnebornBerger()), formatShare(standing.GetShare()),
	}
}

func formatResults(standing *gamesv1.ContestStanding) string {
	return fmt.Sprintf("%d-%d-%d", standing.GetWins(), standing.GetDraws(), standing.GetLosses())
}

func formatShare(e *gamesv1.Estimate) string {
	switch {
	case e == nil || e.Mean == nil:
		return "-"
	case e.High == nil:
		return fmt.Sprintf("%.0f%%", 100*e.GetMean())
	}
	return fmt.Sprintf("%.0f%% (%.0f to %.0f)", 100*e.GetMean(), 100*e.GetLow(), 100*e.GetHigh())
}

func (s Screen) soloFigures(standing *gamesv1.ContestStanding) []string {
	return []string{
		s.formatHalves(standing.GetPoints()), fmt.Sprint(GamesPlayed(standing)),
		fmt.Sprint(standing.GetWins()), fmt.Sprint(standing.GetForfeits()),
	}
}

// formatHalves writes points as a chess table does: 0, ½, 1, 1½. In ASCII it uses decimals.
func (s Screen) formatHalves(points float64) string {
	if s.ASCII {
		return strconv.FormatFloat(points, 'f', -1, 64)
	}
	whole, fraction := math.Modf(points)
	text := strconv.FormatFloat(whole, 'f', 0, 64)
	switch {
	case fraction == 0:
		return text
	case whole == 0:
		return "½"
	}
	return text + "½"
}

// shortenNames cuts the names in the second column of rows, in place, as far as that
// helps the rows to fit the screen.
func (s Screen) shortenNames(rows [][]string) {
	if s.Width == 0 {
		return
	}
	widths := columnWidths(rows)
	room := s.Width + widths[1] + len(gutter)
	for _, width := range widths {
		room -= width + len(gutter)
	}
	for _, row := range rows {
		row[1] = s.shorten(row[1], max(room, minNameWidth))
	}
}

// shorten cuts the middle out of a name that is too wide. The names of a class often
// share their beginning or their end.
func (s Screen) shorten(name string, width int) string {
	full := ansi.StringWidth(name)
	if full <= width {
		return name
	}
	ellipsis := "…"
	if s.ASCII || s.BasicFont {
		ellipsis = "..."
	}
	end := ansi.TruncateLeft(name, full-(width-ansi.StringWidth(ellipsis))/2, "")
	return ansi.Truncate(name, width-ansi.StringWidth(end), ellipsis) + end
}
