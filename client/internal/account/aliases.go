package account

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/gamesd/gamesd/client/internal/account/profile"
)

// otherServers returns the profile's entries for the other remote servers that
// match, sorted by address.
func (a *Account) otherServers(match func(profile.Server) bool) (addresses []string, entries []profile.Server) {
	all, _ := a.profile.Servers() // the caller has read the profile, and reports its damage
	for _, address := range slices.Sorted(maps.Keys(all)) {
		if address != a.serverKey && address != embeddedKey && match(all[address]) {
			addresses, entries = append(addresses, address), append(entries, all[address])
		}
	}
	return addresses, entries
}

// aliases returns the profile's entries for this same server under other
// addresses, whose tokens may be sent to it. Only a pinned certificate proves
// that it is the same: several servers may share one that the system's roots
// trust.
func (a *Account) aliases() []profile.Server {
	presented := a.client.Certificate()
	if presented == nil || presented.Trusted {
		return nil
	}
	_, entries := a.otherServers(func(other profile.Server) bool { return other.Fingerprint == presented.Fingerprint })
	return entries
}

// tokenElsewhereNote returns a sentence, with a trailing space, that lists the
// other addresses under which name has a token. It is "" if there are none.
func (a *Account) tokenElsewhereNote(name string) string {
	addresses, _ := a.otherServers(func(other profile.Server) bool { return other.Player(name).Accepted })
	if len(addresses) == 0 || a.address == "" {
		return ""
	}
	return fmt.Sprintf("Your token for that name is kept under %s: if that is this server, give it as --server. ", strings.Join(addresses, " and "))
}
