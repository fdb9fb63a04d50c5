package client

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/connectivity"
	healthpb "google.golang.org/grpc/health/grpc_health_v1"
	"google.golang.org/grpc/status"
)

const (
	// The servers pause the clocks for three seconds when one of them falls silent. These two
	// bring its clients to another within that time.
	healthInterval = time.Second
	healthTimeout  = time.Second

	// headStart is how long a server is tried alone, before the next is tried beside it.
	headStart = 200 * time.Millisecond
)

// A serverList holds a client's connections, and chooses among them.
type serverList struct {
	endpoints []*endpoint
	current   atomic.Pointer[endpoint] // which takes the calls
	monitor   *monitor                 // nil with one server
}

func (s *serverList) connect(ctx context.Context, trust func(*Certificate) error) error {
	if len(s.endpoints) > 1 {
		return s.connectAny(ctx, trust)
	}
	only := s.endpoints[0]
	s.current.Store(only)
	return only.connector.connectFirst(ctx, only.ClientConn, trust)
}

func (s *serverList) close() (err error) {
	s.monitor.stop()
	for _, e := range s.endpoints {
		err = cmp.Or(err, e.close())
	}
	return err
}

// connectAny connects to the first of several servers that is healthy, or else to any that answers.
func (s *serverList) connectAny(ctx context.Context, trust func(*Certificate) error) error {
	mayAsk := trust != nil && s.endpoints[0].connector.pinned() == ""
	chosen := firstOf(ctx, s.endpoints, connectTimeout, func(ctx context.Context, e *endpoint) bool {
		return isHealthy(ctx, e) || mayAsk && refusedCertificate(e) != nil
	})
	if refused := refusedCertificate(chosen); refused != nil {
		if err := trust(refused); err != nil {
			return err
		}
		for _, e := range s.endpoints {
			e.connector.pin.Store(&refused.Fingerprint)
		}
		return s.connectAny(ctx, nil)
	}
	if i := slices.IndexFunc(s.endpoints, func(e *endpoint) bool { return e.GetState() == connectivity.Ready }); chosen == nil && i >= 0 {
		chosen = s.endpoints[i]
	}
	if chosen == nil {
		return cmp.Or(ctx.Err(), s.noServerError())
	}
	s.current.Store(chosen)
	s.monitor = startMonitor(s)
	return nil
}

func refusedCertificate(e *endpoint) *Certificate {
	if e == nil {
		return nil
	}
	if failure := e.connector.failure.Load(); failure != nil {
		if refused, ok := errors.AsType[*CertificateError](failure); ok {
			return refused.Certificate
		}
	}
	return nil
}

// noServerError gives each server's failure. A refused certificate goes alone, since it calls for a decision.
func (s *serverList) noServerError() error {
	var causes []string
	for _, e := range s.endpoints {
		switch failure := e.connector.failure.Load(); {
		case refusedCertificate(e) != nil:
			return failure
		case failure != nil:
			causes = append(causes, failure.Error())
		default:
			causes = append(causes, e.connector.address+" does not answer as gamesd does: check the address and the port")
		}
	}
	return unavailablef("none of the %d servers can be reached:\n  %s", len(causes), strings.Join(causes, "\n  "))
}

// firstOf returns the first endpoint to pass a test, or nil. Each has a head start on the next.
func firstOf(ctx context.Context, endpoints []*endpoint, timeout time.Duration, passes func(context.Context, *endpoint) bool) *endpoint {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	results := make(chan *endpoint, len(endpoints))
	for begun, failed := 0, 0; failed < len(endpoints); {
		var next <-chan time.Time
		if begun < len(endpoints) {
			go func(e *endpoint) {
				ctx, cancel := context.WithTimeout(ctx, timeout)
				defer cancel()
				if !passes(ctx, e) {
					e = nil
				}
				results <- e
			}(endpoints[begun])
			begun, next = begun+1, time.After(headStart)
		}
		select {
		case <-next:
		case e := <-results:
			if failed++; e != nil {
				return e
			}
		}
	}
	return nil
}

// isHealthy connects if need be, and reports whether the server can take moves.
func isHealthy(ctx context.Context, e *endpoint) bool {
	e.reconnectNow()
	for state := e.GetState(); state != connectivity.Ready; state = e.GetState() {
		if ctx.Err() != nil || state == connectivity.Shutdown || state == connectivity.TransientFailure && e.connector.failure.Load() != nil {
			return false
		}
		e.awaitChange(ctx, state)
	}
	// It sends no token, which a server that is cut off may not know.
	health, err := healthpb.NewHealthClient(e).Check(ctx, &healthpb.HealthCheckRequest{})
	if status.Code(err) == codes.ResourceExhausted {
		return true // it has answered, and another would say the same
	}
	return health.GetStatus() == healthpb.HealthCheckResponse_SERVING
}

// A monitor moves a client of several servers away from one that fails. Its methods do nothing on nil.
type monitor struct {
	servers *serverList
	wake    chan struct{}
	cancel  context.CancelFunc
	done    chan struct{}
}

func startMonitor(s *serverList) *monitor {
	ctx, cancel := context.WithCancel(context.Background())
	m := &monitor{servers: s, wake: make(chan struct{}, 1), cancel: cancel, done: make(chan struct{})}
	go m.run(ctx)
	return m
}

func (m *monitor) stop() {
	if m != nil {
		m.cancel()
		<-m.done
	}
}

// checkNow says that there is cause to doubt the current server.
func (m *monitor) checkNow() {
	if m != nil {
		select {
		case m.wake <- struct{}{}:
		default:
		}
	}
}

func (m *monitor) run(ctx context.Context) {
	defer close(m.done)
	for pause := time.Duration(0); sleep(ctx, pause) == nil; {
		select {
		case <-time.After(healthInterval - pause):
		case <-m.wake:
		case <-ctx.Done():
		}
		if pause = 0; !m.check(ctx) {
			pause = reopenDelay // no server is healthy, and each call that waits asks for a check
		}
	}
}

// check reports whether the client is now on a healthy server.
func (m *monitor) check(ctx context.Context) bool {
	s := m.servers
	current := s.current.Load()
	probe, cancel := context.WithTimeout(ctx, healthTimeout)
	defer cancel()
	if isHealthy(probe, current) {
		return true
	}
	silent, i := probe.Err() != nil, slices.Index(s.endpoints, current)
	next := firstOf(ctx, slices.Concat(s.endpoints[i+1:], s.endpoints[:i]), healthTimeout, isHealthy)
	if next == nil {
		return false
	}
	s.current.Store(next)
	if silent { // a server that answers ends its own calls
		current.connector.hangUp()
	}
	return true
}
