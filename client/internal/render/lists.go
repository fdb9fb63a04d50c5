package render

import (
	"fmt"
	"slices"
	"strings"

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
		flag := "--" + o.GetName()
		if !slices.Contains([]string{"--size", "--komi", "--target"}, flag) {
			flag = "--option " + o.GetName() + "=N"
		}
		rows = append(rows, []string{flag, fmt.Sprintf("%s: %d to %d, and %d if not given",
			o.GetDescription(), o.GetMinValue(), o.GetMaxValue(), o.GetDefaultValue())})
	}
	rows = append(rows, []string{"levels", strings.Join(g.GetLevels(), ", ")})
	if levels := g.GetPuzzleLevels(); len(levels) > 0 {
		rows = append(rows, []string{"puzzles", strings.Join(levels, ", ")})
	}
	return s.Paragraph(s.Bold(g.GetSummary())) + "\n" +
		s.Paragraph(strings.TrimSpace(g.GetRules())) + "\n" + s.example(g) + s.Columns("", rows)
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
