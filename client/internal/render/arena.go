package render

import (
	"fmt"
	"strings"

	"github.com/gamesd/gamesd/engine/phrase"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

// TimeIsUp tells whether c is an arena in which no more games begin.
func TimeIsUp(c *gamesv1.Contest) bool {
	return c.GetArena() != nil && c.GetState() != gamesv1.ContestState_CONTEST_STATE_OPEN && c.GetArena().GetTimeLeft().AsDuration() <= 0
}

// ArenaTime says in a few words how long a running arena goes on.
func ArenaTime(c *gamesv1.Contest) string {
	if TimeIsUp(c) {
		return "last games"
	}
	return formatClock(c.GetArena().GetTimeLeft().AsDuration()) + " left"
}

// arena is [Screen.Contest] for an arena.
func (s Screen) arena(c *gamesv1.Contest) string {
	if c.GetState() == gamesv1.ContestState_CONTEST_STATE_OPEN || len(c.GetStandings()) == 0 {
		return s.ContestHeading(c) + s.entrants(c) + s.arenaStatus(c)
	}
	header := []string{"POINTS", "W-D-L", "S-B"}
	if c.GetState() == gamesv1.ContestState_CONTEST_STATE_RUNNING {
		header = append(header, "NOW")
	}
	table := s.rankedTable(c, header, func(standing *gamesv1.ContestStanding) []string {
		return []string{s.formatHalves(standing.GetPoints()), formatResults(standing), formatValue(standing.GetSonnebornBerger()), activity(standing)}[:len(header)]
	})
	legend := s.Paragraph(s.Faint("A win is 2 points, and a draw 1. S-B: Sonneborn-Berger, which breaks ties."))
	return s.ContestHeading(c) + "\n" + table + legend + s.forfeitNotes(c) + "\n" + s.arenaStatus(c)
}

func activity(standing *gamesv1.ContestStanding) string {
	switch {
	case standing.GetMatchId() != "":
		return "playing " + standing.GetMatchId()
	case standing.GetWithdrawal() != gamesv1.Withdrawal_WITHDRAWAL_UNSPECIFIED:
		return "out"
	case standing.GetPause() != gamesv1.Pause_PAUSE_UNSPECIFIED:
		return "paused"
	}
	return "waiting"
}

func arenaTerms(arena *gamesv1.ContestArena) string {
	terms := "an arena of " + formatClock(arena.GetDuration().AsDuration())
	if levels := arena.GetLevels(); len(levels) > 0 {
		terms += " with " + strings.Join(levels, " or ") + " for anyone left over"
	}
	return terms
}

func (s Screen) arenaStatus(c *gamesv1.Contest) string {
	entrants, games := phrase.Plural(c.GetEntrantCount(), "entrant", "entrants"), phrase.Plural(c.GetDecidedCount(), "game", "games")
	switch over := c.GetState() == gamesv1.ContestState_CONTEST_STATE_OVER; {
	case c.GetState() == gamesv1.ContestState_CONTEST_STATE_OPEN:
		return s.Paragraph("Open, with " + entrants + " so far. Its time has not started.")
	case over && c.GetDecidedCount() == 0:
		return s.Paragraph("Over with no games.")
	case over && c.GetStopped():
		return s.Paragraph(s.Warning("Stopped") + " early, after " + games + ". " + s.winners(c))
	case over:
		return s.Paragraph("Over after " + games + ". " + s.winners(c))
	case TimeIsUp(c):
		return s.Paragraph("The time is up. The games under way count, and the last of them ends the arena.")
	}
	return s.Paragraph(fmt.Sprintf("Running, with %s, %s and %s played.", ArenaTime(c), entrants, games))
}
