package account

import (
	"cmp"
	"context"
	"fmt"
	"strings"

	"github.com/gamesd/gamesd/client"
	"github.com/gamesd/gamesd/client/internal/account/profile"
	"github.com/gamesd/gamesd/client/internal/failure"
	"github.com/gamesd/gamesd/client/internal/wording"
	"github.com/gamesd/gamesd/engine/phrase"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

// ErrNotRegistered says that signing in would have registered a name, where that is not done.
var ErrNotRegistered = failure.Errorf(failure.NotSeated, "your name is not registered on that server, and finding a match does not register it: to do so, give the server with --server")

// Player returns the signed-in player, or nil.
func (a *Account) Player() *gamesv1.Player { return a.player }

// SignOut makes the next SignIn read the profile again, where another process
// may have put a new token.
func (a *Account) SignOut() {
	a.player = nil
	if c := a.server.Dialled(); c != nil {
		c.SetToken("")
	}
}

// IsRegistered tells whether there is a token that the server once took, though it may no longer.
// To find one that is kept under another of the player's names, it may sign in.
func (a *Account) IsRegistered(ctx context.Context) bool {
	saved := a.saved()
	name := a.preferredName(saved)
	if a.player != nil || a.settings.Token != "" || saved.Player(name).Accepted {
		return true
	}
	if len(saved.Players) == 0 {
		return false
	}
	if _, err := a.server.Client(ctx); err != nil {
		return false
	}
	found, _ := a.signInUnderOtherName(ctx, name, saved)
	return found
}

// SignInIfRegistered returns the connection for a call that anyone may make. It signs in
// only to learn who the user is, and registers nobody.
func (a *Account) SignInIfRegistered(ctx context.Context) (*client.Client, error) {
	if a.IsRegistered(ctx) {
		_, _ = a.SignInWithoutRegistering(ctx) // the call works without
	}
	return a.server.Client(ctx)
}

func (a *Account) preferredName(saved profile.Server) string {
	return cmp.Or(a.settings.Name, saved.Name, loginName())
}

// SignIn returns the connection with the player's token on it, and registers the
// player first if need be.
func (a *Account) SignIn(ctx context.Context) (*client.Client, error) {
	return a.signIn(ctx, !a.settings.knownNamesOnly)
}

// SignInWithoutRegistering is SignIn, but fails with [ErrNotRegistered] for a name that the server does not have.
func (a *Account) SignInWithoutRegistering(ctx context.Context) (*client.Client, error) {
	return a.signIn(ctx, false)
}

func (a *Account) signIn(ctx context.Context, mayRegister bool) (*client.Client, error) {
	c, err := a.server.Client(ctx)
	if err != nil || a.player != nil {
		return c, err
	}
	defer a.reportFlags() // a question may settle the name
	if a.settings.Token == "" {
		err = a.signInByName(ctx, mayRegister)
	} else if err = a.signInWithToken(ctx, a.settings.Token); failure.Reason(err) == failure.InvalidToken {
		err = failure.Errorf(failure.InvalidToken, "the server does not know the token in GAMECLI_TOKEN: correct it, or unset it. With a password, login signs you in")
	}
	return c, err
}

func (a *Account) signInWithToken(ctx context.Context, token string) error {
	// gRPC would fail the call over a header that is not visible ASCII.
	if token == "" || strings.ContainsFunc(token, func(r rune) bool { return r < '!' || r > '~' }) {
		return failure.Errorf(failure.InvalidToken, "that is not a token")
	}
	a.server.Dialled().SetToken(token)
	player, err := a.getPlayer(ctx, "")
	if err != nil {
		a.server.Dialled().SetToken("")
		return err
	}
	a.player, a.token = player, token
	return nil
}

// getPlayer returns the player who has a name, or for "" the token's player.
func (a *Account) getPlayer(ctx context.Context, name string) (*gamesv1.Player, error) {
	response, err := a.server.Dialled().Players.GetPlayer(ctx, &gamesv1.GetPlayerRequest{Name: name})
	if err != nil {
		return nil, err
	}
	wording.SanitizeMessage(response)
	return response.GetPlayer(), nil
}

// signInByName signs in under the preferred name. If the server refuses the name
// or wants an invite code, it asks the user and tries again.
func (a *Account) signInByName(ctx context.Context, mayRegister bool) error {
	saved, err := a.server.Saved()
	if err != nil {
		return err
	}
	preferred := a.preferredName(saved)
	name := preferred
	if a.settings.Name == "" && saved.Name == "" && !saved.Player(preferred).Accepted {
		for _, alias := range a.server.Aliases() {
			name = cmp.Or(alias.Name, name)
		}
	}
	for err = a.signInAs(ctx, name, mayRegister); err != nil; err = a.signInAs(ctx, name, mayRegister) {
		switch failure.Reason(err) {
		case failure.NameTaken:
			name, err = a.askForFreeName(ctx, err, name)
		case failure.InvalidName:
			name, err = a.askForReplacement(ctx, err, "", "Your name", "Give it with --name")
		case failure.InviteRequired:
			a.settings.InviteCode, err = a.askForReplacement(ctx, err, registeredNamesNote(name, saved), "Invite code", "Give it with --invite-code")
		}
		if err != nil {
			return err
		}
	}
	if name != preferred {
		err = a.rememberName(name)
	}
	return cmp.Or(err, a.forgetDeletion())
}

// askForFreeName is askForReplacement for a name that is taken, or that only looks like one that is.
func (a *Account) askForFreeName(ctx context.Context, refusal error, name string) (string, error) {
	if a.serverLacks(ctx, name) {
		return a.askForReplacement(ctx, refusal, "", "Another name", "Give it with --name")
	}
	taken := failure.Errorf(failure.NameTaken, "the name %s is taken", phrase.Quote(name)) // the server's advice is for callers of the API
	return a.askForReplacement(ctx, taken, a.tokenElsewhereNote(name), "Another name", "Give another with --name. Is it yours? "+a.recoveryAdvice(name))
}

// serverLacks tells whether the server says that no player has or had a name. It needs no token.
func (a *Account) serverLacks(ctx context.Context, name string) bool {
	_, err := a.server.Dialled().Ratings.GetProfile(ctx, &gamesv1.GetProfileRequest{Name: name})
	return failure.Reason(err) == failure.UnknownPlayer
}

// tokenElsewhereNote returns a sentence, with a trailing space, that lists the
// other addresses under which name has a token. It is "" if there are none.
func (a *Account) tokenElsewhereNote(name string) string {
	addresses, _ := a.server.OtherServers(func(other profile.Server) bool { return other.Player(name).Accepted })
	if len(addresses) == 0 || a.server.Address() == "" {
		return ""
	}
	return fmt.Sprintf("Your token for that name is kept under %s: if that is this server, give it as --server. ", strings.Join(addresses, " and "))
}

// registeredNamesNote is for someone who may have meant a name that needs no invite.
func registeredNamesNote(wanted string, saved profile.Server) string {
	names := saved.OtherNames(wanted)
	if len(names) == 0 {
		return ""
	}
	return fmt.Sprintf("That is to register %s; you need no code with --name %s. ", phrase.Quote(wanted), strings.Join(names, " or --name "))
}

// rememberName uses name for this run, and saves it as the default unless the
// current default is registered on this server.
func (a *Account) rememberName(name string) error {
	a.settings.Name = name
	return a.server.Update(func(saved *profile.Server) {
		if !saved.Player(cmp.Or(saved.Name, loginName())).Accepted {
			saved.Name = name
		}
	})
}

// askForReplacement asks the user to replace a value that the server refused.
// Without an answer it returns the refusal with the advice. The note is shown in
// both cases.
func (a *Account) askForReplacement(ctx context.Context, refusal error, note, what, advice string) (string, error) {
	why := failure.Message(refusal)
	if a.server.Ask != nil {
		answer, err := a.server.Ask(ctx, fmt.Sprintf("The server says: %s.\n%s%s (or Enter to stop): ", why, note, what))
		if answer = strings.TrimSpace(answer); err == nil && answer != "" {
			return answer, nil
		}
	}
	return "", failure.Errorf(failure.Reason(refusal), "%s. %s%s", why, note, advice)
}

// signInAs signs in under a name: with a saved token, or by registering.
func (a *Account) signInAs(ctx context.Context, name string, mayRegister bool) error {
	saved, err := a.server.Saved()
	if err != nil {
		return err
	}
	credentials := saved.Player(name)
	tokens := []string{credentials.Token, credentials.NextToken}
	for _, alias := range a.server.Aliases() {
		tokens = append(tokens, alias.Player(name).Token, alias.Player(name).NextToken)
	}
	for _, token := range tokens {
		switch err := a.signInWithToken(ctx, token); {
		case err == nil && token == credentials.Token && credentials.Accepted && saved.Player(a.player.GetName()).Token == token:
			return nil
		case err == nil:
			return a.saveAcceptedToken(name, token)
		case failure.Reason(err) != failure.InvalidToken:
			return err
		}
	}
	if found, err := a.signInUnderOtherName(ctx, name, saved); found || err != nil {
		return err
	}
	switch {
	case !mayRegister && credentials.Accepted && !a.serverLacks(ctx, name):
		return a.signedOutError(name)
	case !mayRegister:
		return ErrNotRegistered
	case a.wasDeleted(saved):
		return deletedError(name)
	case credentials.Accepted:
		return a.registerAgain(ctx, name)
	}
	return a.register(ctx, name)
}

// register saves a token before it sends it, so that a lost reply loses nothing.
// Another process that registers the same name at once sends the same token.
func (a *Account) register(ctx context.Context, name string) error {
	credentials, err := a.server.UpdatePlayer(name, func(p *profile.Player) { p.Token = cmp.Or(p.Token, client.NewToken()) })
	if err != nil {
		return err
	}
	player, err := a.server.Dialled().Register(ctx, name, credentials.Token, a.settings.InviteCode)
	if reason := failure.Reason(err); credentials.Accepted && (reason == failure.NameTaken || reason == failure.InviteRequired && a.settings.InviteCode == "") {
		return a.signedOutError(name)
	}
	if err != nil {
		return err
	}
	wording.SanitizeMessage(player)
	a.player, a.token = player, credentials.Token
	return a.saveAcceptedToken(name, credentials.Token)
}

// signedOutError is for a player whose saved token the server no longer takes.
func (a *Account) signedOutError(name string) error {
	if a.server.Address() == "" {
		return failure.Errorf(failure.InvalidToken, "the server no longer takes your token for %s. %s", phrase.Quote(name), a.recoveryAdvice(name))
	}
	return failure.Errorf(failure.InvalidToken, "you are signed out: sign in with the command login %s. "+
		"With no password, put a token in GAMECLI_TOKEN, such as one from gamesd reset-token %[1]s", wording.ShellQuote(name))
}

// recoveryAdvice tells how to get back a name whose token is lost.
func (a *Account) recoveryAdvice(name string) string {
	lead := "Sign in with the command login " + wording.ShellQuote(name) + " if it has a password. Or put"
	reset := "ask the server's operator to run gamesd reset-token " + wording.ShellQuote(name)
	if a.server.Address() == "" {
		lead, reset = "Put", "run "+wording.ShellCommand([]string{"gamesd", "reset-token", name, "--data", a.server.StoreDir()})
	}
	return lead + " the name's current token in GAMECLI_TOKEN, with which token --rotate saves one for good; if it is lost, " + reset
}
