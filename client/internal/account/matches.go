package account

import (
	"context"
	"errors"
	"math"

	"github.com/gamesd/gamesd/client"
	"github.com/gamesd/gamesd/client/internal/account/opponents"
	"github.com/gamesd/gamesd/client/internal/failure"
	"github.com/gamesd/gamesd/client/internal/wording"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

// The numbers of matches to ask a listing for.
const (
	// DefaultPageSize is how many the server lists in one response, if not told.
	DefaultPageSize = 50
	// MaxPageSize is the most that it lists in one response.
	MaxPageSize = 200
	// AllMatches asks for every page.
	AllMatches = math.MaxInt
)

// Opponents returns the user's own programs. They have their seats in every match that the account returns.
func (a *Account) Opponents() opponents.Store { return opponents.In(a.settings.DataDir) }

// AsViewer runs use, which looks at a match. Most matches need no player for that, so it signs in,
// and runs use again, only if this one is hidden from strangers.
func (a *Account) AsViewer(ctx context.Context, use func(*client.Client) error) error {
	c, err := a.Client(ctx)
	if err != nil {
		return err
	}
	if err := use(c); failure.Reason(err) != failure.MatchHidden || a.player != nil {
		return err
	}
	if _, err := a.SignInIfRegistered(ctx); err != nil {
		return err
	}
	return use(c)
}

// GetMatch returns a match. It signs in only as [Account.AsViewer] does, so the match may not
// tell the user's seats unless the account is signed in already.
func (a *Account) GetMatch(ctx context.Context, request *gamesv1.GetMatchRequest) (*gamesv1.Match, error) {
	var response *gamesv1.GetMatchResponse
	err := a.AsViewer(ctx, func(c *client.Client) (err error) {
		response, err = c.Matches.GetMatch(ctx, request)
		return err
	})
	if err != nil {
		return nil, err
	}
	a.Opponents().Seat(response.GetMatch())
	wording.SanitizeMessage(response)
	return response.GetMatch(), nil
}

// Positions returns at least one and at most count of a match's positions, starting with
// the one after first moves.
func (a *Account) Positions(ctx context.Context, id string, first, count int32) ([]*gamesv1.MatchPosition, error) {
	c, err := a.Client(ctx)
	if err != nil {
		return nil, err
	}
	response, err := c.Learning.ListPositions(ctx, &gamesv1.ListPositionsRequest{MatchId: id, First: first, PageSize: count})
	if err != nil {
		return nil, err
	}
	if len(response.GetPositions()) == 0 {
		return nil, errors.New("the server has sent no position")
	}
	wording.SanitizeMessage(response)
	return response.GetPositions(), nil
}

// OwnMatches lists at least count of the matches in which the user has a seat, if
// there are that many. The unfinished ones come first.
func (a *Account) OwnMatches(ctx context.Context, count int) (*gamesv1.ListMatchesResponse, error) {
	return a.listOwn(ctx, &gamesv1.ListMatchesRequest{}, count)
}

// UnfinishedMatches is OwnMatches without those that are over.
func (a *Account) UnfinishedMatches(ctx context.Context, count int) (*gamesv1.ListMatchesResponse, error) {
	return a.listOwn(ctx, &gamesv1.ListMatchesRequest{UnfinishedOnly: true}, count)
}

func (a *Account) listOwn(ctx context.Context, request *gamesv1.ListMatchesRequest, count int) (*gamesv1.ListMatchesResponse, error) {
	request.WithoutInvitations, request.PageSize = true, int32(min(count, MaxPageSize))
	return a.FindMatches(ctx, request, count, nil)
}

// Invitations lists at least count of the invitations that the user has yet to
// accept, if there are that many. The newest comes first.
func (a *Account) Invitations(ctx context.Context, count int) (*gamesv1.ListMatchesResponse, error) {
	return a.FindMatches(ctx, &gamesv1.ListMatchesRequest{UnfinishedOnly: true, PageSize: MaxPageSize}, count, (*gamesv1.Match).GetInvited)
}

// Lobby lists at least count of the public matches, if there are that many. It
// does not sign in.
func (a *Account) Lobby(ctx context.Context, count int) (*gamesv1.ListMatchesResponse, error) {
	return a.FindMatches(ctx, &gamesv1.ListMatchesRequest{Lobby: true}, count, nil)
}

// FindMatches reads whole pages of a listing until they have held count matches
// that are wanted. It returns those matches, with the token of the page after. A
// nil wanted takes every match. It modifies the paging fields of request.
func (a *Account) FindMatches(ctx context.Context, request *gamesv1.ListMatchesRequest, count int, wanted func(*gamesv1.Match) bool) (*gamesv1.ListMatchesResponse, error) {
	found := &gamesv1.ListMatchesResponse{}
	for {
		page, err := a.listPage(ctx, request)
		if err != nil {
			return nil, err
		}
		for _, m := range page.GetMatches() {
			if wanted == nil || wanted(m) {
				found.Matches = append(found.Matches, m)
			}
		}
		found.InterruptedMatchId = page.InterruptedMatchId
		if found.NextPageToken = page.GetNextPageToken(); found.NextPageToken == "" || len(found.Matches) >= count {
			return found, nil
		}
		request.PageSize, request.PageToken = MaxPageSize, found.NextPageToken
	}
}

// listPage returns one page of matches. It signs in, except for the lobby.
func (a *Account) listPage(ctx context.Context, request *gamesv1.ListMatchesRequest) (*gamesv1.ListMatchesResponse, error) {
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
	for _, m := range page.GetMatches() {
		a.Opponents().Seat(m)
	}
	wording.SanitizeMessage(page)
	return page, nil
}
