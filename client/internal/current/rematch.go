package current

import (
	"github.com/gamesd/gamesd/client/internal/render"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

// IsRematchOffer tells whether last's opponent invites the user to the same game in m.
// One that was made with new counts too; but nobody is led from an unrated match into a rated
// one, or into another komi unseen.
func IsRematchOffer(m, last *gamesv1.Match) bool {
	fairTerms := m.GetKomi() == last.GetKomi()
	if m.GetRated() {
		fairTerms = last.GetRated()
	}
	return m.GetInvited() && m.GetGame() == last.GetGame() && render.Creator(m) == render.Opponent(last).GetPlayer() && fairTerms
}
