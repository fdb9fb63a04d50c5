package api

import (
	"context"
	"strings"

	"github.com/gamesd/gamesd/client"
	"github.com/gamesd/gamesd/client/internal/account/connection"
	"github.com/gamesd/gamesd/client/internal/failure"
	"github.com/gamesd/gamesd/client/internal/wording"
	"github.com/gamesd/gamesd/engine/phrase"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

// A Catalog has the server's games. It fetches them once for each dial.
type Catalog struct {
	server *connection.Connection
	rules  gamesv1.RulesServiceClient

	games []*gamesv1.Game
	from  *client.Client
}

// All returns the games.
func (c *Catalog) All(ctx context.Context) ([]*gamesv1.Game, error) {
	if c.games == nil || c.from != c.server.Dialled() {
		response, err := c.rules.ListGames(ctx, &gamesv1.ListGamesRequest{})
		if err != nil {
			return nil, err
		}
		c.games, c.from = response.GetGames(), c.server.Dialled()
	}
	return c.games, nil
}

// IDs returns the games' ids, or nil if they cannot be fetched.
func (c *Catalog) IDs(ctx context.Context) (ids []string) {
	games, _ := c.All(ctx)
	for _, game := range games {
		ids = append(ids, game.GetId())
	}
	return ids
}

// Find returns a game, by its id in any letter case.
func (c *Catalog) Find(ctx context.Context, id string) (*gamesv1.Game, error) {
	games, err := c.All(ctx)
	if err != nil {
		return nil, err
	}
	return GameAmong(games, id)
}

// GameAmong returns one of games, by its id in any letter case.
func GameAmong(games []*gamesv1.Game, id string) (*gamesv1.Game, error) {
	ids := make([]string, len(games))
	for i, game := range games {
		if ids[i] = game.GetId(); strings.EqualFold(ids[i], strings.TrimSpace(id)) {
			return game, nil
		}
	}
	advice := "the games are "
	if suggestion := wording.Suggest(strings.ToLower(id), ids); suggestion != "" {
		advice = "did you mean " + suggestion + "? The games are "
	}
	return nil, failure.Errorf(failure.UnknownGame, "there is no game %s: %s", phrase.Quote(id), advice+strings.Join(ids, ", "))
}
