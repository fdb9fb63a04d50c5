// Package server is gamesd as a library: [New] and [Server.Serve] run one on a
// listener, and [Embed] runs one for a program's own use.
package server

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"os"
	"runtime"
	"sync"
	"time"

	"google.golang.org/grpc"

	"github.com/gamesd/gamesd/server/internal/api/access"
	"github.com/gamesd/gamesd/server/internal/api/metrics"
	"github.com/gamesd/gamesd/server/internal/api/rpc"
	"github.com/gamesd/gamesd/server/internal/api/web"
	"github.com/gamesd/gamesd/server/internal/model/match"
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
	"github.com/gamesd/gamesd/server/internal/store/postgres"
)

// drainTime is how long a stop waits for calls under way, and for clients to take
// their last messages.
const drainTime = 1500 * time.Millisecond

// A Server holds a data directory, or its connections to a database, from [New] until it is closed.
type Server struct {
	config   Config
	storage  *storage
	backend  *rpc.Backend
	endCalls context.CancelFunc

	public, private *grpc.Server
	web             *web.Server     // nil without a page
	drainExpired    context.Context // ends when a stop has waited long enough
	expireDrain     context.CancelFunc
	close           func() error
}

// New locks the data directory or connects to the database, recovers what that holds, and
// starts the machines and the clocks. The caller must call Serve or Close.
func New(c Config) (*Server, error) {
	c, err := c.withDefaults()
	if err != nil {
		return nil, err
	}
	storage, err := openStorage(c)
	if err != nil {
		return nil, err
	}
	s := &Server{config: c, storage: storage}
	s.drainExpired, s.expireDrain = context.WithCancel(context.Background())
	s.assemble()
	s.close = sync.OnceValue(s.stop)
	if storage.socket != nil {
		go s.servePrivate()
	}
	if err := storage.join(s.status); err != nil {
		return nil, errors.Join(err, s.Close())
	}
	return s, nil
}

// status is what the server's heartbeats say of it.
func (s *Server) status() postgres.Status {
	name, _ := os.Hostname() // the status can do without
	return postgres.Status{
		Host: name, ProcessID: os.Getpid(), Version: s.config.Version,
		Streams: s.backend.Metrics.OpenStreams(), ThinkingQueue: s.backend.Pool.Searches(),
		DamageMet: s.backend.Metrics.DamageMet() > 0,
	}
}

// assemble builds the server's parts around its storage, and starts those that run.
func (s *Server) assemble() {
	c, limits, log, st := s.config, s.config.limits(), s.storage.log, s.storage.state
	b := &rpc.Backend{Games: c.games, Log: log, State: st, Logger: c.Logger, Metrics: metrics.New(log, st), Version: c.Version, StartTime: time.Now()}
	b.Cluster, b.ScoreWriter = s.storage.cluster, s.storage.scoreWriter
	b.Clocks = clocks.Clocks{Listing: st.Listing, Log: log, Cluster: b.Cluster}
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
	b.Host = host.New(host.Config{
		Log: log, State: st, Games: c.games, Pool: b.Pool, Clocks: b.Clocks, Logger: c.Logger,
		LiveLimit: limits.LiveMatches, Storage: b.Access, OnDamage: b.Metrics.CountDamage,
		IsSaved: func(ctx context.Context, m match.Summary) bool { return b.Saves.IsSaved(ctx, m) }, // the saves need the host in turn
	})
	b.Notifications = notifications.NewHub(st)
	b.Accounts = &accounts.Service{State: st, Log: log, Pool: b.Pool, Logger: c.Logger, PageURL: c.PageURL}
	b.Pairing = pairing.Start(pairing.Config{Host: b.Host, Log: log, Cluster: b.Cluster, State: st, Accounts: b.Accounts, Games: c.games})
	b.Learning = learning.Service{Host: b.Host, Contests: st.Contests, Puzzles: puzzles.Maker{Games: c.games, Pool: b.Pool}}
	b.Saves = saves.New(saves.Config{
		Host: b.Host, Pool: b.Pool, Log: log, Saves: s.storage.saves, Players: st.Players, Games: c.games, Logger: c.Logger, AdmitStorage: b.Access.AdmitStorage,
	})

	b.Scheduler = scheduler.Start(scheduler.Config{
		Host: b.Host, Log: log, Cluster: b.Cluster, State: st, Clocks: b.Clocks, Pool: b.Pool, Logger: c.Logger,
		AwaitSpareStorage: b.Access.AwaitSpareStorage, ExpireIdle: !c.embedded,
	})
	b.Contests = contests.Start(contests.Config{
		Host: b.Host, Log: log, Cluster: b.Cluster, State: st, Games: c.games, Pool: b.Pool, Logger: c.Logger, AdmitStorage: b.Access.AdmitStorage,
	})

	s.backend, s.private = b, rpc.NewPrivateServer(b)
	s.public, s.web = publicServers(b, c, limits)
}

func (s *Server) servePrivate() {
	if err := s.private.Serve(closingListener{s.storage.socket, s.drainExpired}); err != nil && !errors.Is(err, grpc.ErrServerStopped) {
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
// failed or it has begun to stop, and while it cannot use its database.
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
	s.storage.leave()
	s.backend.Contests.Close()
	s.backend.Scheduler.Stop()
	s.backend.Pairing.Close()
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

	return errors.Join(s.backend.Log.Close(), s.storage.release())
}
