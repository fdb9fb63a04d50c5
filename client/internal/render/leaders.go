package render

import (
	"fmt"
	"math"
	"slices"

	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

// Leaders draws a leaderboard for the player whose name is you, which may be "".
func (s Screen) Leaders(game *gamesv1.Game, list *gamesv1.ListLeadersResponse, you string) (text string) {
	leaders := list.GetLeaders()
	header, cellsOf := []string{"RANK", "PLAYER", "RATING", "DEVIATION", "MATCHES"}, ratingCells
	if game.GetSeatCount() == 1 {
		header, cellsOf = []string{"RANK", "PLAYER", "BEST", "MATCHES"}, pointsCells
	}
	var rows [][]string
	for _, l := range leaders {
		rows = append(rows, s.leaderRow(l, cellsOf(l), you))
	}
	if len(rows) > 0 {
		text = s.table(header, rows)
	}
	if slices.ContainsFunc(leaders, (*gamesv1.Leader).GetProvisional) {
		text += s.Paragraph(s.Faint("A rating with ? is provisional, and ranks below the others until more matches, against at least three different opponents, settle it."))
	}
	switch {
	case list.GetNextPageToken() != "":
		text += s.More("leaders", game.GetId())
	case !slices.ContainsFunc(leaders, func(l *gamesv1.Leader) bool { return l.GetPlayer() != "" }):
		text += s.Suggest("Nobody has finished a rated match of "+game.GetId()+" yet. Be the first with:", "play", game.GetId())
	}
	return text
}

func ratingCells(l *gamesv1.Leader) []string {
	rating := formatRating(l.GetRating(), l.GetProvisional())
	if l.GetLevel() != "" {
		return []string{rating, "-", "-"}
	}
	return []string{rating, fmt.Sprintf("%.0f", l.GetDeviation()), fmt.Sprint(l.GetMatches())}
}

func pointsCells(l *gamesv1.Leader) []string {
	return []string{fmt.Sprint(l.GetBestPoints()), fmt.Sprint(l.GetMatches())}
}

// leaderRow marks a machine's row and the reader's own, in words and in style.
func (s Screen) leaderRow(l *gamesv1.Leader, cells []string, you string) []string {
	rank, name, style := fmt.Sprint(l.GetRank()), l.GetPlayer(), func(text string) string { return text }
	switch {
	case l.GetLevel() != "":
		rank, name, style = "-", l.GetLevel()+" (machine)", s.Faint
	case name == you:
		name, style = name+" (you)", s.Bold
	}
	row := append([]string{rank, name}, cells...)
	for i := range row {
		row[i] = style(row[i])
	}
	return row
}

// formatRating rounds as the server does for a seat's rating.
func formatRating(rating float64, provisional bool) string {
	text := fmt.Sprint(int(math.Round(rating)))
	if provisional {
		text += "?"
	}
	return text
}
