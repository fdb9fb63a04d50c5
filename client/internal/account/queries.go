package account

import (
	"context"
	"strings"

	"github.com/gamesd/gamesd/client/internal/failure"
	"github.com/gamesd/gamesd/client/internal/wording"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

// This file has the read-only calls that several commands share. Each connects or
// signs in as needed, and sanitizes what it returns.

// MaxPageSize is the most matches that the server lists in one response.
const MaxPageSize = 200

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
	return nil, failure.Errorf(failure.UnknownGame, "there is no game %s: %s", wording.Quote(id), advice+strings.Join(ids, ", "))
}

// GetMatch returns a match. It does not sign in, so the match tells the user's
// seats only if the account is signed in already.
func (a *Account) GetMatch(ctx context.Context, request *gamesv1.GetMatchRequest) (*gamesv1.Match, error) {
	c, err := a.Client(ctx)
	if err != nil {
		return nil, err
	}
	response, err := c.Matches.GetMatch(ctx, request)
	if err != nil {
		return nil, err
	}
	wording.SanitizeMessage(response)
	return response.GetMatch(), nil
}

// ListMatches returns one page of matches. It signs in, except for the lobby.
func (a *Account) ListMatches(ctx context.Context, request *gamesv1.ListMatchesRequest) (*gamesv1.ListMatchesResponse, error) {
	connect := a.SignIn
	if request.GetLobby() {
		connect = a.Client
	}
	c, err := connect(ctx)
	if err != nil {
		return nil, err
	}
	page, err := c.Matches.ListMatches(ctx, request)
	if err != nil {
		return nil, err
	}
	wording.SanitizeMessage(page)
	return page, nil
}

// ListAllMatches is ListMatches with every page joined into one. It modifies the
// paging fields of request.
func (a *Account) ListAllMatches(ctx context.Context, request *gamesv1.ListMatchesRequest) (*gamesv1.ListMatchesResponse, error) {
	all := &gamesv1.ListMatchesResponse{}
	for {
		page, err := a.ListMatches(ctx, request)
		if err != nil {
			return nil, err
		}
		all.Matches = append(all.Matches, page.GetMatches()...)
		if page.GetNextPageToken() == "" {
			return all, nil
		}
		request.PageSize, request.PageToken = MaxPageSize, page.GetNextPageToken()
	}
}

// Analyze evaluates the moves of a position. The response has at least one
// evaluation: a position with no moves is an error.
func (a *Account) Analyze(ctx context.Context, request *gamesv1.AnalyzeRequest) (*gamesv1.AnalyzeResponse, error) {
	c, err := a.Client(ctx)
	if err != nil {
		return nil, err
	}
	response, err := c.Analysis.Analyze(ctx, request)
	if err != nil {
		return nil, err
	}
	if len(response.GetEvaluations()) == 0 {
		return nil, failure.Errorf(failure.MatchOver, "the game is over, so there is no move to weigh")
	}
	wording.SanitizeMessage(response)
	return response, nil
}
