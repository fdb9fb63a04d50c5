package render

import (
	"fmt"

	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

// Notification tells of a match that is not the open one, with the command that opens it.
// It returns "" for a kind that it does not know.
func (s Screen) Notification(n *gamesv1.WatchNotificationsResponse) string {
	m := n.GetMatch()
	game := m.GetGame()
	withResume := func(news string) string { return s.Suggest(news+" Open it with:", "resume", m.GetId()) }
	if opponent := Opponent(m); opponent != nil {
		game += " against " + occupant(opponent)
	}
	switch n.GetKind() {
	case gamesv1.NotificationKind_NOTIFICATION_KIND_INVITED:
		return s.Suggest(fmt.Sprintf("%s invites you to %s%s%s. Accept with:",
			Creator(m), m.GetGame(), termsSuffix(m), chosenStartLabel(m)), "join", m.GetId())
	case gamesv1.NotificationKind_NOTIFICATION_KIND_STARTED:
		if m.GetYourTurn() {
			return withResume("Your match of " + game + termsSuffix(m) + " has begun, and it is your turn.")
		}
		return withResume("Your match of " + game + termsSuffix(m) + " has begun.")
	case gamesv1.NotificationKind_NOTIFICATION_KIND_YOUR_TURN:
		return withResume("It is your turn in " + game + termsSuffix(m) + ".")
	case gamesv1.NotificationKind_NOTIFICATION_KIND_ENDED:
		if len(m.GetYourSeats()) == 0 {
			return s.Paragraph(fmt.Sprintf("The invitation from %s to match %s no longer stands.", Creator(m), m.GetId()))
		}
		return s.Paragraph(fmt.Sprintf("Match %s, %s, is over. %s", m.GetId(), game, s.outcomeSentence(m))) + s.ratings(m)
	}
	return ""
}

// RematchOffer tells of an invitation that the command again would accept.
func (s Screen) RematchOffer(m *gamesv1.Match) string {
	advice := "Type again to accept."
	if warning := ChosenStart(m); warning != "" {
		advice = warning + " Type again to see it."
	}
	return s.Paragraph(Creator(m) + " asks for another match" + termsSuffix(m) + ". " + advice)
}
