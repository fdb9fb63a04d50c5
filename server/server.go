// Package server is gamesd as a library: [New] and [Server.Serve] run one on a
// listener, and [Embed] runs one for a program's own use.
package server

import (
	"context"
	"errors"
	"fmt"
	"math"
	"net"
	"net/http"
	"runtime"
	"sync"
	"time"

	"google.golang.org/grpc"
	"google.golang.org/grpc/credentials"

	"github.com/gamesd/gamesd/server/internal/api/access"
	"github.com/gamesd/gamesd/server/internal/api/metrics"
	"github.com/gamesd/gamesd/server/internal/api/rpc"
	"github.com/gamesd/gamesd/server/internal/api/web"
	"github.com/gamesd/gamesd/server/internal/play/accounts"
	"github.com/gamesd/gamesd/server/internal/play/clocks"
	"github.com/gamesd/gamesd/server/internal/play/contests"
	"github.com/gamesd/gamesd/server/internal/play/host"
	"github.com/gamesd/gamesd/server/internal/play/learning"
	"github.com/gamesd/gamesd/server/internal/play/notifications"
	"github.com/gamesd/gamesd/server/internal/play/pairing"
	"github.com/gamesd/gamesd/server/internal/play/saves"
	"github.com/gamesd/gamesd/server/internal/play/scheduler"
	"github.com/gamesd/gamesd/server/internal/search/pool"
	"github.com/gamesd/gamesd/server/internal/search/puzzles"
	"github.com/gamesd/gamesd/server/internal/state"
	"github.com/gamesd/gamesd/server/internal/state/scores"
	"github.com/gamesd/gamesd/server/internal/store"
	"github.com/gamesd/gamesd/server/internal/store/datadir"
)

// drainTime is how long a stop waits for calls under way, and for clients to take
// their last messages.
const drainTime = 1500 * time.Millisecond

// A Server holds a data directory from [New] until it is closed.
type Server struct {
	config   Config
	lock     *datadir.Lock
	backend  *rpc.Backend
	endCalls context.CancelFunc

	public, private *grpc.Server
	web             *web.Server // nil without a page
	socket          net.Listener
	drainExpired    context.Context // ends when a stop has waited long enough
	expireDrain     context.CancelFunc
	close           func() error
}

// New locks the data directory, recovers what it holds, and starts the machines
// and the clocks. The caller must call Serve or Close.
func New(c Config) (*Server, error) {
	c, err := c.withDefaults()
	if err != nil {
		return nil, err
	}
	lock, err := datadir.Acquire(c.DataDir)
	if err != nil {
		return nil, err
	}
	journal := datadir.LogConfig{FS: c.fs, DataDir: c.DataDir, Logger: c.Logger}
	st, log, err := state.Open(context.Background(), journal.Open, c.Logger.With("dir", c.DataDir))
	if err != nil {
		return nil, errors.Join(err, lock.Release())
	}
	s := &Server{config: c, lock: lock, socket: c.private}
	if s.socket == nil {
		if s.socket, err = lock.Listen(); err != nil {
			return nil, errors.Join(err, log.Close(), lock.Release())
		}
	}
	s.drainExpired, s.expireDrain = context.WithCancel(context.Background())
	s.assemble(log, datadir.Saves{FS: c.fs, DataDir: c.DataDir}, st)
	s.close = sync.OnceValue(s.stop)
	go s.servePrivate()
	return s, nil
}

// assemble builds the server's parts around its store, and starts those that run.
func (s *Server) assemble(log store.Log, saved store.Saves, st *state.State) {
	c, limits := s.config, s.config.limits()
	b := &rpc.Backend{Games: c.games, Log: log, State: st, Logger: c.Logger, Metrics: metrics.New(log, st), Version: c.Version, StartTime: time.Now()}
	b.ServesPage = c.Page != nil
	b.Serving, s.endCalls = context.WithCancel(context.Background())
	b.Access = access.NewController(access.Config{
		Players: st.Players, InviteCode: c.InviteCode, InviteOnly: c.InviteOnly, Analysis: audiences[c.Analysis], DiskNearlyFull: c.diskNearlyFull,
		Proxies: c.TrustedProxies,
		Limits: access.Limits{
			Streams: limits.Streams, RequestsPerSecond: limits.RequestsPerSecond,
			RegistrationsPerHour: limits.RegistrationsPerHour, StorageMiBPerHour: limits.StorageMiBPerHour,
		},
	})
	b.Pool = pool.New(max(1, runtime.GOMAXPROCS(0)-1))
	b.Clocks = clocks.Start(st, log)
	b.Host = host.New(host.Config{
		Log: log, State: st, Games: c.games, Pool: b.Pool, Clocks: b.Clocks, Logger: c.Logger,
		LiveLimit: limits.LiveMatches, AdmitStorage: b.Access.AdmitStorage,
	})
	b.Notifications = notifications.NewHub(st)
	b.Accounts = &accounts.Service{State: st, Log: log, Logger: c.Logger}
	b.Pairing = pairing.New(pairing.Config{Host: b.Host, State: st, Accounts: b.Accounts, Games: c.games})
	b.Learning = learning.Service{Host: b.Host, Listing: st.Listing, Puzzles: puzzles.Maker{Games: c.games, Pool: b.Pool}}
	b.Saves = saves.New(saves.Config{
		Host: b.Host, Pool: b.Pool, Log: log, Saves: saved, Players: st.Players, Games: c.games, Logger: c.Logger, AdmitSave: b.Access.RequireSpace,
	})

	b.ScoreWriter = scores.StartWriter(scores.WriterConfig{
		FS: c.fs, DataDir: c.DataDir, Table: st.Scores, Logger: c.Logger, Unverified: scores.Keys(st.Players.IDs(), c.games.IDs()),
	})
	st.Subscribe(b.ScoreWriter.MatchChanged)
	b.Scheduler = scheduler.Start(scheduler.Config{
		Host: b.Host, Log: log, State: st, Clocks: b.Clocks, Pool: b.Pool, Logger: c.Logger, ExpireIdle: !c.keepIdle,
	})
	b.Contests = contests.Start(contests.Config{
		Host: b.Host, Log: log, State: st, Games: c.games, Pool: b.Pool, Logger: c.Logger, AdmitStorage: b.Access.AdmitStorage,
	})

	s.backend, s.private = b, rpc.NewPrivateServer(b)
	s.public, s.web = publicServers(b, c, limits)
}

// publicServers returns the servers that share the listener. There is no web server without a page.
func publicServers(b *rpc.Backend, c Config, limits Limits) (*grpc.Server, *web.Server) {
	var options []grpc.ServerOption
	maxStreams := math.MaxInt32
	if limits.Streams > 0 {
		// This bounds calls that have ended with a reply unread. Past it a client blocks
		// and is not told why, so it lies well above the limit on streams, which is
		// refused with a reason.
		maxStreams = min(limits.Streams, 1<<20) + 1000
		options = append(options, grpc.MaxConcurrentStreams(uint32(maxStreams)))
	}
	if c.Page != nil {
		return rpc.NewServerWithWeb(b, web.Config{Page: c.Page, TLS: c.TLS, MaxConcurrentStreams: maxStreams}, options...)
	}
	if c.TLS != nil {
		options = append(options, grpc.Creds(credentials.NewTLS(c.TLS)))
	}
	return rpc.NewServer(b, options...), nil
}

func (s *Server) servePrivate() {
	if err := s.private.Serve(closingListener{s.socket, s.drainExpired}); err != nil && !errors.Is(err, grpc.ErrServerStopped) {
		s.config.Logger.Error("the data directory's socket has failed", "err", err)
	}
}

// Serve answers calls on the listener until ctx ends, the listener fails or Close
// is called. Then it closes the server and the listener. A clean stop returns nil.
func (s *Server) Serve(ctx context.Context, listener net.Listener) error {
	defer context.AfterFunc(ctx, func() { _ = s.Close() })() // the Close below reports
	limits := s.config.limits()
	listener = access.LimitConnections(listener, limits.Connections, limits.ConnectionsPerAddress, s.config.TrustedProxies, s.config.Logger)
	err := s.public.Serve(closingListener{listener, s.drainExpired})
	if errors.Is(err, grpc.ErrServerStopped) {
		err = nil
	}
	return errors.Join(err, s.Close())
}

// MetricsHandler serves the server's metrics in Prometheus' format.
func (s *Server) MetricsHandler() http.Handler { return s.backend.Metrics.Handler() }

// HealthHandler answers 200 while the server can take moves, and 503 once a write has
// failed or it has begun to stop.
func (s *Server) HealthHandler() http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		if !s.backend.Healthy() {
			http.Error(w, "not serving", http.StatusServiceUnavailable)
			return
		}
		fmt.Fprintln(w, "ok")
	})
}

// Close stops the server within a few seconds, whatever its clients do, and unlocks
// the data directory. Later calls wait for the first, and return its result.
func (s *Server) Close() error { return s.close() }

func (s *Server) stop() error {
	// The clocks halt first: nobody may lose on time who cannot reach the server.
	s.backend.Clocks.Stop()
	s.backend.Contests.Close()
	s.backend.Scheduler.Stop()
	s.endCalls()

	// GracefulStop alone would wait for ever on a client that does not read.
	defer time.AfterFunc(drainTime, s.expireDrain).Stop()
	var draining sync.WaitGroup
	for _, server := range []*grpc.Server{s.public, s.private} {
		draining.Go(func() {
			defer context.AfterFunc(s.drainExpired, server.Stop)()
			server.GracefulStop()
		})
	}
	if s.web != nil {
		go s.web.Shutdown(s.drainExpired) // it polls, where GracefulStop is told at once
	}
	draining.Wait()
	s.expireDrain()

	err := s.backend.Log.Close()
	s.backend.ScoreWriter.Stop()
	return errors.Join(err, s.lock.Release())
}
