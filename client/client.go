// Package client connects Go programs to gamesd. It adds to the generated API
// what every client needs: TLS with pinning, the token, reconnects, safe
// retries, and sessions that follow a match through a dropped connection.
package client

import (
	"context"
	"crypto/rand"
	"sync/atomic"
	"time"

	"google.golang.org/grpc"

	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

// A Client is a connection to one server, or to any of several that share a store. It is safe for concurrent use.
//
// Calls on its services carry the token. While the connection is lost they
// wait up to ten seconds for it. A call that the loss interrupts is repeated if
// that is safe: it only reads or is idempotent, or it has a request_id (an empty
// one is filled in), an expected_sequence, or a new token of the caller's own.
// A call with no deadline also fails with UNAVAILABLE if the server is silent for
// its first ten seconds, as a suspended one is; but not FindMatch or a wait_for_turn.
// Streams are not repeated: see [Client.Play], [Client.Watch] and
// [Client.WatchNotifications].
type Client struct {
	Services

	conn          *connection
	unavailable   chan struct{} // has an element when a call has failed with UNAVAILABLE
	stopMonitor   context.CancelFunc
	outageTimeout time.Duration // how long a call waits for a lost connection or a silent server
	token         atomic.Pointer[string]
}

// Dial connects to the server at address, in a form that [ParseAddress] takes.
// It fails at once if no server is there; a connection lost later is made again.
// The context bounds only this call.
//
// The address may list several servers that share a store, as [ParseAddresses] takes them.
// The client uses the first that answers. It asks that server's health every second, and
// moves to another, with its calls and sessions, if the answer is bad or a second late.
//
// Beyond loopback it uses TLS; on loopback it speaks whichever the server does,
// each time that it connects. It trusts the system's roots. Options change both.
func Dial(ctx context.Context, address string, options ...Option) (*Client, error) {
	config := settings{isLoopback: IsLoopback}
	for _, option := range options {
		option(&config)
	}
	conn, err := connect(ctx, address, config)
	if err != nil {
		return nil, err
	}
	monitoring, stop := context.WithCancel(context.Background())
	c := &Client{conn: conn, unavailable: make(chan struct{}, 1), stopMonitor: stop, outageTimeout: 10 * time.Second}
	if len(conn.connectors) > 1 {
		m := &monitor{conn: conn}
		m.findHealthy(ctx) // if none is, any that answers will do
		go m.run(monitoring, c.unavailable)
	}
	c.SetToken(config.token)
	c.Services = NewServices(c.Conn())
	return c, nil
}

// Conn returns what the services call, for a program that wraps it or builds its own clients.
func (c *Client) Conn() grpc.ClientConnInterface { return channel{c} }

// Close ends the connection, and every call and session on it.
func (c *Client) Close() error {
	c.stopMonitor()
	return c.conn.Close()
}

// Address returns the address of the server that is in use.
func (c *Client) Address() string { return c.conn.current.Load().address }

// Certificate returns what the server showed on the latest connection, or nil
// if that is not TLS.
func (c *Client) Certificate() *Certificate {
	return c.conn.current.Load().certificate.Load()
}

// SetToken sets the token of later calls; empty means none. After RotateToken,
// set the new one, and open again any session, which the rotation has ended.
func (c *Client) SetToken(token string) { c.token.Store(&token) }

// Register binds name to token and uses that token from then on. Make the token
// with [NewToken] and save it first: a lost reply then loses nothing, and the
// same call on every later start signs in again. Most servers need no invite code.
func (c *Client) Register(ctx context.Context, name, token, inviteCode string) (*gamesv1.Player, error) {
	response, err := c.Players.Register(ctx, &gamesv1.RegisterRequest{Name: name, Token: token, InviteCode: inviteCode})
	if err != nil {
		return nil, err
	}
	c.SetToken(response.GetToken())
	return response.GetPlayer(), nil
}

// NewToken returns a random token, for [Client.Register], SignIn or RotateToken.
func NewToken() string { return rand.Text() }
