package render

import (
	"fmt"
	"slices"
	"strings"
	"time"

	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

// Games lists the games.
func (s Screen) Games(games []*gamesv1.Game) string {
	var rows [][]string
	for _, g := range games {
		rows = append(rows, []string{s.Bold(g.GetId()), fmt.Sprint(g.GetSeatCount()), g.GetSummary()})
	}
	return s.table([]string{"GAME", "SEATS", "WHAT IT IS"}, rows)
}

// Rules explains a game, with its options and its machines.
func (s Screen) Rules(g *gamesv1.Game) string {
	var rows [][]string
	for _, o := range g.GetOptions() {
		rows = append(rows, []string{"--" + o.GetName(), fmt.Sprintf("%s: %d to %d, and %d if not given",
			o.GetDescription(), o.GetMinValue(), o.GetMaxValue(), o.GetDefaultValue())})
	}
	rows = append(rows, []string{"levels", strings.Join(g.GetLevels(), ", ")})
	return s.Paragraph(s.Bold(g.GetSummary())) + "\n" +
		s.Paragraph(strings.TrimSpace(g.GetRules())) + "\n" + s.Columns("", rows)
}

// Moves lists moves: on as few lines as fit a terminal, and one a line in a pipe.
func (s Screen) Moves(moves []*gamesv1.Move) string {
	if len(moves) == 0 {
		return "No moves: the game is over.\n"
	}
	notations := make([]string, len(moves))
	for i, move := range moves {
		notations[i] = move.GetNotation()
	}
	if s.Width == 0 {
		return strings.Join(notations, "\n") + "\n"
	}
	return s.Paragraph(strings.Join(notations, " "))
}

// MatchList is Matches for a page of a listing, with a note on how to see the
// rest and how to answer an invitation. Command is the one that lists them.
func (s Screen) MatchList(page *gamesv1.ListMatchesResponse, command string, now time.Time) string {
	text := s.Matches(page.GetMatches(), now)
	if page.GetNextPageToken() != "" {
		text += s.Paragraph("There are more: " + command + " --all lists them.")
	}
	if slices.ContainsFunc(page.GetMatches(), (*gamesv1.Match).GetInvited) {
		text += s.Paragraph("Accept an invitation with join ID, or decline it with resign ID.")
	}
	return text
}

// Matches lists matches, and says which of them wait for the reader.
func (s Screen) Matches(matches []*gamesv1.Match, now time.Time) string {
	var rows [][]string
	for _, m := range matches {
		var names []string
		for _, seat := range m.GetSeats() {
			names = append(names, occupant(seat))
		}
		rows = append(rows, []string{
			m.GetId(), m.GetGame(), strings.Join(names, " vs "), fmt.Sprint(m.GetMoveCount()),
			formatAge(now.Sub(m.GetUpdateTime().AsTime())), s.stateLabel(m),
		})
	}
	return s.table([]string{"MATCH", "GAME", "PLAYERS", "MOVES", "ACTIVE", "STATE"}, rows)
}

func (s Screen) stateLabel(m *gamesv1.Match) string {
	switch {
	case m.GetState() == gamesv1.MatchState_MATCH_STATE_OVER:
		return outcomeLabel(m)
	case m.GetInvited():
		return s.Bold("you are invited")
	case m.GetYourTurn():
		return s.Bold("your turn")
	case m.GetState() == gamesv1.MatchState_MATCH_STATE_WAITING:
		return "waiting for " + awaitedPlayer(m)
	}
	return seatName(m, m.GetSeatToMove()) + " to move"
}

func formatAge(d time.Duration) string {
	const day = 24 * time.Hour
	switch {
	case d < time.Minute:
		return "just now"
	case d < time.Hour:
		return fmt.Sprintf("%dm ago", d/time.Minute)
	case d < day:
		return fmt.Sprintf("%dh ago", d/time.Hour)
	}
	return fmt.Sprintf("%dd ago", d/day)
}

var roleNames = map[gamesv1.Role]string{
	gamesv1.Role_ROLE_SOLO:   "solo",
	gamesv1.Role_ROLE_FIRST:  "first",
	gamesv1.Role_ROLE_SECOND: "second",
}

// Scores lists a player's scores.
func (s Screen) Scores(scores []*gamesv1.Score) string {
	var rows [][]string
	for _, score := range scores {
		best := "-"
		if score.GetBestPoints() > 0 {
			best = fmt.Sprint(score.GetBestPoints())
		}
		rows = append(rows, []string{
			score.GetGame(), roleNames[score.GetRole()],
			fmt.Sprint(score.GetWins()), fmt.Sprint(score.GetLosses()), fmt.Sprint(score.GetDraws()), best,
		})
	}
	return s.table([]string{"GAME", "ROLE", "WINS", "LOSSES", "DRAWS", "BEST"}, rows)
}
