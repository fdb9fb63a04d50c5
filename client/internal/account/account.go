// Package account connects to the server and signs the user in: it decides
// whether to trust a certificate, registers a name, and keeps tokens in the
// profile. Each step happens when it is first needed.
//
// It also has the calls that several commands share, for games, matches and
// analysis. Each connects or signs in as needed, and sanitizes what it returns.
package account

import (
	"context"
	"errors"
	"net"
	"net/http"
	"net/netip"
	"path/filepath"
	"slices"
	"strings"
	"syscall"

	"github.com/gamesd/gamesd/client"
	"github.com/gamesd/gamesd/client/internal/account/profile"
	"github.com/gamesd/gamesd/client/internal/failure"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

// embeddedKey stands for the embedded server in the profile.
const embeddedKey = "embedded"

// Settings are the user's choices for a run.
type Settings struct {
	Server      string // empty for the embedded one
	DataDir     string
	Name        string // empty for the default
	Token       string // overrides the profile's token
	Fingerprint string
	Plaintext   bool
	InviteCode  string
	// Inherited is what the settings would be with no flags: from variables, or by default.
	Inherited *Settings
}

// An EmbeddedServer runs in this process, or in another gamecli on the same data
// directory.
type EmbeddedServer interface {
	Dial(context.Context) (net.Conn, error)
	// APIHandler serves the API to browsers. It admits any caller.
	APIHandler() http.Handler
	Close() error
}

// An Asker asks the user a question, and returns the answer.
type Asker func(ctx context.Context, question string) (string, error)

// An Account is the user's connection to one server, and identity on it. It is
// not safe for concurrent use, with one exception: while Player is not nil,
// SignIn and the methods that get and list matches change nothing, so they may run
// beside each other and beside a completion.
type Account struct {
	embed func(dir string) EmbeddedServer

	settings  Settings
	ask       Asker // nil if nobody can answer
	profile   profile.Profile
	address   string // HOST:PORT, or several with commas; empty for the embedded server
	serverKey string // the server's entry in the profile

	beforeSwitch   *Settings      // nil unless a match's server or name has replaced the user's
	noRegistration bool           // during SignInWithoutRegistering
	flagsChanged   func([]string) // may be nil

	embedded EmbeddedServer
	client   *client.Client
	games    []*gamesv1.Game
	player   *gamesv1.Player // nil until signed in
	token    string
}

// New returns an account that calls embed if it needs the embedded server. Call
// Configure before any other method but Close.
func New(embed func(dir string) EmbeddedServer) *Account { return &Account{embed: embed} }

// Configure validates and applies the settings. It does not connect. If ask is
// nil, whatever needs the user's answer fails instead.
func (a *Account) Configure(settings Settings, ask Asker) error {
	var err error
	if settings.DataDir, err = filepath.Abs(settings.DataDir); err != nil {
		return err
	}
	a.serverKey = embeddedKey
	if settings.Server != "" {
		addresses, err := client.ParseAddresses(settings.Server)
		if err != nil {
			return err
		}
		a.address, a.serverKey = strings.Join(addresses, ","), sharedKey(profile.In(settings.DataDir), addresses)
	}
	if settings.Fingerprint != "" {
		if settings.Fingerprint, err = client.ParseFingerprint(settings.Fingerprint); err != nil {
			return err
		}
	}
	a.settings, a.ask, a.profile = settings, ask, profile.In(settings.DataDir)
	a.reportFlags()
	return nil
}

// SuspendQuestions makes whatever needs the user's answer fail instead, until
// resume is called.
func (a *Account) SuspendQuestions() (resume func()) {
	ask := a.ask
	a.ask = nil
	return func() { a.ask = ask }
}

// SetInviteCode sets the code that a later registration sends.
func (a *Account) SetInviteCode(code string) { a.settings.InviteCode = code }

// DataDir returns the absolute path of the data directory.
func (a *Account) DataDir() string { return a.settings.DataDir }

// profileKey maps the usual loopback addresses to one, so that localhost and
// 127.0.0.1 share their tokens.
func profileKey(address string) string {
	host, port, _ := net.SplitHostPort(address)
	if ip, err := netip.ParseAddr(host); err == nil && (ip.IsUnspecified() || host == "127.0.0.1" || host == "::1") {
		return net.JoinHostPort("localhost", port)
	}
	return address
}

// sharedKey returns the one entry that stands for servers which share a store: one that the profile has
// already, in whatever order they are given, or else the first server's. So a list can grow.
func sharedKey(p profile.Profile, addresses []string) string {
	if len(addresses) == 1 {
		return profileKey(addresses[0])
	}
	saved, _ := p.Servers() // SignIn reports a damaged profile
	keys := slices.Sorted(slices.Values(profileKeys(addresses)))
	if i := slices.IndexFunc(keys, func(key string) bool { return len(saved[key].Players) > 0 }); i >= 0 {
		return keys[i]
	}
	if i := slices.IndexFunc(keys, func(key string) bool { return saved[key].Fingerprint != "" }); i >= 0 {
		return keys[i]
	}
	return profileKey(addresses[0])
}

func profileKeys(addresses []string) (keys []string) {
	for _, address := range addresses {
		keys = append(keys, profileKey(address))
	}
	return keys
}

// Address returns the server's HOST:PORT, or several with commas between them, or "" for the embedded server.
func (a *Account) Address() string { return a.address }

// StoreDir returns the embedded server's directory, or "" for a remote server.
func (a *Account) StoreDir() string {
	if a.address != "" {
		return ""
	}
	return filepath.Join(a.settings.DataDir, "server")
}

// ProfilePath returns the file that holds the tokens and pins.
func (a *Account) ProfilePath() string { return a.profile.Path() }

// HistoryPath returns the file that holds the prompt's history.
func (a *Account) HistoryPath() string { return filepath.Join(a.settings.DataDir, "history") }

// Client returns the connection, dialling if need be. It does not sign in.
func (a *Account) Client(ctx context.Context) (*client.Client, error) {
	var err error
	if a.client == nil {
		a.client, err = a.dial(ctx)
		a.reportFlags() // a fingerprint may have been pinned
	}
	return a.client, err
}

func (a *Account) dial(ctx context.Context) (*client.Client, error) {
	if a.address != "" {
		return a.dialRemote(ctx)
	}
	return a.dialEmbedded(ctx)
}

func (a *Account) dialEmbedded(ctx context.Context) (*client.Client, error) {
	if a.embedded == nil {
		a.embedded = a.embed(a.StoreDir())
	}
	c, err := client.Dial(ctx, "the embedded server", client.WithDialer(a.embedded.Dial))
	if _, isSystemError := errors.AsType[syscall.Errno](err); isSystemError {
		return nil, failure.Errorf(failure.StoreFailed, "%v", err)
	}
	return c, err
}

// EmbeddedAPI returns the embedded server's API for browsers. The account must be
// connected to that server.
func (a *Account) EmbeddedAPI() http.Handler { return a.embedded.APIHandler() }

// Close ends the connection, and stops the embedded server if it runs here.
func (a *Account) Close() error {
	if a.client != nil {
		a.client.Close()
	}
	if a.embedded == nil {
		return nil
	}
	return a.embedded.Close()
}
