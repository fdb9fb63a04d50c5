package connection

import (
	"maps"
	"net"
	"net/netip"
	"slices"

	"github.com/gamesd/gamesd/client"
	"github.com/gamesd/gamesd/client/internal/account/profile"
)

// embeddedKey stands for the embedded server in the profile.
const embeddedKey = "embedded"

// Profile returns the file that holds the tokens and pins of every server.
func (c *Connection) Profile() profile.Profile { return c.profile }

// Saved returns the server's entry in the profile.
func (c *Connection) Saved() (profile.Server, error) { return c.profile.Server(c.key) }

// Update changes the server's entry in the profile.
func (c *Connection) Update(change func(*profile.Server)) error {
	return c.profile.Update(c.key, change)
}

// UpdatePlayer changes one player of the server's entry, and returns the result.
func (c *Connection) UpdatePlayer(name string, change func(*profile.Player)) (profile.Player, error) {
	return c.profile.UpdatePlayer(c.key, name, change)
}

// RemovePlayer removes all that the profile has of one of the server's players.
func (c *Connection) RemovePlayer(name, token string) error {
	return c.profile.RemovePlayer(c.key, name, token, c.IsServer)
}

// OtherServers returns the profile's entries for the other remote servers that
// match, sorted by address.
func (c *Connection) OtherServers(match func(profile.Server) bool) (addresses []string, entries []profile.Server) {
	all, _ := c.profile.Servers() // the caller has read the profile, and reports its damage
	for _, address := range slices.Sorted(maps.Keys(all)) {
		if address != c.key && address != embeddedKey && match(all[address]) {
			addresses, entries = append(addresses, address), append(entries, all[address])
		}
	}
	return addresses, entries
}

// Aliases returns the profile's entries for this same server under other
// addresses, whose tokens may be sent to it. Only a pinned certificate proves
// that it is the same: several servers may share one that the system's roots
// trust. The server must have been dialled.
func (c *Connection) Aliases() []profile.Server {
	presented := c.client.Certificate()
	if presented == nil || presented.Trusted {
		return nil
	}
	_, entries := c.OtherServers(func(other profile.Server) bool { return other.Fingerprint == presented.Fingerprint })
	return entries
}

// IsServer tells whether an address, or any in a list, names one of the connection's servers.
func (c *Connection) IsServer(list string) bool {
	addresses, _ := client.ParseAddresses(list) // a malformed one names none
	return c.hasAny(addresses)
}

func (c *Connection) hasAny(addresses []string) bool {
	own := profileKeys(c.addresses)
	return slices.ContainsFunc(profileKeys(addresses), func(key string) bool { return slices.Contains(own, key) })
}

// entryKey returns the one entry that stands for servers which share a store: one that the profile has
// already, in whatever order they are given, or else the first server's. So a list can grow.
func entryKey(p profile.Profile, addresses []string) string {
	switch len(addresses) {
	case 0:
		return embeddedKey
	case 1:
		return profileKey(addresses[0])
	}
	saved, _ := p.Servers() // signing in reports a damaged profile
	keys := slices.Sorted(slices.Values(profileKeys(addresses)))
	if i := slices.IndexFunc(keys, func(key string) bool { return len(saved[key].Players) > 0 }); i >= 0 {
		return keys[i]
	}
	if i := slices.IndexFunc(keys, func(key string) bool { return saved[key].Fingerprint != "" }); i >= 0 {
		return keys[i]
	}
	return profileKey(addresses[0])
}

// profileKey maps the usual loopback addresses to one, so that localhost and
// 127.0.0.1 share their tokens.
func profileKey(address string) string {
	host, port, _ := net.SplitHostPort(address)
	if ip, err := netip.ParseAddr(host); err == nil && (ip.IsUnspecified() || host == "127.0.0.1" || host == "::1") {
		return net.JoinHostPort("localhost", port)
	}
	return address
}

func profileKeys(addresses []string) (keys []string) {
	for _, address := range addresses {
		keys = append(keys, profileKey(address))
	}
	return keys
}
