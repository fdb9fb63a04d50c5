package complete

import (
	"context"

	"github.com/gamesd/gamesd/client/internal/account"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

// OwnMatches completes the ids of the user's latest matches.
func OwnMatches(ctx context.Context, a *account.Account, _ []string) []string {
	return MatchIDs(listIfRegistered(ctx, a, a.OwnMatches))
}

// UnfinishedMatches completes the ids of the user's unfinished matches, and then
// those of their invitations.
func UnfinishedMatches(ctx context.Context, a *account.Account, _ []string) []string {
	return MatchIDs(append(listIfRegistered(ctx, a, a.UnfinishedMatches), Invitations(ctx, a)...))
}

// Invitations returns the user's latest invitations, for use in a [Func].
func Invitations(ctx context.Context, a *account.Account) []*gamesv1.Match {
	return listIfRegistered(ctx, a, a.Invitations)
}

// Lobby returns the first of the public matches, for use in a [Func].
func Lobby(ctx context.Context, a *account.Account) []*gamesv1.Match {
	list, _ := a.Lobby(ctx, account.DefaultPageSize)
	return list.GetMatches()
}

// MatchIDs returns the ids of matches.
func MatchIDs(matches []*gamesv1.Match) (ids []string) {
	for _, m := range matches {
		ids = append(ids, m.GetId())
	}
	return ids
}

func listIfRegistered(ctx context.Context, a *account.Account, list func(context.Context, int) (*gamesv1.ListMatchesResponse, error)) []*gamesv1.Match {
	if !a.IsRegistered(ctx) {
		return nil
	}
	found, _ := list(ctx, account.DefaultPageSize)
	return found.GetMatches()
}
