// Package rpc serves the API. A handler converts its request, calls one method
// of another package, and converts the answer.
package rpc

import (
	"context"
	"log/slog"
	"time"

	"google.golang.org/grpc"
	healthpb "google.golang.org/grpc/health/grpc_health_v1"
	"google.golang.org/grpc/keepalive"
	"google.golang.org/grpc/reflection"

	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
	"github.com/gamesd/gamesd/server/internal/api/access"
	"github.com/gamesd/gamesd/server/internal/api/control"
	"github.com/gamesd/gamesd/server/internal/api/metrics"
	"github.com/gamesd/gamesd/server/internal/api/web"
	"github.com/gamesd/gamesd/server/internal/model/games"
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
	"github.com/gamesd/gamesd/server/internal/state"
	"github.com/gamesd/gamesd/server/internal/state/scores"
	"github.com/gamesd/gamesd/server/internal/store"
)

const (
	maxRequest = 2 << 20
	maxHeaders = 16 << 10

	// With fixed flow-control windows, gRPC sends no ping after each move to size them.
	streamWindow     = 64 << 10
	connectionWindow = 1 << 20

	// The server finds a dead peer within a minute, and lets clients ping as
	// often as grpc-go will: package client does so every 15 seconds.
	pingAfter       = 30 * time.Second
	pingTimeout     = 20 * time.Second
	minPingInterval = 5 * time.Second

	// HandshakeTimeout is how long a new connection may take to say anything.
	HandshakeTimeout = 20 * time.Second
)

// A Backend is what the handlers call.
type Backend struct {
	Games         games.List
	Log           store.Log
	Cluster       store.Cluster
	State         *state.State
	Host          *host.Host
	Clocks        clocks.Clocks
	Scheduler     *scheduler.Scheduler
	Contests      *contests.Service
	Notifications *notifications.Hub
	Pairing       *pairing.Service
	Saves         *saves.Service
	Learning      learning.Service
	Accounts      *accounts.Service
	ScoreWriter   *scores.Writer // nil without a data directory
	Access        *access.Controller
	Pool          *pool.Pool
	Metrics       *metrics.Metrics
	Logger        *slog.Logger
	Version       string
	StartTime     time.Time
	ServesPage    bool

	// Serving ends when the server begins to stop, and with it every stream and
	// every call that waits.
	Serving context.Context

	contestFeeds contestFeeds
}

// NewServer returns a gRPC server of the API, with health and reflection.
func NewServer(b *Backend, options ...grpc.ServerOption) *grpc.Server {
	return newServer(b, options).Server
}

// NewServerWithWeb is NewServer for a port that also serves a page, and the same services over
// HTTP. It completes the configuration from the backend, and with the limits that this package
// sets for gRPC. The web server starts at once, and runs until the caller shuts it down.
func NewServerWithWeb(b *Backend, c web.Config, options ...grpc.ServerOption) (*grpc.Server, *web.Server) {
	c.Access, c.Logger = b.Access, b.Logger
	c.MaxHeaderBytes, c.StreamWindow, c.ConnectionWindow = maxHeaders, streamWindow, connectionWindow
	c.PingAfter, c.PingTimeout = pingAfter, pingTimeout
	webServer := web.NewServer(c)
	r := newServer(b, append(options, grpc.Creds(webServer.Credentials())))
	isKnown := func(token string) bool { return b.State.Players.ByToken(token) != nil }
	go webServer.Serve(web.WithCookie(web.NewAPI(r.bridged, maxRequest), b.State.IDKey(), isKnown))
	return r.Server, webServer
}

func newServer(b *Backend, options []grpc.ServerOption) *registrar {
	server := grpc.NewServer(append(options,
		grpc.MaxRecvMsgSize(maxRequest),
		grpc.StaticStreamWindowSize(streamWindow),
		grpc.StaticConnWindowSize(connectionWindow),
		grpc.MaxHeaderListSize(maxHeaders),
		grpc.ConnectionTimeout(HandshakeTimeout),
		grpc.ForceServerCodecV2(rawCodec{}),
		grpc.KeepaliveParams(keepalive.ServerParameters{Time: pingAfter, Timeout: pingTimeout}),
		grpc.KeepaliveEnforcementPolicy(keepalive.EnforcementPolicy{MinTime: minPingInterval, PermitWithoutStream: true}),
	)...)
	s := &registrar{Server: server, backend: b}
	gamesv1.RegisterRulesServiceServer(s, rulesService{Backend: b})
	gamesv1.RegisterMatchServiceServer(s, matchService{Backend: b})
	gamesv1.RegisterPlayerServiceServer(s, playerService{Backend: b})
	gamesv1.RegisterBlockServiceServer(s, blockService{Backend: b})
	gamesv1.RegisterRatingServiceServer(s, ratingService{Backend: b})
	gamesv1.RegisterAnalysisServiceServer(s, analysisService{Backend: b})
	gamesv1.RegisterPairingServiceServer(s, pairingService{Backend: b})
	gamesv1.RegisterNotificationServiceServer(s, notificationService{Backend: b})
	gamesv1.RegisterContestServiceServer(s, contestService{Backend: b})
	gamesv1.RegisterLearningServiceServer(s, learningService{Backend: b})
	gamesv1.RegisterServerServiceServer(s, serverService{Backend: b})
	healthpb.RegisterHealthServer(s, newHealth(b, server))
	reflection.Register(s)
	return s
}

// NewPrivateServer is NewServer for the data directory's own socket, where the
// directory's owner may also give the operator's commands.
func NewPrivateServer(b *Backend) *grpc.Server {
	s := newServer(b, nil)
	control.RegisterControlServiceServer(s, controlService{Backend: b})
	return s.Server
}
