package account

import (
	"net"

	"github.com/gamesd/gamesd/client"
	"github.com/gamesd/gamesd/client/internal/account/profile"
)

// A Switcher takes an account that has not signed in to the server and the name of a match. The
// match's id is enough: the profile knows its server, and has the token of the name that sits in it.
type Switcher struct {
	account *Account
	before  *Settings // nil unless there is a switch to undo
}

// NewSwitcher returns the Switcher of an account.
func NewSwitcher(a *Account) *Switcher { return &Switcher{account: a} }

// RememberMatch records that a match is on the account's server, unless that is the embedded one.
// The account must be signed in.
func (w *Switcher) RememberMatch(id string) {
	a := w.account
	if a.server.Address() != "" && !a.TokenIsOverridden() { // with a token, the profile may not be wanted at all
		// If this fails, the only cost is that a later run needs --server.
		_ = a.server.Profile().SaveLocation(profile.Location{MatchID: id, Server: a.server.Address(), Plaintext: a.Settings().Plaintext, Name: a.player.GetName()})
	}
}

// OtherLocation returns where a match was last opened, if that is another server.
func (w *Switcher) OtherLocation(id string) (_ profile.Location, found bool) {
	a := w.account
	l, found := a.server.Profile().Location(id)
	return l, found && l.Server != "" && !a.server.IsServer(l.Server)
}

// FlagsAt is [Account.Flags] for the server and the name of a location. A token from the environment
// would go with them.
func (w *Switcher) FlagsAt(l profile.Location) []string {
	s := w.account.Settings()
	s.Server, s.Plaintext, s.Name, s.Fingerprint, s.InviteCode = l.Server, l.Plaintext, l.Name, "", s.Inherited.InviteCode
	return s.Flags()
}

// ToServer moves to the server of a location until [Switcher.Undo], and tells whether
// it could. It cannot if the user has named a server, or given a token, or signed in; nor if it
// takes plaintext beyond loopback, and the user has not asked for that.
func (w *Switcher) ToServer(l profile.Location) (switched bool, err error) {
	a := w.account
	s := a.Settings()
	host, _, _ := net.SplitHostPort(l.Server)
	if s.Server != "" || a.TokenIsOverridden() || a.player != nil || l.Plaintext && !s.Plaintext && !client.IsLoopback(host) {
		return false, nil
	}
	s.Server, s.Plaintext = l.Server, l.Plaintext && s.Plaintext
	return true, w.switchTo(s)
}

// ToName takes a name whose token the profile has until [Switcher.Undo], and tells
// whether it could. It cannot if the user has signed in, or given a name: by a flag, or by
// a variable if that name is registered here.
func (w *Switcher) ToName(name string) (switched bool, err error) {
	a := w.account
	s := a.Settings()
	saved, err := a.server.Saved()
	if err != nil || a.player != nil || s.Name != "" && (s.Name != s.Inherited.Name || saved.Player(s.Name).Accepted) {
		return false, err
	}
	s.Name = name
	return true, w.switchTo(s)
}

func (w *Switcher) switchTo(s Settings) error {
	if w.before == nil {
		w.before = new(w.account.Settings())
	}
	s.knownNamesOnly = true
	return w.account.Configure(s)
}

// IsSwitched tells whether there is a switch to undo. Until it is kept, no name is registered.
func (w *Switcher) IsSwitched() bool { return w.before != nil }

// Keep keeps any server and name that were switched to, for the rest of the run.
func (w *Switcher) Keep() { w.before, w.account.settings.knownNamesOnly = nil, false }

// Undo goes back to the user's own server and name. It needs [Switcher.IsSwitched].
func (w *Switcher) Undo() {
	_ = w.account.Configure(*w.before) // these settings were accepted before
	w.before = nil
}
