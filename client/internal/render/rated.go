package render

import (
	"fmt"
	"strings"

	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

// IsCompetitive tells whether m is rated or belongs to a contest.
func IsCompetitive(m *gamesv1.Match) bool { return m.GetRated() || m.GetContestId() != "" }

// terms says what m counts for, and gives its komi and clock, as in "rated, komi 2, 5m+3s". It may be "".
func terms(m *gamesv1.Match) string {
	var parts []string
	if m.GetRated() {
		parts = append(parts, "rated")
	}
	if id := m.GetContestId(); id != "" {
		parts = append(parts, "contest "+id)
	}
	if id := m.GetPuzzle(); id != nil {
		parts = append(parts, fmt.Sprintf("%s puzzle %d", id.GetLevel(), id.GetSeed()))
	} else if m.GetRetryOf() != "" {
		parts = append(parts, "a retry, not scored")
	}
	if komi := m.GetKomi(); komi > 0 {
		parts = append(parts, fmt.Sprint("komi ", komi))
	}
	if clock := Clock(m); clock != "" {
		parts = append(parts, clock)
	}
	return strings.Join(parts, ", ")
}

// termsSuffix is terms in brackets, to follow other words.
func termsSuffix(m *gamesv1.Match) string {
	if text := terms(m); text != "" {
		return " (" + text + ")"
	}
	return ""
}

// seatsUndrawn tells whether m's seats may yet change places. A rematch's take turns.
func seatsUndrawn(m *gamesv1.Match) bool {
	return m.GetRated() && m.GetState() == gamesv1.MatchState_MATCH_STATE_WAITING && m.GetRematchOf() == ""
}

// hiddenDeal stands for the board of a rated match that waits.
func (s Screen) hiddenDeal(m *gamesv1.Match) string {
	if seatsUndrawn(m) {
		return s.Paragraph("The board is shown, and the seats are drawn, once both players sit.")
	}
	return s.Paragraph("The board is shown once both players sit.")
}

// ratings shows each seat's rating, and after the end how the match moved it.
func (s Screen) ratings(m *gamesv1.Match) string {
	ratings := m.GetRatings()
	return s.bySeat("Ratings", m, len(ratings), func(i int) string { return formatSeatRating(ratings[i]) })
}

func formatSeatRating(r *gamesv1.SeatRating) string {
	text := formatRating(float64(r.GetRating()), r.GetProvisional())
	if r.Change != nil {
		text += fmt.Sprintf(" (%+d)", r.GetChange())
	}
	return text
}
