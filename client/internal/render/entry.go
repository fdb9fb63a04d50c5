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

// IsPaused tells whether the user sits out in an arena.
func IsPaused(c *gamesv1.Contest) bool { return c.GetYourPause() != gamesv1.Pause_PAUSE_UNSPECIFIED }

// An EntryState is what an entrant waits for, or must do.
type EntryState int

// NothingToTell is the state of an entrant who has a match to play, or has yet to play any in a
// contest that is no arena.
const NothingToTell EntryState = 0

const (
	outOfContest EntryState = iota + 1
	seeingResult
	betweenMatches
	awaitingLastGames
	pausedForMissedMove
	pausedOnRequest
	awaitingStart
	seeingArenaResult
	awaitingOpponent
)

// StateOfEntry returns where the user, whose standing is you, is in a contest that is not over.
func StateOfEntry(c *gamesv1.Contest, you *gamesv1.ContestStanding) EntryState {
	switch arena, unseen := c.GetArena() != nil, you.GetUnacknowledgedMatchId() != ""; {
	case you.GetMatchId() != "":
		return NothingToTell
	case you == nil || WithdrawalReason(you) != "":
		return outOfContest
	case !arena && unseen:
		return seeingResult
	case !arena && GamesPlayed(you) == 0:
		return NothingToTell
	case !arena:
		return betweenMatches
	case TimeIsUp(c):
		return awaitingLastGames
	case c.GetYourPause() == gamesv1.Pause_PAUSE_MISSED_MOVE:
		return pausedForMissedMove
	case IsPaused(c):
		return pausedOnRequest
	case c.GetState() == gamesv1.ContestState_CONTEST_STATE_OPEN:
		return awaitingStart
	case unseen:
		return seeingArenaResult
	}
	return awaitingOpponent
}

// NextInContest tells an entrant at the prompt their [EntryState].
func (s Screen) NextInContest(c *gamesv1.Contest, you *gamesv1.ContestStanding) string {
	switch id := c.GetId(); StateOfEntry(c, you) {
	case outOfContest:
		return s.Suggest("You are out of the contest. For the standings, type:", "contest", "show", id)
	case seeingResult:
		return s.Paragraph("Press Enter to go on at once, or wait 15 seconds. If you have another match in the contest, it will then open here.")
	case betweenMatches:
		return s.Suggest(s.Faint("If you have another match in the contest, it will open here. For the standings, type:"), "contest", "show", id)
	case awaitingLastGames:
		return s.Paragraph("The time is up. Your final place will show here when the last game has ended.")
	case pausedForMissedMove:
		return s.Suggest(s.Warning("You are paused")+", since you lost on time or without a move. Come back with:", "contest", "join", id)
	case pausedOnRequest:
		return s.Suggest("You are paused, and keep your points. Come back with:", "contest", "join", id)
	case awaitingStart:
		return s.Paragraph("Waiting for the organiser to start the arena. Your first game will open here by itself, with its clock running.")
	case seeingArenaResult:
		return s.Suggest("Press Enter for your next game, or be paired in 15 seconds. To sit out, type:", "contest", "pause", id)
	case awaitingOpponent:
		return s.Paragraph("Waiting for an opponent. The game will open here by itself, with its clock running.")
	default:
		return ""
	}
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
