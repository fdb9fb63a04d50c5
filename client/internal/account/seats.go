package account

import (
	"context"
	"maps"
	"net"
	"slices"
	"strings"

	"github.com/gamesd/gamesd/client/internal/account/profile"
	"github.com/gamesd/gamesd/client/internal/failure"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

// A match's id is enough to come back to it: the profile knows its server, and has the
// token of the name that sits in it. An account that has not signed in can switch to those.

// RememberMatch records that a match is on the account's server, unless that is the embedded one.
// The account must be signed in.
func (a *Account) RememberMatch(id string) {
	if a.address != "" && !a.TokenIsOverridden() { // with a token, the profile may not be wanted at all
		// If this fails, the only cost is that a later run needs --server.
		_ = a.profile.SaveLocation(profile.Location{MatchID: id, Server: a.address, Plaintext: a.settings.Plaintext, Name: a.player.GetName()})
	}
}

// OtherLocation returns where a match was last opened, if that is another server.
func (a *Account) OtherLocation(id string) (_ profile.Location, found bool) {
	l, found := a.profile.Location(id)
	return l, found && l.Server != "" && !a.IsServer(l.Server)
}

// FlagsAt is Flags for the server and the name of a location. A token from the environment
// would go with them.
func (a *Account) FlagsAt(l profile.Location) []string {
	s := a.settings
	s.Server, s.Plaintext, s.Name, s.Fingerprint, s.InviteCode = l.Server, l.Plaintext, l.Name, "", s.Inherited.InviteCode
	return s.Flags()
}

// SwitchServer moves to the server of a location until [Account.UndoSwitch], and tells whether
// it could. It cannot if the user has named a server, or given a token, or signed in; nor if it
// takes plaintext beyond loopback, and the user has not asked for that.
func (a *Account) SwitchServer(l profile.Location) (switched bool, err error) {
	s := a.settings
	host, _, _ := net.SplitHostPort(l.Server)
	if s.Server != "" || a.TokenIsOverridden() || a.player != nil || l.Plaintext && !s.Plaintext && !isLocal(host) {
		return false, nil
	}
	s.Server, s.Plaintext = l.Server, l.Plaintext && s.Plaintext
	return true, a.switchTo(s)
}

// NameIsGiven tells whether a flag or a variable says who the user is.
func (a *Account) NameIsGiven() bool { return a.settings.Name != "" }

// SwitchName takes a name whose token the profile has until [Account.UndoSwitch], and tells
// whether it could. It cannot if the user has signed in, or given a name: by a flag, or by
// a variable if that name is registered here.
func (a *Account) SwitchName(name string) (switched bool, err error) {
	s := a.settings
	saved, err := a.profile.Server(a.serverKey)
	if err != nil || a.player != nil || s.Name != "" && (s.Name != s.Inherited.Name || saved.Player(s.Name).Accepted) {
		return false, err
	}
	s.Name = name
	return true, a.switchTo(s)
}

// IsSwitched tells whether there is a switch to undo. Until it is kept, no name is registered.
func (a *Account) IsSwitched() bool { return a.beforeSwitch != nil }

// KeepSwitch keeps any server and name that were switched to, for the rest of the run.
func (a *Account) KeepSwitch() { a.beforeSwitch = nil }

// UndoSwitch goes back to the user's own server and name. It needs [Account.IsSwitched].
func (a *Account) UndoSwitch() {
	_ = a.switchTo(*a.beforeSwitch) // these settings were accepted before
	a.beforeSwitch = nil
}

func (a *Account) switchTo(s Settings) error {
	if a.beforeSwitch == nil {
		a.beforeSwitch = new(a.settings)
	}
	a.SignOut()
	if s.Server != a.settings.Server {
		if err := a.Close(); err != nil {
			return err
		}
		a.client, a.embedded, a.games, a.address = nil, nil, nil, ""
	}
	return a.Configure(s, a.ask)
}

// OtherNames returns the names besides the account's own whose tokens its server has accepted.
func (a *Account) OtherNames() []string {
	saved, _ := a.profile.Server(a.serverKey) // SignIn reports a damaged profile
	return saved.OtherNames(a.preferredName(saved))
}

// HasOtherNames tells whether the profile may have the token of another player than the
// account's. It does not connect.
func (a *Account) HasOtherNames() bool {
	if a.TokenIsOverridden() {
		return false
	}
	saved, _ := a.profile.Server(a.serverKey) // SignIn reports a damaged profile
	hasOthers := func(s profile.Server) bool { return len(s.OtherNames(a.preferredName(saved))) > 0 }
	possibleAliases, _ := a.otherServers(func(other profile.Server) bool { return other.Fingerprint != "" && hasOthers(other) })
	return hasOthers(saved) || a.address != "" && len(possibleAliases) > 0
}

// MatchUnderAnyName returns a match, even one that only another of the profile's players may see,
// and in that case the player's name. It leaves the account signed in or out, as it was.
func (a *Account) MatchUnderAnyName(ctx context.Context, id string) (m *gamesv1.Match, viewer string, err error) {
	request := &gamesv1.GetMatchRequest{MatchId: id}
	if a.player != nil {
		m, err = a.GetMatch(ctx, request)
		return m, "", err
	}
	defer a.SignOut()
	m, err = a.GetMatch(ctx, request)
	saved, _ := a.profile.Server(a.serverKey) // SignIn reports a damaged profile
	for name, credentials := range saved.Players {
		if failure.Reason(err) == failure.MatchHidden && a.signInWithToken(ctx, credentials.Token) == nil {
			m, err = a.GetMatch(ctx, request)
			viewer = name
		}
	}
	return m, viewer, err
}

// OtherSeatHolders returns the players of seats whose tokens the profile has, even if the server
// now refuses them. It returns none if the account's own player has one of the seats. The account
// must be connected.
func (a *Account) OtherSeatHolders(ctx context.Context, seats []*gamesv1.Seat) (names []string, err error) {
	saved, err := a.profile.Server(a.serverKey)
	if err != nil {
		return nil, err
	}
	sits := func(name string) bool {
		return slices.ContainsFunc(seats, func(seat *gamesv1.Seat) bool { return strings.EqualFold(seat.GetPlayer(), name) })
	}
	own := a.preferredName(saved)
	if sits(own) {
		return nil, nil
	}
	held := map[string]bool{} // by today's name, in lower case
	for _, server := range append(a.aliases(), saved) {
		for _, name := range slices.Sorted(maps.Keys(server.Players)) {
			credentials := server.Players[name]
			today, err := a.nameToday(ctx, name, credentials)
			switch {
			case err != nil:
				return nil, err
			case today == "":
			case credentials != server.Player(own):
				held[strings.ToLower(today)] = true
			case sits(today):
				return nil, nil
			}
		}
	}
	for _, seat := range seats {
		if held[strings.ToLower(seat.GetPlayer())] {
			names = append(names, seat.GetPlayer())
		}
	}
	return slices.Compact(names), nil
}

// nameToday returns the name of the player whom the profile keeps under name: name itself
// if the token is refused, and "" if it never was accepted. It leaves the account signed in or out, as it was.
func (a *Account) nameToday(ctx context.Context, name string, credentials profile.Player) (string, error) {
	switch {
	case !credentials.Accepted:
		return "", nil
	case a.player != nil:
		player, err := a.lookUpPlayer(ctx, name)
		return player.GetName(), err
	}
	defer a.SignOut()
	for _, token := range []string{credentials.Token, credentials.NextToken} {
		err := a.signInWithToken(ctx, token)
		if reason := failure.Reason(err); reason != failure.InvalidToken && reason != failure.Banned {
			return a.player.GetName(), err
		}
	}
	return name, nil
}
