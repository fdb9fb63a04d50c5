package account

import (
	"cmp"
	"context"
	"errors"

	"github.com/gamesd/gamesd/client"
	"github.com/gamesd/gamesd/client/internal/account/profile"
	"github.com/gamesd/gamesd/client/internal/failure"
	"github.com/gamesd/gamesd/client/internal/wording"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

// deviceLabel tells gamecli's sign-ins apart in the player's list of devices.
const deviceLabel = "gamecli"

// LogIn signs in with a password, and makes that name the default on this server. It keeps a saved
// token that still works, which may be the only copy of the player's main one. A new token is saved
// before it is sent, so that a lost reply loses nothing. On failure the account is as it was.
func (a *Account) LogIn(ctx context.Context, name, password string) error {
	c, err := a.server.Client(ctx)
	if err != nil {
		return err
	}
	token, err := a.workingToken(ctx, name)
	if err != nil {
		return err
	}
	var unconfirmed string // of an earlier call, which the server may have taken
	_, err = a.server.UpdatePlayer(name, func(p *profile.Player) {
		if unconfirmed = p.NextToken; token == "" {
			token = cmp.Or(p.NextToken, client.NewToken())
			p.NextToken = token
		}
	})
	if err != nil {
		return err
	}
	response, err := c.Players.SignIn(ctx, &gamesv1.SignInRequest{Name: name, Password: password, Token: token, DeviceLabel: deviceLabel})
	if err != nil {
		if failure.Reason(err) == failure.WrongPassword {
			_, _ = a.server.UpdatePlayer(name, func(p *profile.Player) { p.NextToken = unconfirmed }) // a token that is left does no harm
		}
		return err
	}
	wording.SanitizeMessage(response)
	c.SetToken(token)
	a.player, a.token = response.GetPlayer(), token
	a.settings.Name, a.settings.Token, a.deleted = a.player.GetName(), "", false
	a.reportFlags()
	if err := a.saveAcceptedToken(name, a.token); err != nil {
		return err
	}
	err = a.server.Update(func(saved *profile.Server) { saved.Name = a.player.GetName() })
	return cmp.Or(err, a.forgetDeletion())
}

// workingToken returns a token of name's player that the profile has and the server takes, or "".
// It leaves the account signed in or out, as it was.
func (a *Account) workingToken(ctx context.Context, name string) (string, error) {
	if a.player != nil {
		defer a.server.Dialled().SetToken(a.token)
	} else {
		defer a.SignOut()
	}
	trial := &Account{server: a.server}
	err := trial.signInAs(ctx, name, false)
	if errors.Is(err, ErrNotRegistered) || failure.Reason(err) == failure.InvalidToken {
		return "", nil
	} else if err != nil {
		return "", err
	}
	if named, err := trial.lookUpPlayer(ctx, name); named.GetName() != trial.player.GetName() {
		return "", err
	}
	return trial.token, nil
}

// HasPassword tells whether the signed-in player has a password. On a server too old for them, nobody has.
func (a *Account) HasPassword(ctx context.Context) bool {
	response, _ := a.server.Dialled().Players.GetDevice(ctx, &gamesv1.GetDeviceRequest{})
	return response.GetHasPassword()
}
