package complete

import (
	"context"

	"github.com/gamesd/gamesd/client/internal/account/api"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

// OwnMatches completes the ids of the user's latest matches.
func OwnMatches(ctx context.Context, s *api.Services, _ []string) []string {
	return MatchIDs(firstPage(ctx, s, api.OwnMatches))
}

// UnfinishedMatches completes the ids of the user's unfinished matches, and then
// those of their invitations.
func UnfinishedMatches(ctx context.Context, s *api.Services, _ []string) []string {
	return MatchIDs(append(firstPage(ctx, s, api.UnfinishedMatches), Invitations(ctx, s)...))
}

// Invitations returns the user's latest invitations, for use in a [Func].
func Invitations(ctx context.Context, s *api.Services) []*gamesv1.Match {
	return firstPage(ctx, s, api.Invitations)
}

// Lobby returns the first of the public matches, for use in a [Func].
func Lobby(ctx context.Context, s *api.Services) []*gamesv1.Match {
	return firstPage(ctx, s, api.Lobby)
}

// MatchIDs returns the ids of matches.
func MatchIDs(matches []*gamesv1.Match) (ids []string) {
	for _, m := range matches {
		ids = append(ids, m.GetId())
	}
	return ids
}

func firstPage(ctx context.Context, s *api.Services, list func(context.Context, gamesv1.MatchServiceClient, int) (*gamesv1.ListMatchesResponse, error)) []*gamesv1.Match {
	found, _ := list(ctx, s.Matches, api.DefaultPageSize)
	return found.GetMatches()
}
