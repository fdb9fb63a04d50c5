package client

import (
	"context"
	"time"

	"google.golang.org/grpc"
	"google.golang.org/grpc/backoff"
	"google.golang.org/grpc/connectivity"
	"google.golang.org/grpc/keepalive"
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

// An endpoint is the gRPC channel to one server.
type endpoint struct {
	*grpc.ClientConn
	connector *connector
}

// newEndpoint does not connect.
func newEndpoint(connector *connector) (*endpoint, error) {
	conn, err := grpc.NewClient("passthrough:///gamesd",
		grpc.WithAuthority(connector.authority()),
		grpc.WithContextDialer(connector.dialForGRPC),
		grpc.WithTransportCredentials(connector.credentials()),
		grpc.WithDisableServiceConfig(),
		grpc.WithConnectParams(reconnectParams),
		grpc.WithKeepaliveParams(keepaliveParams),
		grpc.WithStaticStreamWindowSize(flowControlWindow),
		grpc.WithStaticConnWindowSize(flowControlWindow),
	)
	return &endpoint{conn, connector}, err
}

func (e *endpoint) close() error {
	defer e.connector.closeFirstConn()
	return e.Close()
}

// reconnectNow cuts short the wait after a failed attempt, and forgets that attempt's error.
func (e *endpoint) reconnectNow() {
	if e.GetState() == connectivity.TransientFailure {
		e.connector.failure.Store(nil)
		e.ResetConnectBackoff()
	}
}

// awaitChange connects if need be, and returns when the state or the last failure may have changed.
func (e *endpoint) awaitChange(ctx context.Context, from connectivity.State) {
	e.Connect()
	ctx, cancel := context.WithTimeout(ctx, failurePollInterval)
	defer cancel()
	e.WaitForStateChange(ctx, from)
}
