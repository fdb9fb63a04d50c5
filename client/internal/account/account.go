// Package account signs the user in, when that is first needed: it finds the name's token in
// the profile, or registers the name.
package account

import (
	"github.com/gamesd/gamesd/client/internal/account/connection"
	"github.com/gamesd/gamesd/client/internal/account/profile"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

// Settings are the user's choices for a run.
type Settings struct {
	connection.Settings
	Name       string // empty for the default
	NameIsFlag bool   // it comes from the command line, and not from a variable
	Token      string // overrides the profile's token
	InviteCode string
	// Inherited is what the settings would be with no flags: from variables, or by default.
	Inherited *Settings

	knownNamesOnly bool // no name is registered, since the user has not chosen this server or name
}

// An Account is the user's identity on a connection's server. It is not safe for concurrent
// use, except that while Player is not nil, signing in changes nothing.
type Account struct {
	// Notice, unless it is nil, tells the user of something that was done unasked.
	Notice func(string)

	server       *connection.Connection
	settings     Settings       // but for the server's part, which may change under it
	flagsChanged func([]string) // may be nil

	player  *gamesv1.Player // nil until signed in
	token   string
	deleted bool // this run has deleted the player of its name
}

// New returns an account that is signed out whenever server disconnects. Call Configure
// before any other method.
func New(server *connection.Connection) *Account {
	a := &Account{server: server}
	server.Changed = func() {
		a.player = nil
		a.reportFlags() // a fingerprint may have been pinned
	}
	return a
}

// Configure signs out, and applies the settings to the account and its connection. It does not dial.
func (a *Account) Configure(settings Settings) error {
	a.SignOut()
	if err := a.server.Configure(settings.Settings); err != nil {
		return err
	}
	a.settings = settings
	a.reportFlags()
	return nil
}

// Settings returns the settings in use.
func (a *Account) Settings() Settings {
	s := a.settings
	s.Settings = a.server.Settings()
	return s
}

// Server returns the account's connection.
func (a *Account) Server() *connection.Connection { return a.server }

// SetInviteCode sets the code that a later registration sends.
func (a *Account) SetInviteCode(code string) { a.settings.InviteCode = code }

// saved returns the server's entry in the profile, or an empty one: SignIn reports a damaged profile.
func (a *Account) saved() profile.Server {
	saved, _ := a.server.Saved()
	return saved
}

// OtherNames returns the names besides the account's own whose tokens its server has accepted.
func (a *Account) OtherNames() []string {
	saved := a.saved()
	return saved.OtherNames(a.preferredName(saved))
}
