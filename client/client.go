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
	"google.golang.org/grpc/backoff"
	"google.golang.org/grpc/keepalive"

	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

// keepaliveParams stays within the server's limit of one ping in ten seconds.
var keepaliveParams = keepalive.ClientParameters{Time: 15 * time.Second, Timeout: 10 * time.Second}

// reconnectParams keeps attempts under a second apart for the first ten seconds
// of an outage.
var reconnectParams = grpc.ConnectParams{
	Backoff:           backoff.Config{BaseDelay: 200 * time.Millisecond, Multiplier: 1.05, Jitter: 0.2, MaxDelay: 5 * time.Second},
	MinConnectTimeout: 20 * time.Second,
}

// flowControlWindow is static, because gRPC sizes a dynamic window with pings
// that would accompany every move.
const flowControlWindow = 1 << 20

// A Client is a connection to one server. It is safe for concurrent use.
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
	Rules    gamesv1.RulesServiceClient
	Matches  gamesv1.MatchServiceClient
	Players  gamesv1.PlayerServiceClient
	Analysis gamesv1.AnalysisServiceClient
	Blocks   gamesv1.BlockServiceClient

	Pairing       gamesv1.PairingServiceClient
	Notifications gamesv1.NotificationServiceClient
	Ratings       gamesv1.RatingServiceClient
	Contests      gamesv1.ContestServiceClient
	Learning      gamesv1.LearningServiceClient
	Server        gamesv1.ServerServiceClient

	conn          *grpc.ClientConn
	connector     *connector
	outageTimeout time.Duration // how long a call waits for a lost connection or a silent server
	token         atomic.Pointer[string]
}

// Dial connects to the server at address, in a form that [ParseAddress] takes.
// It fails at once if no server is there; a connection lost later is made again.
// The context bounds only this call.
//
// Beyond loopback it uses TLS; on loopback it speaks whichever the server does,
// each time that it connects. It trusts the system's roots. Options change both.
func Dial(ctx context.Context, address string, options ...Option) (*Client, error) {
	config := applyOptions(options)
	connector, err := newConnector(address, config)
	if err != nil {
		return nil, err
	}
	return connect(ctx, connector, config)
}

func connect(ctx context.Context, connector *connector, config settings) (c *Client, err error) {
	c = &Client{connector: connector, outageTimeout: 10 * time.Second}
	c.SetToken(config.token)
	c.conn, err = grpc.NewClient("passthrough:///gamesd",
		grpc.WithAuthority(connector.authority()),
		grpc.WithContextDialer(connector.dialForGRPC),
		grpc.WithTransportCredentials(connector.credentials()),
		grpc.WithDisableServiceConfig(),
		grpc.WithConnectParams(reconnectParams),
		grpc.WithKeepaliveParams(keepaliveParams),
		grpc.WithStaticStreamWindowSize(flowControlWindow),
		grpc.WithStaticConnWindowSize(flowControlWindow),
		grpc.WithUnaryInterceptor(c.interceptUnary),
		grpc.WithStreamInterceptor(c.interceptStream),
	)
	if err != nil {
		return nil, err
	}
	if err := connector.connectFirst(ctx, c.conn, config.trust); err != nil {
		c.Close()
		return nil, err
	}
	c.Rules = gamesv1.NewRulesServiceClient(c.conn)
	c.Matches = gamesv1.NewMatchServiceClient(c.conn)
	c.Players = gamesv1.NewPlayerServiceClient(c.conn)
	c.Analysis = gamesv1.NewAnalysisServiceClient(c.conn)
	c.Blocks = gamesv1.NewBlockServiceClient(c.conn)
	c.Pairing = gamesv1.NewPairingServiceClient(c.conn)
	c.Notifications = gamesv1.NewNotificationServiceClient(c.conn)
	c.Ratings = gamesv1.NewRatingServiceClient(c.conn)
	c.Contests = gamesv1.NewContestServiceClient(c.conn)
	c.Learning = gamesv1.NewLearningServiceClient(c.conn)
	c.Server = gamesv1.NewServerServiceClient(c.conn)
	return c, nil
}

// Close ends the connection, and every call and session on it.
func (c *Client) Close() error {
	defer c.connector.closeFirstConn()
	return c.conn.Close()
}

// Certificate returns what the server showed on the latest connection, or nil
// if that is not TLS.
func (c *Client) Certificate() *Certificate { return c.connector.certificate.Load() }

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

// NewToken returns a random token, for [Client.Register] or RotateToken.
func NewToken() string { return rand.Text() }
