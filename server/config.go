package server

import (
	"crypto/tls"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"net/netip"

	"github.com/gamesd/gamesd/engine/catalog"
	"github.com/gamesd/gamesd/server/disk"
	"github.com/gamesd/gamesd/server/internal/api/access"
	"github.com/gamesd/gamesd/server/internal/model/games"
)

// Config says how to run a server. Only DataDir or Store is required.
type Config struct {
	// DataDir holds all that the server stores. It is created if it is missing.
	DataDir string
	// Store, if not empty, is the URL of a PostgreSQL database that holds it instead, and which
	// other servers may share. DataDir is then not used.
	Store string
	// Logger gets the server's log; nil discards it.
	Logger *slog.Logger
	// TLS secures the listener given to Serve; nil means plaintext.
	TLS *tls.Config
	// Page, if not nil, answers browsers on that listener, which then serves the API as
	// Connect, gRPC-Web and JSON too. gamesd gives the handler of package client/web.
	Page http.Handler
	// PageURL is where players open the page, ending in a slash, for the link that `gamesd reset-token` prints.
	PageURL string
	// AllowedHosts are more names to which a server in plaintext answers HTTP. Against DNS rebinding, it
	// otherwise answers only to IP addresses, local names, and what TrustedProxies have taken over TLS.
	AllowedHosts []string
	// TrustedProxies are the peers whose X-Forwarded-For header gives the address by which a call's
	// limits go. Limits.ConnectionsPerAddress does not apply to them.
	TrustedProxies []netip.Prefix
	// InviteCode, if not empty, is needed to register, or else a code from `gamesd invite`.
	InviteCode string
	// InviteOnly makes a code needed to register even if InviteCode is empty.
	InviteOnly bool
	// Analysis says who may call AnalysisService; "" means [AnalysisAnyone].
	Analysis AnalysisPolicy
	// Version is what `gamesd status` says of the server.
	Version string
	// Limits bound each player and address.
	Limits Limits
	// Unlimited lifts all the Limits.
	Unlimited bool

	embedded bool // end no match as abandoned, and begin no outage by stopping
	observer bool // end no outage; in a database, make no store and take no share of the work

	// Tests set these, to bring about faults and to run on a fake clock.
	games   games.List
	fs      disk.FS
	private net.Listener
	space   func() (disk.Space, error)
}

// An AnalysisPolicy says who may ask for hints, reviews and arenas.
type AnalysisPolicy string

// The policies.
const (
	AnalysisAnyone  AnalysisPolicy = "anyone"
	AnalysisPlayers AnalysisPolicy = "players" // those with a token
	AnalysisOff     AnalysisPolicy = "off"
)

var audiences = map[AnalysisPolicy]access.Audience{"": access.Anyone, AnalysisAnyone: access.Anyone, AnalysisPlayers: access.Players, AnalysisOff: access.Nobody}

// withDefaults checks the configuration, and fills in what it leaves out.
func (c Config) withDefaults() (Config, error) {
	if c.DataDir == "" && c.Store == "" {
		return c, errors.New("no data directory is given, and no Store")
	}
	if _, known := audiences[c.Analysis]; !known {
		return c, fmt.Errorf("there is no analysis policy %q: give %s, %s or %s", c.Analysis, AnalysisAnyone, AnalysisPlayers, AnalysisOff)
	}
	if c.Logger == nil {
		c.Logger = slog.New(slog.DiscardHandler)
	}
	if c.games == nil {
		c.games = catalog.Games()
	}
	if c.fs == nil {
		c.fs = disk.OS
	}
	if c.space == nil {
		c.space = func() (disk.Space, error) { return disk.SpaceAt(c.DataDir) }
	}
	return c, nil
}

// diskNearlyFull takes a disk that cannot be measured, as a database's cannot, to have room.
func (c Config) diskNearlyFull() bool {
	if c.Store != "" {
		return false
	}
	space, err := c.space()
	return err == nil && space.NearlyFull()
}
