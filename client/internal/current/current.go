// Package current has the open match, the one that commands act on when they name no other. An
// [Opener] opens and follows it, a [View] shows it, and [Updates] keep the prompt told of it and
// of the user's other matches.
package current

import (
	"slices"

	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

// IsOver tells whether m has ended.
func IsOver(m *gamesv1.Match) bool { return m.GetState() == gamesv1.MatchState_MATCH_STATE_OVER }

// IsWaiting tells whether m is waiting for a player to join.
func IsWaiting(m *gamesv1.Match) bool { return m.GetState() == gamesv1.MatchState_MATCH_STATE_WAITING }

// Allows tells whether the server lets the user do something with m now.
func Allows(m *gamesv1.Match, p gamesv1.Permission) bool { return slices.Contains(m.GetAllowed(), p) }
