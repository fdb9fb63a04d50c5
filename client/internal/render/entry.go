package render

import (
	"fmt"

	"github.com/gamesd/gamesd/engine/phrase"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

// Standing returns a player's row of the standings, or nil.
func Standing(c *gamesv1.Contest, player string) *gamesv1.ContestStanding {
	for _, standing := range c.GetStandings() {
		if standing.GetPlayer() == player {
			return standing
		}
	}
	return nil
}

// Place tells an entrant of a running arena their points and their rank.
func (s Screen) Place(c *gamesv1.Contest, you *gamesv1.ContestStanding) string {
	text := fmt.Sprintf("You have %s, and are ranked %d of %d", phrase.Plural(int(you.GetPoints()), "point", "points"), you.GetRank(), c.GetEntrantCount())
	if !TimeIsUp(c) {
		text += ", with " + ArenaTime(c)
	}
	return s.Paragraph(text + ".")
}

// NextInContest tells an entrant at the prompt what they wait for, or what they must do. It
// returns "" if they have a match to play, or have yet to play any in a contest that is no arena.
func (s Screen) NextInContest(c *gamesv1.Contest, you *gamesv1.ContestStanding) string {
	id, unseen := c.GetId(), you.GetUnacknowledgedMatchId() != ""
	switch arena := c.GetArena() != nil; {
	case you.GetMatchId() != "":
		return ""
	case you == nil || WithdrawalReason(you) != "":
		return s.Suggest("You are out of the contest. For the standings, type:", "contest", "show", id)
	case !arena && unseen:
		return s.Paragraph("Press Enter to go on at once, or wait 15 seconds. If you have another match in the contest, it will then open here.")
	case !arena && GamesPlayed(you) == 0:
		return ""
	case !arena:
		return s.Suggest(s.Faint("If you have another match in the contest, it will open here. For the standings, type:"), "contest", "show", id)
	case TimeIsUp(c):
		return s.Paragraph("The time is up. Your final place will show here when the last game has ended.")
	case c.GetYourPause() == gamesv1.Pause_PAUSE_MISSED_MOVE:
		return s.Suggest(s.Warning("You are paused")+", since you lost on time or without a move. Come back with:", "contest", "join", id)
	case c.GetYourPause() != gamesv1.Pause_PAUSE_UNSPECIFIED:
		return s.Suggest("You are paused, and keep your points. Come back with:", "contest", "join", id)
	case c.GetState() == gamesv1.ContestState_CONTEST_STATE_OPEN:
		return s.Paragraph("Waiting for the organiser to start the arena. Your first game will open here by itself, with its clock running.")
	case unseen:
		return s.Suggest("Press Enter for your next game, or be paired in 15 seconds. To sit out, type:", "contest", "pause", id)
	}
	return s.Paragraph("Waiting for an opponent. The game will open here by itself, with its clock running.")
}

// GamesPlayed returns how many of an entrant's games are decided.
func GamesPlayed(standing *gamesv1.ContestStanding) int32 {
	return standing.GetWins() + standing.GetDraws() + standing.GetLosses()
}

// ContestEnded tells an entrant that a contest is over, and how they did.
func (s Screen) ContestEnded(c *gamesv1.Contest, you *gamesv1.ContestStanding) string {
	var rank string
	if standings := c.GetStandings(); len(standings) > 0 && standings[0].GetPoints() == 0 {
		rank = " " + nobodyScored
	} else if you != nil {
		rank = fmt.Sprintf(" You are ranked %d of %d.", you.GetRank(), c.GetEntrantCount())
	}
	return s.Suggest("Contest "+c.GetId()+" is over."+rank+" For the standings, type:", "contest", "show", c.GetId())
}
