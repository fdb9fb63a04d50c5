// Package access is admission control: it decides who a caller is, and whether the
// caller is over a limit.
package access

import (
	"math"
	"net"
	"sync"
	"time"

	"github.com/gamesd/gamesd/server/internal/model/keylock"
	"github.com/gamesd/gamesd/server/internal/model/refusal"
	"github.com/gamesd/gamesd/server/internal/state/players"
)

// Limits bound one caller. A zero is no limit.
type Limits struct {
	// Streams are those open at once, with the calls that wait. With no limit on them, there is
	// none on what else a caller has in progress: calls, queues, held matches, unread replies.
	Streams              int
	RequestsPerSecond    int
	RegistrationsPerHour int
	StorageMiBPerHour    int // with no limit on it, there is none on changes to an account
}

// Config is what a Controller needs.
type Config struct {
	Players *players.Registry
	Limits  Limits
	Proxies Proxies
	// InviteCode lets any number of players register. With it or with InviteOnly, nobody
	// registers without a code.
	InviteCode string
	InviteOnly bool
	Analysis   Audience
	// DiskNearlyFull reports on the disk that holds the store.
	DiskNearlyFull func() bool
}

// An Audience is who may use a service.
type Audience int

// The audiences.
const (
	Anyone Audience = iota
	Players
	Nobody
)

// A Controller holds every caller to the limits. It is safe for concurrent use.
type Controller struct {
	config Config

	requests, registrations, storage, accountChanges, passwords *rateLimiters

	guesses guesses

	calls, streams, heldEvents counter[string]
	httpRequests               counter[string]
	unread                     counter[callerAtAddress]
	queues                     [queueCount]keylock.Map[string]

	mu   sync.Mutex
	held map[heldMatch]*hold
}

// NewController returns a controller with nothing counted.
func NewController(config Config) *Controller {
	c := &Controller{
		config:        config,
		held:          map[heldMatch]*hold{},
		requests:      newRateLimiters(config.Limits.RequestsPerSecond, time.Second),
		registrations: newRateLimiters(config.Limits.RegistrationsPerHour, time.Hour),
		passwords:     newRateLimiters(passwordsPerHour, time.Hour),
		storage:       newRateLimiters(min(config.Limits.StorageMiBPerHour, math.MaxInt>>20)<<20, time.Hour),
	}
	if c.storage != nil {
		c.accountChanges = newRateLimiters(accountChangesPerHour, time.Hour)
	}
	c.queues[Receiving].Holders, c.queues[Sending].Holders = maxTransfers, maxTransfers
	return c
}

// Identify returns who has made a request. A token that is nobody's leaves the caller
// without a Player, so that its requests count against the address.
func (c *Controller) Identify(token string, from net.Addr) Caller {
	caller := Caller{address: addressKey(from)}
	if token == "" {
		return caller
	}
	if device := c.config.Players.ByToken(token); device != nil {
		caller.Player, caller.Device, caller.lifetime = device.Player, device, device.Lifetime()
	}
	return caller
}

var (
	errAnalysisOff        = refusal.AnalysisOff.Because("this server's operator has turned analysis off: there are no hints, reviews or arenas here")
	errAnalysisNeedsToken = refusal.InvalidToken.Because("analysis on this server is for its players: register, and send your token")
)

// AdmitAnalysis fails unless the caller may have positions analyzed.
func (c *Controller) AdmitAnalysis(caller Caller) error {
	switch {
	case c.config.Analysis == Nobody:
		return errAnalysisOff
	case c.config.Analysis == Players && caller.Player == nil:
		return errAnalysisNeedsToken
	}
	return nil
}
