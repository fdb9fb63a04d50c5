package access

import (
	"cmp"
	"context"
	"net"
	"net/netip"

	"github.com/gamesd/gamesd/server/internal/state/players"
)

// A Caller is who made a call: a player, or else a network address.
type Caller struct {
	Player   *players.Player // nil without a token
	Device   *players.Device // likewise
	address  string
	lifetime context.Context
}

// ID returns the player's ID, or "" for a caller without a token.
func (c Caller) ID() string {
	if c.Player == nil {
		return ""
	}
	return c.Player.ID
}

// Key identifies the caller in limits and queues. No address's key is a valid name.
func (c Caller) Key() string { return cmp.Or(c.ID(), c.address) }

// Err fails once the caller's token has ended or its player has been banned.
func (c Caller) Err() error {
	if c.lifetime == nil || c.lifetime.Err() == nil {
		return nil
	}
	return context.Cause(c.lifetime)
}

// Detached returns the caller with an Err that never fails, for a call that may end its own token and must still be answered.
func (c Caller) Detached() Caller {
	c.lifetime = nil
	return c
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
