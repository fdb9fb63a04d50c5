package client

import (
	"context"
	"errors"
	"net"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"google.golang.org/grpc"
	"google.golang.org/grpc/backoff"
	"google.golang.org/grpc/connectivity"
	"google.golang.org/grpc/credentials"
	"google.golang.org/grpc/credentials/insecure"
	"google.golang.org/grpc/keepalive"
	"google.golang.org/grpc/resolver"
	"google.golang.org/grpc/resolver/manual"
)

const (
	// connectTimeout bounds an attempt to connect, with its handshakes.
	connectTimeout = 5 * time.Second

	// dialerTimeout takes its place under WithDialer, whose function may have a store to open.
	dialerTimeout = time.Hour

	// flowControlWindow is static, because gRPC sizes a dynamic window with pings
	// that would accompany every move.
	flowControlWindow = 1 << 20
)

// keepaliveParams stays within the server's limit of one ping in ten seconds.
var keepaliveParams = keepalive.ClientParameters{Time: 15 * time.Second, Timeout: 10 * time.Second}

// reconnectBackoff keeps attempts under a second apart for the first ten seconds of an outage.
var reconnectBackoff = backoff.Config{BaseDelay: 200 * time.Millisecond, Multiplier: 1.05, Jitter: 0.2, MaxDelay: 5 * time.Second}

// A connection is one gRPC channel to a list of servers. gRPC's default balancer, pick_first,
// connects to the first that answers, does so again after a loss, and holds calls meanwhile.
type connection struct {
	*grpc.ClientConn
	connectors []*connector
	current    atomic.Pointer[connector]
	refused    chan struct{} // has an element once a certificate has been refused
	callFailed atomic.Bool   // with a dial's error, since the last skipBackoff

	mu        sync.Mutex
	resolver  *manual.Resolver
	addresses []resolver.Address // in the order in which to try them
}

func newConnection(connectors []*connector) (c *connection, err error) {
	c = &connection{connectors: connectors, refused: make(chan struct{}, 1), resolver: manual.NewBuilderWithScheme("gamesd")}
	c.current.Store(connectors[0])
	for _, to := range connectors {
		c.addresses = append(c.addresses, resolver.Address{Addr: to.authority(), ServerName: to.authority()})
	}
	c.resolver.InitialState(resolver.State{Addresses: c.addresses})
	c.ClientConn, err = grpc.NewClient("gamesd:///servers",
		grpc.WithResolvers(c.resolver),
		grpc.WithContextDialer(c.dial),
		grpc.WithTransportCredentials(peerCredentials{insecure.NewCredentials(), c}),
		grpc.WithDefaultCallOptions(grpc.WaitForReady(true)),
		grpc.WithConnectParams(grpc.ConnectParams{Backoff: reconnectBackoff, MinConnectTimeout: connectors[0].timeout()}),
		grpc.WithKeepaliveParams(keepaliveParams),
		grpc.WithStaticStreamWindowSize(flowControlWindow),
		grpc.WithStaticConnWindowSize(flowControlWindow),
	)
	return c, err
}

func (c *connection) lostError() error {
	to := c.current.Load()
	if failure := to.failure.Load(); failure != nil {
		return unavailablef("the connection is lost, and %w", failure.err)
	}
	return unavailablef("the connection to %s is lost: try again when the server is back", to.address)
}

func (c *connection) connectorOf(authority string) *connector {
	return c.connectors[slices.IndexFunc(c.connectors, func(to *connector) bool { return to.authority() == authority })]
}

// dial opens a connection for gRPC, which fails the waiting calls with an error that has a
// status, and lets them wait through any other.
func (c *connection) dial(ctx context.Context, authority string) (net.Conn, error) {
	to := c.connectorOf(authority)
	conn, failure := to.open(ctx)
	if errors.Is(ctx.Err(), context.Canceled) && failure != nil {
		return nil, ctx.Err()
	}
	to.failure.Store(failure)
	switch {
	case failure == nil:
		c.current.Store(to)
		return conn, nil
	case !failure.permanent:
		return nil, errors.New(failure.Error())
	}
	signal(c.refused)
	return nil, failure
}

// skipBackoff has gRPC try again at once if its last attempts failed, so that a new call neither
// waits for the next attempt nor fails with the error of an old one.
func (c *connection) skipBackoff() {
	if c.GetState() == connectivity.Ready {
		return
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	// gRPC fails the waiting calls a moment before its state changes from Connecting.
	callFailed, state := c.callFailed.Swap(false), c.GetState()
	if state == connectivity.TransientFailure || state == connectivity.Connecting && callFailed {
		c.reconnectLocked()
	}
}

// leave has gRPC connect anew, with one server last in its list. Calls under way stay where they are.
func (c *connection) leave(server *connector) {
	c.mu.Lock()
	defer c.mu.Unlock()
	next := 1 + slices.IndexFunc(c.addresses, func(a resolver.Address) bool { return a.Addr == server.authority() })
	c.addresses = slices.Concat(c.addresses[next:], c.addresses[:next])
	c.reconnectLocked()
}

// reconnectLocked empties the list first, because pick_first keeps its connection to an address,
// or its backoff, for as long as the address is listed.
func (c *connection) reconnectLocked() {
	c.resolver.UpdateState(resolver.State{})
	c.resolver.UpdateState(resolver.State{Addresses: c.addresses})
}

// peerCredentials add no handshake, since a connector has done any.
type peerCredentials struct {
	credentials.TransportCredentials
	connection *connection
}

// Info makes gRPC send the scheme https where TLS is certain, since proxies check that.
func (p peerCredentials) Info() credentials.ProtocolInfo {
	if slices.ContainsFunc(p.connection.connectors, (*connector).needsTLS) {
		return credentials.ProtocolInfo{SecurityProtocol: "tls"}
	}
	return p.TransportCredentials.Info()
}

func (p peerCredentials) ClientHandshake(_ context.Context, authority string, conn net.Conn) (net.Conn, credentials.AuthInfo, error) {
	return conn, peerConn{conn, p.connection.connectorOf(authority)}, nil
}

// A peerConn is the AuthInfo of a call's peer. It tells which network connection gRPC chose.
type peerConn struct {
	conn   net.Conn
	server *connector
}

func (peerConn) AuthType() string { return "gamesd" }
