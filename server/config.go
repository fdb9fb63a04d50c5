package server

import (
	"cmp"
	"crypto/tls"
	"log/slog"
	"net"

	"github.com/gamesd/gamesd/server/internal/model/games"
	"github.com/gamesd/gamesd/server/internal/store/disk"
)

// Config says how to run a server. Only DataDir is required.
type Config struct {
	// DataDir holds all that the server stores. It is created if it is missing.
	DataDir string
	// Logger gets the server's log; nil discards it.
	Logger *slog.Logger
	// TLS secures the listener given to Serve; nil means plaintext.
	TLS *tls.Config
	// InviteCode, if not empty, is needed to register.
	InviteCode string
	// Limits bound each player and address.
	Limits Limits
	// Unlimited lifts all the Limits.
	Unlimited bool

	keepIdle bool // never end a match as abandoned

	// Tests set these, to bring about faults and to run on a fake clock.
	games   games.List
	fs      disk.FS
	private net.Listener
}

// Limits bound what one player, or one address without a token, may ask for. A
// zero field has the value that [DefaultLimits] gives it.
type Limits struct {
	LiveMatches          int
	Streams              int // open at once, with the calls that wait
	RequestsPerSecond    int
	RegistrationsPerHour int
}

// DefaultLimits returns limits that no person and few bots will meet.
func DefaultLimits() Limits {
	return Limits{LiveMatches: 200, Streams: 200, RequestsPerSecond: 2000, RegistrationsPerHour: 100}
}

// limits returns the limits in force, with 0 for none.
func (c Config) limits() Limits {
	if c.Unlimited {
		return Limits{}
	}
	l, defaults := c.Limits, DefaultLimits()
	return Limits{
		LiveMatches:          cmp.Or(l.LiveMatches, defaults.LiveMatches),
		Streams:              cmp.Or(l.Streams, defaults.Streams),
		RequestsPerSecond:    cmp.Or(l.RequestsPerSecond, defaults.RequestsPerSecond),
		RegistrationsPerHour: cmp.Or(l.RegistrationsPerHour, defaults.RegistrationsPerHour),
	}
}
