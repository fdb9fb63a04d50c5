package account

import (
	"context"
	"maps"
	"slices"
	"strings"

	"github.com/gamesd/gamesd/client/internal/account/profile"
	"github.com/gamesd/gamesd/client/internal/failure"
	"github.com/gamesd/gamesd/client/internal/wording"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

// The operator can rename a player, whose token stays valid. So the name under
// which the profile keeps a token may be a former one, and only the server knows
// which names belong together.

// IsNamed tells whether name is the user's, today or formerly. It never registers.
func (a *Account) IsNamed(ctx context.Context, name string) bool {
	saved, _ := a.profile.Server(a.serverKey) // SignIn reports a damaged profile
	if strings.EqualFold(name, a.PlayerName()) || !a.TokenIsOverridden() && strings.EqualFold(name, a.preferredName(saved)) {
		return true
	}
	if !a.IsRegistered(ctx) {
		return false
	}
	if _, err := a.SignIn(ctx); err != nil {
		return false
	}
	named, _ := a.lookUpPlayer(ctx, name)
	return named.GetName() == a.player.GetName()
}

// signInUnderOtherName signs in as name with a token that the profile keeps under
// another name of the same player, and tells whether there is one.
func (a *Account) signInUnderOtherName(ctx context.Context, name string, saved profile.Server) (found bool, err error) {
	for _, token := range otherTokens(name, append(a.aliases(), saved)) {
		err := a.signInWithToken(ctx, token)
		if reason := failure.Reason(err); reason == failure.InvalidToken || reason == failure.Banned {
			continue
		} else if err != nil {
			return false, err
		}
		named, err := a.lookUpPlayer(ctx, name)
		if named.GetName() == a.player.GetName() {
			return true, a.saveAcceptedToken(name, token)
		}
		a.SignOut()
		if named == nil {
			return false, err
		}
	}
	return false, nil
}

// otherTokens returns the tokens of the players that servers has accepted, but for
// those kept under name.
func otherTokens(name string, servers []profile.Server) (tokens []string) {
	for _, server := range servers {
		for _, key := range slices.Sorted(maps.Keys(server.Players)) {
			if p := server.Players[key]; p.Accepted && p != server.Player(name) {
				tokens = append(tokens, p.Token, p.NextToken)
			}
		}
	}
	return tokens
}

// lookUpPlayer returns the player who has or had a name, or nil if nobody has. The
// account must be signed in.
func (a *Account) lookUpPlayer(ctx context.Context, name string) (*gamesv1.Player, error) {
	if name == "" { // which the server would take for the caller
		return nil, nil
	}
	response, err := a.client.Players.GetPlayer(ctx, &gamesv1.GetPlayerRequest{Name: name})
	if reason := failure.Reason(err); reason == failure.UnknownPlayer || reason == failure.InvalidName {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	wording.SanitizeMessage(response)
	return response.GetPlayer(), nil
}
