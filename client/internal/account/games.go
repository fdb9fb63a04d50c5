package account

import (
	"context"
	"strings"

	"github.com/gamesd/gamesd/client/internal/failure"
	"github.com/gamesd/gamesd/client/internal/wording"
	"github.com/gamesd/gamesd/engine/phrase"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

// Games returns the server's games. They are fetched once.
func (a *Account) Games(ctx context.Context) ([]*gamesv1.Game, error) {
	if a.games != nil {
		return a.games, nil
	}
	c, err := a.Client(ctx)
	if err != nil {
		return nil, err
	}
	response, err := c.Rules.ListGames(ctx, &gamesv1.ListGamesRequest{})
	if err != nil {
		return nil, err
	}
	wording.SanitizeMessage(response)
	a.games = response.GetGames()
	return a.games, nil
}

// GameIDs returns the ids of Games, or nil if they cannot be fetched.
func (a *Account) GameIDs(ctx context.Context) (ids []string) {
	games, _ := a.Games(ctx)
	for _, game := range games {
		ids = append(ids, game.GetId())
	}
	return ids
}

// Game returns one of Games, by its id in any letter case.
func (a *Account) Game(ctx context.Context, id string) (*gamesv1.Game, error) {
	games, err := a.Games(ctx)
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
