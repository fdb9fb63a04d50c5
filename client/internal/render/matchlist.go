package render

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/gamesd/gamesd/engine/phrase"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

// Matches lists matches, and says which of them wait for the reader.
func (s Screen) Matches(matches []*gamesv1.Match, now time.Time) string {
	var rows [][]string
	for _, m := range matches {
		var names []string
		for _, seat := range m.GetSeats() {
			names = append(names, occupant(seat))
		}
		state := s.stateLabel(m)
		if IsCompetitive(m) || m.GetPuzzle() != nil || m.GetRetryOf() != "" || m.GetKomi() > 0 {
			state += termsSuffix(m)
		}
		rows = append(rows, []string{
			m.GetId(), m.GetGame(), strings.Join(names, " vs "), fmt.Sprint(m.GetMoveCount()),
			formatAge(now.Sub(m.GetUpdateTime().AsTime())), state,
		})
	}
	text := s.table([]string{"MATCH", "GAME", "PLAYERS", "MOVES", "ACTIVE", "STATE"}, rows)
	if slices.ContainsFunc(matches, (*gamesv1.Match).GetInvited) {
		text += s.Suggest("Accept an invitation with:", "join", "ID") + s.Suggest("Or decline it with:", "resign", "ID")
	}
	return text
}

// MatchesAndInvitations lists the reader's own matches, then at most maxInvitations
// of their invitations, and says how many more of those there are.
func (s Screen) MatchesAndInvitations(own []*gamesv1.Match, invitations *gamesv1.ListMatchesResponse, maxInvitations int, now time.Time) string {
	all := invitations.GetMatches()
	shown := all[:min(len(all), maxInvitations)]
	text := s.Matches(slices.Concat(own, shown), now)
	if len(shown) == len(all) {
		return text
	}
	more := phrase.Plural(len(all)-len(shown), "more invitation", "more invitations")
	if invitations.GetNextPageToken() != "" {
		more = "over " + more
	}
	return text + s.Suggest("You have "+more+". List them with:", "matches", "--all") + s.Suggest("Decline all of a player's with:", "block", "NAME")
}

// MoreMatches says how to see the rest of a listing, or returns "" if there is no
// more. Command is the one that lists them.
func (s Screen) MoreMatches(list *gamesv1.ListMatchesResponse, command string) string {
	if list.GetNextPageToken() == "" {
		return ""
	}
	return s.More(command)
}

// More says that a listing goes on, and that its command shows the rest with --all.
func (s Screen) More(command ...string) string {
	return s.Suggest("There are more. List them with:", append(command, "--all")...)
}

func (s Screen) stateLabel(m *gamesv1.Match) string {
	switch {
	case m.GetState() == gamesv1.MatchState_MATCH_STATE_OVER:
		return outcomeLabel(m)
	case m.GetInvited():
		return s.Bold("you are invited") + chosenStartLabel(m)
	case m.GetYourTurn():
		return s.Bold("your turn")
	case m.GetState() == gamesv1.MatchState_MATCH_STATE_WAITING:
		return "waiting for " + awaitedPlayer(m) + chosenStartLabel(m)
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
