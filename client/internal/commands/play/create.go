package play

import (
	"context"

	"github.com/gamesd/gamesd/client/internal/current"
	"github.com/gamesd/gamesd/client/internal/failure"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

// create creates a match and opens it.
func (g *group) create(ctx context.Context, request *gamesv1.CreateMatchRequest) error {
	id, err := g.createMatch(ctx, request)
	if err != nil {
		return err
	}
	return g.openCreated(ctx, id, request.GetPosition())
}

func (g *group) createMatch(ctx context.Context, request *gamesv1.CreateMatchRequest) (id string, err error) {
	c, err := g.account.SignIn(ctx)
	if err != nil {
		return "", err
	}
	response, err := c.Matches.CreateMatch(ctx, request)
	if err != nil {
		return "", err
	}
	m := response.GetMatch()
	if ignored := ignoredRequest(request, m); ignored != "" {
		// If this fails, what is left is an ordinary match that matches lists.
		_, _ = c.Matches.Act(ctx, &gamesv1.ActRequest{MatchId: m.GetId(), Action: discardAction(m)})
		return "", failure.TooOld(ignored)
	}
	return m.GetId(), nil
}

// ignoredRequest says what an older server has left out of m, or returns "".
func ignoredRequest(request *gamesv1.CreateMatchRequest, m *gamesv1.Match) string {
	switch {
	case request.GetRated() && !m.GetRated():
		return "rate matches"
	case request.GetBank() != nil && m.GetBank() == nil:
		return "keep a clock such as 5m+3s"
	}
	return ""
}

// discardAction returns the action that ends a new match unscored.
func discardAction(m *gamesv1.Match) *gamesv1.Action {
	if current.IsWaiting(m) {
		return resignAction()
	}
	return abandonAction()
}

func (g *group) openCreated(ctx context.Context, id, chosenPosition string) error {
	g.lastCreated.matchID, g.lastCreated.position = id, chosenPosition
	return g.current.Open(ctx, id)
}
