package render

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/gamesd/gamesd/engine/phrase"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

const courseWidth = 24

var resultWords = map[gamesv1.Result]string{
	gamesv1.Result_RESULT_WIN:  "won",
	gamesv1.Result_RESULT_DRAW: "drawn",
	gamesv1.Result_RESULT_LOSS: "lost",
}

// Profile draws a profile for the player whose name is you, which may be "".
func (s Screen) Profile(p *gamesv1.GetProfileResponse, you string, now time.Time) string {
	name := p.GetPlayer().GetName()
	switch {
	case len(p.GetRatings()) > 0:
	case name == you:
		return s.Suggest("You have finished no rated match yet. Find an opponent with:", "play", "alak") +
			s.Suggest("Or take on a machine with:", "new", "alak", "vs", "medium", "--rated")
	default:
		return s.Suggest(name+" has finished no rated match yet. Offer one with:", "new", "alak", "vs", name, "--rated")
	}
	var b strings.Builder
	for _, r := range p.GetRatings() {
		b.WriteString(s.Paragraph(s.Bold(name+" at "+r.GetGame())) + s.Columns(gutter, s.gameProfileRows(r)) + "\n")
	}
	var rows [][]string
	for _, m := range p.GetRecentMatches() {
		rows = append(rows, recentMatchRow(m, name, now))
	}
	return b.String() + s.table([]string{"MATCH", "GAME", "OPPONENT", "RESULT", "RATING", "ENDED"}, rows)
}

func (s Screen) gameProfileRows(r *gamesv1.Rating) (rows [][]string) {
	matches := phrase.Plural(r.GetMatches(), "rated match", "rated matches")
	if r.GetResults() == nil { // a game for one
		return [][]string{{"best", fmt.Sprintf("%s, in %s", phrase.Plural(r.GetBestPoints(), "point", "points"), matches)}}
	}
	rating := fmt.Sprintf("%s after %s; deviation %.0f", formatRating(r.GetRating(), r.GetProvisional()), matches, r.GetDeviation())
	if r.GetProvisional() {
		rating += "; provisional"
	}
	rows = append(rows, []string{"rating", rating})
	if len(r.GetHistory()) > 1 {
		rows = append(rows, []string{"course", s.ratingCourse(r.GetHistory())})
	}
	rows = append(rows, []string{"results", formatTally(r.GetResults())})
	for _, level := range r.GetAgainstLevels() {
		rows = append(rows, []string{"vs " + level.GetLevel(), formatTally(level.GetResults())})
	}
	if r.GetAgainstYou() != nil {
		rows = append(rows, []string{"vs you", formatTally(r.GetAgainstYou())})
	}
	return rows
}

func (s Screen) ratingCourse(history []*gamesv1.RatingPoint) string {
	values := make([]float64, len(history))
	for i, point := range history {
		values[i] = point.GetRating()
	}
	low, high := slices.Min(values), slices.Max(values)
	return fmt.Sprintf("%s  low %s, high %s", s.sparkline(values, low, high, courseWidth), formatRating(low, false), formatRating(high, false))
}

func formatTally(t *gamesv1.Tally) string {
	return fmt.Sprintf("%d won, %d drawn, %d lost", t.GetWins(), t.GetDraws(), t.GetLosses())
}

// recentMatchRow describes a finished match from the named player's side.
func recentMatchRow(m *gamesv1.Match, player string, now time.Time) []string {
	opponent, result, rating := "-", "-", "-"
	for i, seat := range m.GetSeats() {
		if seat.GetPlayer() != player {
			opponent = occupant(seat)
			continue
		}
		if results := m.GetOutcome().GetResults(); i < len(results) {
			result = resultWords[results[i]]
		}
		if ratings := m.GetRatings(); i < len(ratings) {
			rating = formatSeatRating(ratings[i])
		}
	}
	return []string{m.GetId(), m.GetGame(), opponent, result, rating, formatAge(now.Sub(m.GetUpdateTime().AsTime()))}
}
