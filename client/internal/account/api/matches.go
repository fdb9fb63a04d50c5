package api

import (
	"context"
	"errors"
	"math"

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

// Match returns a match. It tells the user's seats only if the account is signed in.
func Match(ctx context.Context, service gamesv1.MatchServiceClient, id string) (*gamesv1.Match, error) {
	response, err := service.GetMatch(ctx, &gamesv1.GetMatchRequest{MatchId: id})
	return response.GetMatch(), err
}

// Positions returns at least one and at most count of a match's positions, starting with
// the one after first moves.
func Positions(ctx context.Context, service gamesv1.LearningServiceClient, id string, first, count int32) ([]*gamesv1.MatchPosition, error) {
	response, err := service.ListPositions(ctx, &gamesv1.ListPositionsRequest{MatchId: id, First: first, PageSize: count})
	if err != nil {
		return nil, err
	}
	if len(response.GetPositions()) == 0 {
		return nil, errors.New("the server has sent no position")
	}
	return response.GetPositions(), nil
}

// OwnMatches lists at least count of the matches in which the user has a seat, if
// there are that many. The unfinished ones come first.
func OwnMatches(ctx context.Context, service gamesv1.MatchServiceClient, count int) (*gamesv1.ListMatchesResponse, error) {
	return FindMatches(ctx, service, &gamesv1.ListMatchesRequest{WithoutInvitations: true, PageSize: pageSize(count)}, count, nil)
}

// UnfinishedMatches is OwnMatches without those that are over.
func UnfinishedMatches(ctx context.Context, service gamesv1.MatchServiceClient, count int) (*gamesv1.ListMatchesResponse, error) {
	return FindMatches(ctx, service, &gamesv1.ListMatchesRequest{WithoutInvitations: true, UnfinishedOnly: true, PageSize: pageSize(count)}, count, nil)
}

func pageSize(count int) int32 { return int32(min(count, MaxPageSize)) }

// Invitations lists at least count of the invitations that the user has yet to
// accept, if there are that many. The newest comes first.
func Invitations(ctx context.Context, service gamesv1.MatchServiceClient, count int) (*gamesv1.ListMatchesResponse, error) {
	return FindMatches(ctx, service, &gamesv1.ListMatchesRequest{UnfinishedOnly: true, PageSize: MaxPageSize}, count, (*gamesv1.Match).GetInvited)
}

// Lobby lists at least count of the public matches, if there are that many.
func Lobby(ctx context.Context, service gamesv1.MatchServiceClient, count int) (*gamesv1.ListMatchesResponse, error) {
	return FindMatches(ctx, service, &gamesv1.ListMatchesRequest{Lobby: true}, count, nil)
}

// FindMatches reads whole pages of a listing until they have held count matches
// that are wanted. It returns those matches, with the token of the page after. A
// nil wanted takes every match. It modifies the paging fields of request.
func FindMatches(ctx context.Context, service gamesv1.MatchServiceClient, request *gamesv1.ListMatchesRequest, count int, wanted func(*gamesv1.Match) bool) (*gamesv1.ListMatchesResponse, error) {
	found := &gamesv1.ListMatchesResponse{}
	for {
		page, err := service.ListMatches(ctx, request)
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
