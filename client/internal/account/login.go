package account

import (
	"cmp"
	"context"

	"github.com/gamesd/gamesd/client"
	"github.com/gamesd/gamesd/client/internal/account/profile"
	"github.com/gamesd/gamesd/client/internal/failure"
	"github.com/gamesd/gamesd/client/internal/wording"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

// deviceLabel tells gamecli's sign-ins apart in the player's list of devices.
const deviceLabel = "gamecli"

// LogIn signs in with a password, and makes that name the default on this server. The new token
// is saved before it is sent, so that a lost reply loses nothing. On failure the account is as it was.
func (a *Account) LogIn(ctx context.Context, name, password string) error {
	c, err := a.server.Client(ctx)
	if err != nil {
		return err
	}
	var unconfirmed string // of an earlier call, which the server may have taken
	credentials, err := a.server.UpdatePlayer(name, func(p *profile.Player) {
		unconfirmed, p.NextToken = p.NextToken, cmp.Or(p.NextToken, client.NewToken())
	})
	if err != nil {
		return err
	}
	response, err := c.Players.SignIn(ctx, &gamesv1.SignInRequest{Name: name, Password: password, Token: credentials.NextToken, DeviceLabel: deviceLabel})
	if err != nil {
		if failure.Reason(err) == failure.WrongPassword {
			_, _ = a.server.UpdatePlayer(name, func(p *profile.Player) { p.NextToken = unconfirmed }) // a token that is left does no harm
		}
		return err
	}
	wording.SanitizeMessage(response)
	c.SetToken(credentials.NextToken)
	a.player, a.token = response.GetPlayer(), credentials.NextToken
	a.settings.Name, a.settings.Token, a.deleted = a.player.GetName(), "", false
	a.reportFlags()
	if err := a.saveAcceptedToken(name, a.token); err != nil {
		return err
	}
	err = a.server.Update(func(saved *profile.Server) { saved.Name = a.player.GetName() })
	return cmp.Or(err, a.forgetDeletion())
}

// HasPassword tells whether the signed-in player has a password. On a server too old for them, nobody has.
func (a *Account) HasPassword(ctx context.Context) bool {
	response, _ := a.server.Dialled().Players.GetDevice(ctx, &gamesv1.GetDeviceRequest{})
	return response.GetHasPassword()
}
