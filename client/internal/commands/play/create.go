package play

import (
	"context"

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
	response, err := g.API.Matches.CreateMatch(ctx, request)
	return response.GetMatch().GetId(), err
}

func (g *group) openCreated(ctx context.Context, id, chosenPosition string) error {
	g.lastCreated.matchID, g.lastCreated.position = id, chosenPosition
	return g.Opener.Open(ctx, id)
}
