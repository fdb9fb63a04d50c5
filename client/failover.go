package client

import (
	"context"
	"errors"
	"time"

	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	healthpb "google.golang.org/grpc/health/grpc_health_v1"
	"google.golang.org/grpc/peer"
	"google.golang.org/grpc/status"

	"github.com/gamesd/gamesd/client/internal/retry"
)

// The servers pause the clocks for three seconds when one of them falls silent. These two
// bring its clients to another within that time.
const (
	healthInterval = time.Second
	healthTimeout  = time.Second
)

var errUnhealthy = errors.New("the server cannot take moves")

// A monitor moves a connection away from a server that is silent or unhealthy. gRPC leaves only
// one that has closed the connection: its keepalive takes over ten seconds to notice silence,
// and pick_first stays with a server whatever its health.
type monitor struct {
	conn   *connection
	silent []peerConn // left, but calls may still be waiting on them
}

// run checks until ctx ends: at each interval, and at once when a call has failed with UNAVAILABLE.
func (m *monitor) run(ctx context.Context, unavailable <-chan struct{}) {
	for {
		select {
		case <-time.After(healthInterval):
		case <-unavailable:
		case <-ctx.Done():
			return
		}
		if !m.findHealthy(ctx) {
			_ = retry.Sleep(ctx, healthInterval) // or each call that fails would start a search
		}
	}
}

// findHealthy gives each server one chance, beginning with the current one.
func (m *monitor) findHealthy(ctx context.Context) (found bool) {
	eachServer := func(attempt int, _ error) (time.Duration, bool) { return 0, attempt < len(m.conn.connectors) }
	if retry.Do(ctx, eachServer, func() error { return m.checkOrLeave(ctx) }) != nil {
		return false
	}
	for _, p := range m.silent { // a server that answers ends its own calls
		go p.conn.Close() // closing TLS writes, which a silent server can hold up
	}
	m.silent = nil
	return true
}

func (m *monitor) checkOrLeave(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, healthTimeout)
	defer cancel()
	var asked peer.Peer
	// It sends no token, which a server that is cut off may not know.
	health, err := healthpb.NewHealthClient(m.conn).Check(ctx, &healthpb.HealthCheckRequest{}, grpc.Peer(&asked))
	p, connected := asked.AuthInfo.(peerConn)
	switch code := status.Code(err); {
	case !connected:
		return errUnhealthy
	case health.GetStatus() == healthpb.HealthCheckResponse_SERVING, code == codes.ResourceExhausted: // another would refuse it too
		m.conn.current.Store(p.server) // of two that were dialled together, gRPC may have kept the earlier
		return nil
	case code == codes.DeadlineExceeded:
		m.silent = append(m.silent, p)
	}
	m.conn.leave(p.server)
	return errUnhealthy
}
