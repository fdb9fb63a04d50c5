package account

import (
	"context"
	"maps"
	"slices"
	"strings"

	"github.com/gamesd/gamesd/client/internal/account/profile"
	"github.com/gamesd/gamesd/client/internal/failure"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

// HasOtherNames tells whether the profile may have the token of another player than the
// account's. It does not connect.
func (w *Switcher) HasOtherNames() bool {
	a := w.account
	if a.TokenIsOverridden() {
		return false
	}
	saved := a.saved()
	hasOthers := func(s profile.Server) bool { return len(s.OtherNames(a.preferredName(saved))) > 0 }
	possibleAliases, _ := a.server.OtherServers(func(other profile.Server) bool { return other.Fingerprint != "" && hasOthers(other) })
	return hasOthers(saved) || a.server.Address() != "" && len(possibleAliases) > 0
}

// OtherSeatHolders returns the players of seats whose tokens the profile has, even if the server
// now refuses them. It returns none if the account's own player has one of the seats. The account
// must be connected.
func (w *Switcher) OtherSeatHolders(ctx context.Context, seats []*gamesv1.Seat) (names []string, err error) {
	a := w.account
	saved, err := a.server.Saved()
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
	for _, server := range append(a.server.Aliases(), saved) {
		for _, name := range slices.Sorted(maps.Keys(server.Players)) {
			credentials := server.Players[name]
			today, err := w.nameToday(ctx, name, credentials)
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
func (w *Switcher) nameToday(ctx context.Context, name string, credentials profile.Player) (string, error) {
	a := w.account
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

// LookUnderAnyName calls look, which reads a match. If that is hidden, it looks as each of the profile's
// players, and returns the name of the one who sees it. It leaves the account signed in or out, as it was.
func (w *Switcher) LookUnderAnyName(ctx context.Context, look func() error) (viewer string, err error) {
	a := w.account
	if a.player != nil {
		return "", look()
	}
	defer a.SignOut()
	err = look()
	for name, credentials := range a.saved().Players {
		if failure.Reason(err) == failure.MatchHidden && a.signInWithToken(ctx, credentials.Token) == nil {
			viewer, err = name, look()
		}
	}
	return viewer, err
}
