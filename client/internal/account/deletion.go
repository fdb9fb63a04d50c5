package account

import (
	"cmp"
	"context"
	"fmt"
	"strings"

	"github.com/gamesd/gamesd/client/internal/account/profile"
	"github.com/gamesd/gamesd/client/internal/failure"
	"github.com/gamesd/gamesd/client/internal/terminal/input"
	"github.com/gamesd/gamesd/client/internal/wording"
	"github.com/gamesd/gamesd/engine/phrase"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

// Delete deletes the signed-in player on the server, and then from the profile.
func (a *Account) Delete(ctx context.Context) error {
	name := a.player.GetName()
	if a.isDefault(name) { // before the call, whose reply may be lost
		if err := a.server.Update(func(saved *profile.Server) { saved.DefaultDeleted = true }); err != nil {
			return err
		}
	}
	if _, err := a.server.Dialled().Players.DeletePlayer(ctx, &gamesv1.DeletePlayerRequest{Name: name}); err != nil {
		return err
	}
	token := a.token
	a.SignOut()
	a.token, a.settings.Name, a.deleted = "", name, true
	if err := a.server.RemovePlayer(name, token); err != nil {
		return fmt.Errorf("the account is deleted, but its token is still in the profile: %w", err)
	}
	return nil
}

// isDefault tells whether a run without --name is the player who has name.
func (a *Account) isDefault(name string) bool {
	saved := a.saved()
	byDefault := cmp.Or(a.settings.Inherited.Name, saved.Name, loginName())
	return strings.EqualFold(name, byDefault) || saved.Player(byDefault).Token == a.token
}

// wasDeleted tells whether registering the preferred name might undo a deletion, unasked.
func (a *Account) wasDeleted(saved profile.Server) bool {
	return a.deleted || saved.DefaultDeleted && !a.settings.NameIsFlag
}

func deletedError(name string) error {
	return failure.Errorf(failure.UnknownPlayer, "you have deleted your account on this server, so no name is registered unasked. "+
		"To start anew, run gamecli with --name %s, or with any other name", wording.ShellQuote(name))
}

// forgetDeletion lifts the block on the default name, once the user is signed in under it.
func (a *Account) forgetDeletion() error {
	if !a.saved().DefaultDeleted || !a.isDefault(a.player.GetName()) {
		return nil
	}
	return a.server.Update(func(saved *profile.Server) { saved.DefaultDeleted = false })
}

// registerAgain registers a name whose saved token is refused. Its player may have been deleted on another
// device, or the server may have gone back to a backup. So a person is asked, and a script is told.
func (a *Account) registerAgain(ctx context.Context, name string) error {
	gone := "The server no longer has a player " + wording.Sanitize(name) + ", who may have been deleted."
	if a.server.Ask == nil || a.server.Address() == "" || !a.serverLacks(ctx, name) {
		err := a.register(ctx, name)
		if err == nil && a.Notice != nil {
			a.Notice(gone + " The name is registered again, as a new player.")
		}
		return err
	}
	if answer, _ := a.server.Ask(ctx, gone+"\nRegister the name again? [y/N] "); !input.IsYes(answer) {
		return failure.Errorf(failure.UnknownPlayer, "%s is not registered again: give another --name, or use login", phrase.Quote(name))
	}
	return a.register(ctx, name)
}
