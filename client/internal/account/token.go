package account

import (
	"cmp"
	"context"
	"slices"

	"github.com/gamesd/gamesd/client"
	"github.com/gamesd/gamesd/client/internal/account/profile"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

// Token returns the signed-in player's token.
func (a *Account) Token() string { return a.token }

// TokenIsOverridden tells whether [Settings.Token] is in use, instead of a token
// from the profile.
func (a *Account) TokenIsOverridden() bool { return a.settings.Token != "" }

// saveAcceptedToken records in the profile that the server accepts the signed-in
// player's token: under name, and under their name today if that is another.
func (a *Account) saveAcceptedToken(name, token string) error {
	for _, name := range slices.Compact([]string{name, a.player.GetName()}) {
		_, err := a.server.UpdatePlayer(name, func(p *profile.Player) {
			p.Token, p.Accepted = token, true
			if p.NextToken == token {
				p.NextToken = ""
			}
		})
		if err != nil {
			return err
		}
	}
	return nil
}

// ReloadToken signs in again after the server has refused the token, if another
// process has saved a new one. Otherwise it signs out. It never registers.
func (a *Account) ReloadToken(ctx context.Context) {
	credentials := a.saved().Player(a.player.GetName())
	a.SignOut()
	for _, token := range []string{credentials.Token, credentials.NextToken} {
		if a.TokenIsOverridden() || a.signInWithToken(ctx, token) == nil {
			return
		}
	}
}

// RotateToken replaces the player's token. The new one is saved beside the old
// before it is sent, so whichever the server ends up with is in the profile.
func (a *Account) RotateToken(ctx context.Context) error {
	c, err := a.SignIn(ctx)
	if err != nil {
		return err
	}
	name := a.player.GetName()
	credentials, err := a.server.UpdatePlayer(name, func(p *profile.Player) { p.NextToken = cmp.Or(p.NextToken, client.NewToken()) })
	if err != nil {
		return err
	}
	if _, err := c.Players.RotateToken(ctx, &gamesv1.RotateTokenRequest{NewToken: credentials.NextToken}); err != nil {
		return err
	}
	c.SetToken(credentials.NextToken)
	wasOverridden := a.settings.Token != ""
	a.token, a.settings.Token = credentials.NextToken, ""
	if err := a.saveAcceptedToken(name, credentials.NextToken); err != nil || !wasOverridden {
		return err
	}
	return a.rememberName(name) // later runs find the saved token by name
}
