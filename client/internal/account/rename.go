package account

import (
	"context"
	"strings"

	"github.com/gamesd/gamesd/client/internal/account/profile"
	"github.com/gamesd/gamesd/client/internal/failure"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

// The operator can rename a player, whose token stays valid. So the name under
// which the profile keeps a token may be a former one, and only the server knows
// which names belong together.

// IsNamed tells whether name is the user's, today or formerly. It never registers.
func (a *Account) IsNamed(ctx context.Context, name string) bool {
	if !a.TokenIsOverridden() && strings.EqualFold(name, a.preferredName(a.saved())) {
		return true
	}
	if !a.IsRegistered(ctx) {
		return false
	}
	if _, err := a.SignInWithoutRegistering(ctx); err != nil {
		return false
	}
	player, err := a.FetchPlayer(ctx)
	if err != nil {
		return false
	}
	named, _ := a.lookUpPlayer(ctx, name)
	return named.GetName() == player.GetName()
}

// FetchPlayer signs in, and returns the player with today's name, which may have
// changed since an earlier sign-in.
func (a *Account) FetchPlayer(ctx context.Context) (*gamesv1.Player, error) {
	if a.player == nil {
		_, err := a.SignIn(ctx)
		return a.player, err
	}
	player, err := a.getPlayer(ctx, "")
	if err == nil {
		a.player = player
	}
	return player, err
}

// signInUnderOtherName signs in as name with a token that the profile keeps under
// another name of the same player, and tells whether there is one. There is, with
// an error, if that player is banned.
func (a *Account) signInUnderOtherName(ctx context.Context, name string, saved profile.Server) (found bool, err error) {
	for _, token := range otherTokens(name, append(a.server.Aliases(), saved)) {
		switch err := a.signInWithToken(ctx, token); {
		case failure.Reason(err) == failure.Banned && a.isBannedUnder(ctx, name, token):
			return true, err
		case failure.Reason(err) == failure.Banned || failure.Reason(err) == failure.InvalidToken:
			continue
		case err != nil:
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

// isBannedUnder tells whether name belongs to the banned player who has token. Only
// Register answers that, and it makes no player with a token that is in use.
func (a *Account) isBannedUnder(ctx context.Context, name, token string) bool {
	_, err := a.server.Dialled().Players.Register(ctx, &gamesv1.RegisterRequest{Name: name, Token: token})
	return failure.Reason(err) == failure.Banned
}

// otherTokens returns the tokens of the players that servers has accepted, but for
// those kept under name.
func otherTokens(name string, servers []profile.Server) (tokens []string) {
	for _, server := range servers {
		for _, other := range server.OtherNames(name) {
			tokens = append(tokens, server.Players[other].Token, server.Players[other].NextToken)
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
	player, err := a.getPlayer(ctx, name)
	if reason := failure.Reason(err); reason == failure.UnknownPlayer || reason == failure.InvalidName {
		return nil, nil
	}
	return player, err
}
