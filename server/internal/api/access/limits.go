// Package access is admission control: it decides who a caller is, and whether the
// caller is over a limit.
package access

import (
	"context"
	"crypto/subtle"
	"net"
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

// A Controller holds every caller to the limits. It is safe for concurrent use.
type Controller struct {
	players    *players.Registry
	inviteCode string
	limits     Limits

	requests, registrations *rateLimiters
	queues                  keylock.Map[string]

	mu      sync.Mutex
	streams map[Caller]int
}

// NewController returns a controller that knows the registry's tokens. If inviteCode
// is not empty, registering needs it.
func NewController(registry *players.Registry, inviteCode string, limits Limits) *Controller {
	return &Controller{
		players: registry, inviteCode: inviteCode, limits: limits, streams: map[Caller]int{},
		requests:      newRateLimiters(limits.RequestsPerSecond, time.Second),
		registrations: newRateLimiters(limits.RegistrationsPerHour, time.Hour),
	}
}

// Admit counts one request, and returns who made it. A token that is nobody's
// leaves the caller without a Player, and counts against the address.
func (c *Controller) Admit(token string, from net.Addr) (Caller, error) {
	caller := Caller{address: addressKey(from)}
	if token != "" {
		caller.Player = c.players.ByToken(token)
	}
	if !c.requests.allow(caller.Key()) {
		return caller, refusal.LimitExceeded.Because("the limit is %d requests a second: slow down", c.limits.RequestsPerSecond)
	}
	return caller, nil
}

// WaitForRate counts one request on an open stream, waiting if it is over the limit.
// It fails if the caller's token has been replaced.
func (c *Controller) WaitForRate(ctx context.Context, caller Caller) error {
	if err := c.requests.wait(ctx, caller.Key()); err != nil {
		return err
	}
	return caller.Err()
}

// OpenStream counts a stream, or a call that waits, until release is called. Each
// token has its own count, so a thief's stalled streams do not block the owner's
// after a reset.
func (c *Controller) OpenStream(caller Caller) (release func(), err error) {
	if caller.Player != nil {
		caller.address = ""
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.limits.Streams > 0 && c.streams[caller] >= c.limits.Streams {
		return nil, c.errStreams()
	}
	c.streams[caller]++
	return func() {
		c.mu.Lock()
		defer c.mu.Unlock()
		if c.streams[caller]--; c.streams[caller] == 0 {
			delete(c.streams, caller)
		}
	}, nil
}

// Enqueue waits until the caller's earlier queued calls are done. It is for calls that
// may cost much work, which a count of requests does not bound: run one at a time,
// they keep at most one CPU busy for each caller.
func (c *Controller) Enqueue(ctx context.Context, caller Caller) (done func(), err error) {
	switch {
	case c.limits.Streams == 0:
		return func() {}, nil
	case c.queues.Len(caller.Key()) > c.limits.Streams:
		return nil, c.errStreams()
	}
	return c.queues.Lock(ctx, caller.Key())
}

func (c *Controller) errStreams() error {
	return refusal.LimitExceeded.Because("the limit is %d open streams, and as many calls that are waiting: let one end first", c.limits.Streams)
}

// AdmitRegistration counts one attempt to register. Wrong codes count too, so
// that guessing is slow.
func (c *Controller) AdmitRegistration(caller Caller, inviteCode string) error {
	switch {
	case c.inviteCode != "" && inviteCode == "":
		return refusal.InviteRequired.Because("registering here needs an invite code: ask whoever runs the server")
	case !c.registrations.allow(caller.address):
		return refusal.LimitExceeded.Because("the limit is %d registrations an hour from one address: try again later", c.limits.RegistrationsPerHour)
	case c.inviteCode != "" && subtle.ConstantTimeCompare([]byte(inviteCode), []byte(c.inviteCode)) == 0:
		return refusal.InviteRequired.Because("that is not this server's invite code: ask whoever runs the server")
	}
	return nil
}
