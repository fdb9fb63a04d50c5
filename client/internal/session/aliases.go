package session

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/gamesd/gamesd/client/internal/profile"
)

// others returns the profile's entries for other remote servers that are wanted,
// with their addresses in order.
func (s *Session) others(wanted func(profile.Server) bool) (addresses []string, entries []profile.Server) {
	all, _ := s.profile.Servers() // the caller has read the profile, and reports its damage
	for _, address := range slices.Sorted(maps.Keys(all)) {
		if address != s.key && address != embeddedKey && wanted(all[address]) {
			addresses, entries = append(addresses, address), append(entries, all[address])
		}
	}
	return addresses, entries
}

// aliases returns what is remembered of this very server under other addresses,
// so that their tokens may be sent to it. Only a pinned certificate proves that.
// One that the system's roots vouch for does not, as servers may share it.
func (s *Session) aliases() []profile.Server {
	shown := s.client.Certificate()
	if shown == nil || shown.Trusted {
		return nil
	}
	_, entries := s.others(func(other profile.Server) bool { return other.Fingerprint == shown.Fingerprint })
	return entries
}

// keptElsewhere says, as a sentence and a space, under which other addresses a
// name has a token, if under any.
func (s *Session) keptElsewhere(name string) string {
	addresses, _ := s.others(func(other profile.Server) bool { return other.Player(name).Accepted })
	if len(addresses) == 0 || s.address == "" {
		return ""
	}
	return fmt.Sprintf("Your token for that name is kept under %s: if that is this server, give it as --server. ", strings.Join(addresses, " and "))
}
