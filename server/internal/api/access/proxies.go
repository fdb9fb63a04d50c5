package access

import (
	"net"
	"net/netip"
	"slices"
	"strings"
)

// ForwardedFor is the header to which each proxy appends the address of its own peer.
const ForwardedFor = "x-forwarded-for"

// Proxies are the peers whose word on a caller's address is taken.
type Proxies []netip.Prefix

// Include reports whether a peer is one of the proxies.
func (p Proxies) Include(peer net.Addr) bool {
	tcp, ok := peer.(*net.TCPAddr)
	return ok && slices.ContainsFunc(p, func(proxy netip.Prefix) bool {
		return proxy.Contains(tcp.AddrPort().Addr().Unmap().WithZone(""))
	})
}

// Origin returns the address from which a request has come, given its peer and its ForwardedFor
// headers. That is the last one that is no proxy's: a caller can make up those before it. If a
// proxy names no address, the request counts as its own.
func (p Proxies) Origin(peer net.Addr, headers []string) net.Addr {
	for hops := strings.Join(headers, ","); p.Include(peer); {
		comma := strings.LastIndexByte(hops, ',')
		hop, ok := parseHop(strings.TrimSpace(hops[comma+1:]))
		if !ok {
			break
		}
		peer, hops = net.TCPAddrFromAddrPort(hop), hops[:max(comma, 0)]
	}
	return peer
}

// parseHop takes an address with or without a port, since proxies differ.
func parseHop(text string) (_ netip.AddrPort, ok bool) {
	if address, err := netip.ParseAddr(text); err == nil {
		return netip.AddrPortFrom(address, 0), true
	}
	hop, err := netip.ParseAddrPort(text)
	return hop, err == nil
}

// Proxies returns those that the controller was configured with.
func (c *Controller) Proxies() Proxies { return c.config.Proxies }
