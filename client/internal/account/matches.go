package account

import (
	"context"

	"github.com/gamesd/gamesd/client/internal/wording"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

// MaxPageSize is the most matches that the server lists in one response.
const MaxPageSize = 200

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
