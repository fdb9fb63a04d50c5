package access

import (
	"net"
	"net/netip"

	"github.com/gamesd/gamesd/server/internal/state/players"
)

// A Caller is who made a call: a player, or else a network address.
type Caller struct {
	Player  *players.Player // nil without a token
	address string
}

// Name returns the player's name, or "" for a caller without a token.
func (c Caller) Name() string {
	if c.Player == nil {
		return ""
	}
	return c.Player.Name
}

// Key identifies the caller in limits and queues. No address's key is a valid name.
func (c Caller) Key() string {
	if c.Player == nil {
		return c.address
	}
	return c.Player.Name
}

// Err fails once the caller's token has been replaced.
func (c Caller) Err() error {
	if c.Player != nil && c.Player.Lifetime().Err() != nil {
		return players.ErrTokenReplaced
	}
	return nil
}

// addressKey returns an address without its port. An IPv6 address stands for its
// /64, since one household has all of that.
func addressKey(from net.Addr) string {
	tcp, ok := from.(*net.TCPAddr)
	if !ok {
		return "@local"
	}
	ip := tcp.AddrPort().Addr().Unmap()
	if ip.Is6() {
		ip = netip.PrefixFrom(ip, 64).Masked().Addr()
	}
	return "@" + ip.String()
}
