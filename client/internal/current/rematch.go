package current

import (
	"context"

	"github.com/gamesd/gamesd/client/internal/account"
	"github.com/gamesd/gamesd/client/internal/render"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

// FindRematchOffer returns the invitation that again accepts after last, or nil if
// there is none. Last must be freshly fetched, since the opponent is recognised by
// today's name.
func (t *Tracker) FindRematchOffer(ctx context.Context, last *gamesv1.Match) (*gamesv1.Match, error) {
	request := &gamesv1.ListMatchesRequest{UnfinishedOnly: true, PageSize: account.MaxPageSize}
	offers, err := t.account.FindMatches(ctx, request, 1, func(m *gamesv1.Match) bool { return isRematchOffer(m, last) })
	if len(offers.GetMatches()) == 0 {
		return nil, err
	}
	return offers.GetMatches()[0], nil
}

// isRematchOffer tells whether last's opponent invites the user to the same game in m.
// One that was made with new counts too; but nobody is
// led from an unrated match into a rated one, or into another komi unseen.
func isRematchOffer(m, last *gamesv1.Match) bool {
	fairTerms := m.GetKomi() == last.GetKomi()
	if m.GetRated() {
		fairTerms = last.GetRated()
	}
	return m.GetInvited() && m.GetGame() == last.GetGame() && render.Creator(m) == render.Opponent(last).GetPlayer() && fairTerms
}
