// Package connection reaches the server, embedded or remote: it dials when first needed,
// decides whether to trust a certificate, and finds the server's entry in the profile.
package connection

import (
	"context"
	"errors"
	"net"
	"net/http"
	"path/filepath"
	"strings"
	"syscall"

	"github.com/gamesd/gamesd/client"
	"github.com/gamesd/gamesd/client/internal/account/profile"
	"github.com/gamesd/gamesd/client/internal/failure"
)

// Settings say which server to use, and how to trust it.
type Settings struct {
	Server      string // empty for the embedded one
	DataDir     string
	Fingerprint string
	Plaintext   bool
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

// A Connection leads to one server at a time. It is not safe for concurrent use, except that
// once it has dialled, the methods that neither configure nor close it only read.
type Connection struct {
	// Ask puts questions to the user. If it is nil, whatever needs an answer fails instead.
	Ask Asker
	// Changed, unless it is nil, is called after each dial and each disconnect.
	Changed func()

	embed func(dir string) EmbeddedServer

	settings  Settings
	addresses []string // empty for the embedded server
	profile   profile.Profile
	key       string // the server's entry in the profile

	embedded EmbeddedServer
	client   *client.Client
}

// New returns a Connection that calls embed if it needs the embedded server. Call
// Configure before any other method but Close.
func New(embed func(dir string) EmbeddedServer) *Connection { return &Connection{embed: embed} }

// Configure validates and applies the settings, and leaves any other server. It does not dial.
func (c *Connection) Configure(s Settings) (err error) {
	if s.DataDir, err = filepath.Abs(s.DataDir); err != nil {
		return err
	}
	var addresses []string
	if s.Server != "" {
		if addresses, err = client.ParseAddresses(s.Server); err != nil {
			return err
		}
	}
	if s.Fingerprint != "" {
		if s.Fingerprint, err = client.ParseFingerprint(s.Fingerprint); err != nil {
			return err
		}
	}
	if s.Server != c.settings.Server {
		if err := c.Close(); err != nil {
			return err
		}
	}
	c.settings, c.addresses, c.profile = s, addresses, profile.In(s.DataDir)
	c.key = entryKey(c.profile, addresses)
	return nil
}

// Settings returns the settings in use. Their DataDir is absolute.
func (c *Connection) Settings() Settings { return c.settings }

// Address returns the server's HOST:PORT, or several with commas between them, or "" for the embedded server.
func (c *Connection) Address() string { return strings.Join(c.addresses, ",") }

// Addresses returns the parts of Address.
func (c *Connection) Addresses() []string { return c.addresses }

// DataDir returns the absolute path of the data directory.
func (c *Connection) DataDir() string { return c.settings.DataDir }

// StoreDir returns the embedded server's directory, or "" for a remote server.
func (c *Connection) StoreDir() string {
	if c.Address() != "" {
		return ""
	}
	return filepath.Join(c.settings.DataDir, "server")
}

// Client returns the client, dialling if need be. It does not sign in.
func (c *Connection) Client(ctx context.Context) (_ *client.Client, err error) {
	if c.client == nil {
		dial := c.dialRemote
		if c.Address() == "" {
			dial = c.dialEmbedded
		}
		c.client, err = dial(ctx)
		c.reportChange()
	}
	return c.client, err
}

// Dialled returns the client, or nil if there is none yet.
func (c *Connection) Dialled() *client.Client { return c.client }

func (c *Connection) dialEmbedded(ctx context.Context) (*client.Client, error) {
	if c.embedded == nil {
		c.embedded = c.embed(c.StoreDir())
	}
	dialled, err := client.Dial(ctx, "the embedded server", client.WithDialer(c.embedded.Dial))
	if _, isSystemError := errors.AsType[syscall.Errno](err); isSystemError {
		return nil, failure.Errorf(failure.StoreFailed, "%v", err)
	}
	return dialled, err
}

// EmbeddedAPI returns the embedded server's API for browsers. That server must have been dialled.
func (c *Connection) EmbeddedAPI() http.Handler { return c.embedded.APIHandler() }

// Close disconnects, and stops the embedded server if it runs here.
func (c *Connection) Close() (err error) {
	c.disconnect()
	if c.embedded != nil {
		err, c.embedded = c.embedded.Close(), nil
	}
	return err
}

func (c *Connection) disconnect() {
	if c.client != nil {
		c.client.Close()
		c.client = nil
		c.reportChange()
	}
}

func (c *Connection) reportChange() {
	if c.Changed != nil {
		c.Changed()
	}
}
