// Package access decides who a caller is, and whether the caller has asked for
// too much.
package access

import (
	"context"
	"crypto/subtle"
	"net"
	"net/netip"
	"sync"
	"time"

	"github.com/gamesd/gamesd/server/internal/model/keylock"
	"github.com/gamesd/gamesd/server/internal/model/refusal"
	"github.com/gamesd/gamesd/server/internal/state/players"
)

// Limits bound one caller. A zero is no limit.
type Limits struct {
	Streams              int // open at once, with the calls that wait
	RequestsPerSecond    int
	RegistrationsPerHour int
}

// A Caller is a player, or else an address.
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

// Key names the caller for limits and turns. No address is a valid name.
func (c Caller) Key() string {
	if c.Player == nil {
		return c.address
	}
	return c.Player.Name
}

// Err fails once the caller's token has been replaced.
func (c Caller) Err() error {
	if c.Player != nil && c.Player.Lifetime().Err() != nil {
		return players.ErrReplaced
	}
	return nil
}

// A Controller is safe for concurrent use.
type Controller struct {
	players    *players.Registry
	inviteCode string
	limits     Limits

	requests, registrations *rateLimiters
	queued                  keylock.Map[string]

	mu      sync.Mutex
	streams map[Caller]int
}

// NewController returns a gate that knows the roster's tokens. If inviteCode is not
// empty, registering needs it.
func NewController(players *players.Registry, inviteCode string, limits Limits) *Controller {
	return &Controller{
		players: players, inviteCode: inviteCode, limits: limits, streams: map[Caller]int{},
		requests:      newRateLimiters(limits.RequestsPerSecond, time.Second),
		registrations: newRateLimiters(limits.RegistrationsPerHour, time.Hour),
	}
}

// Admit counts one request, and returns who made it. A token that is nobody's
// leaves the caller without a Player, and counts against the address.
func (g *Controller) Admit(token string, from net.Addr) (Caller, error) {
	c := Caller{address: addressKey(from)}
	if token != "" {
		c.Player = g.players.ByToken(token)
	}
	if !g.requests.allow(c.Key()) {
		return c, refusal.LimitExceeded.Because("the limit is %d requests a second: slow down", g.limits.RequestsPerSecond)
	}
	return c, nil
}

// addressKey names an address without its port. One household has a whole IPv6 /64.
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

// WaitForRate counts one request on an open stream, waiting if it is over the limit.
func (g *Controller) WaitForRate(ctx context.Context, c Caller) error {
	if err := g.requests.wait(ctx, c.Key()); err != nil {
		return err
	}
	return c.Err()
}

// OpenStream counts a stream, or a call that waits, until release is called. The count
// goes with the token, so streams that a thief left stalled do not outlast a reset.
func (g *Controller) OpenStream(c Caller) (release func(), err error) {
	key := c
	if c.Player != nil {
		key.address = ""
	}
	g.mu.Lock()
	defer g.mu.Unlock()
	if g.limits.Streams > 0 && g.streams[key] >= g.limits.Streams {
		return nil, g.errStreams()
	}
	g.streams[key]++
	return func() {
		g.mu.Lock()
		defer g.mu.Unlock()
		if g.streams[key]--; g.streams[key] == 0 {
			delete(g.streams, key)
		}
	}, nil
}

// Enqueue waits until the caller's earlier chores are done. A chore is a call that
// may cost much work, which a count of requests does not bound; taken one at a time,
// a caller's chores keep at most one processor busy.
func (g *Controller) Enqueue(ctx context.Context, c Caller) (done func(), err error) {
	switch {
	case g.limits.Streams == 0:
		return func() {}, nil
	case g.queued.Len(c.Key()) > g.limits.Streams:
		return nil, g.errStreams()
	}
	return g.queued.Lock(ctx, c.Key())
}

func (g *Controller) errStreams() error {
	return refusal.LimitExceeded.Because("the limit is %d open streams, and as many calls that are waiting: let one end first", g.limits.Streams)
}

// AdmitRegistration counts one attempt to register. Wrong codes count too, so
// that guessing is slow.
func (g *Controller) AdmitRegistration(c Caller, inviteCode string) error {
	switch {
	case g.inviteCode != "" && inviteCode == "":
		return refusal.InviteRequired.Because("registering here needs an invite code: ask whoever runs the server")
	case !g.registrations.allow(c.address):
		return refusal.LimitExceeded.Because("the limit is %d registrations an hour from one address: try again later", g.limits.RegistrationsPerHour)
	case g.inviteCode != "" && subtle.ConstantTimeCompare([]byte(inviteCode), []byte(g.inviteCode)) == 0:
		return refusal.InviteRequired.Because("that is not this server's invite code: ask whoever runs the server")
	}
	return nil
}
