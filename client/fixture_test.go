package client_test

import (
	"context"
	"crypto/tls"
	"io"
	"net"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/gamesd/gamesd/client"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
	"github.com/gamesd/gamesd/server"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// A testServer is a real server that can stop and start on one directory and address.
type testServer struct {
	t       *testing.T
	dir     string
	address string
	limits  server.Limits
	stop    func()
}

func newTestServer(t *testing.T, certificate *tls.Certificate) *testServer {
	t.Parallel()
	srv := &testServer{t: t, dir: t.TempDir(), address: "127.0.0.1:0"}
	srv.start(certificate)
	t.Cleanup(func() { srv.stop() })
	return srv
}

func (srv *testServer) start(certificate *tls.Certificate) {
	config := server.Config{DataDir: srv.dir, Limits: srv.limits}
	if certificate != nil {
		config.TLS = &tls.Config{Certificates: []tls.Certificate{*certificate}}
	}
	s := must(server.New(config))
	listener := must(net.Listen("tcp", srv.address))
	srv.address = listener.Addr().String()
	ctx, cancel := context.WithCancel(context.Background())
	served := make(chan error)
	go func() { served <- s.Serve(ctx, listener) }()
	srv.stop = sync.OnceFunc(func() {
		cancel()
		if err := <-served; err != nil {
			srv.t.Error(err)
		}
	})
}

// player returns a client of address that has registered name.
func player(t *testing.T, address, name string, options ...client.Option) *client.Client {
	c := must(client.Dial(t.Context(), address, options...))
	t.Cleanup(func() { c.Close() })
	must(c.Register(t.Context(), name, "the-token-of-player-"+name, ""))
	return c
}

// startMatch starts a match of Alak between two players and returns its id.
func startMatch(t *testing.T, first, second *client.Client) string {
	id := must(first.Matches.CreateMatch(t.Context(), &gamesv1.CreateMatchRequest{Game: "alak", Opponent: "anyone"})).GetMatch().GetId()
	must(second.Matches.JoinMatch(t.Context(), &gamesv1.JoinMatchRequest{MatchId: id}))
	return id
}

func play(t *testing.T, c *client.Client, id string) *client.Session {
	session := must(c.Play(t.Context(), &gamesv1.Attach{MatchId: id, IncludeLegalMoves: true}))
	t.Cleanup(session.Close)
	return session
}

func move(notation string) *gamesv1.Action {
	return &gamesv1.Action{Kind: &gamesv1.Action_Move{Move: &gamesv1.Move{Notation: notation}}}
}

// A flakyProxy forwards TCP connections to a server, and injects network
// failures.
type flakyProxy struct {
	address     string
	dropReplies atomic.Bool // the server's bytes are dropped
	down        atomic.Bool // new connections are dropped

	mu    sync.Mutex
	conns []net.Conn
}

func newFlakyProxy(t *testing.T, target string) *flakyProxy {
	listener := must(net.Listen("tcp", "127.0.0.1:0"))
	r := &flakyProxy{address: listener.Addr().String()}
	t.Cleanup(func() { listener.Close(); r.disconnect() })
	go func() {
		for {
			downstream, err := listener.Accept()
			if err != nil {
				return
			}
			go r.forward(downstream, target)
		}
	}()
	return r
}

func (r *flakyProxy) forward(downstream net.Conn, target string) {
	defer downstream.Close()
	upstream, err := net.Dial("tcp", target)
	if err != nil {
		return
	}
	defer upstream.Close()
	r.mu.Lock()
	r.conns = append(r.conns, downstream, upstream)
	r.mu.Unlock()
	if r.down.Load() {
		return
	}
	go func() {
		_, _ = io.Copy(upstream, downstream)
		upstream.Close()
	}()
	_, _ = io.Copy(replyWriter{downstream, r}, upstream)
}

// A replyWriter discards what is written while its proxy drops replies.
type replyWriter struct {
	to    io.Writer
	proxy *flakyProxy
}

func (w replyWriter) Write(p []byte) (int, error) {
	if w.proxy.dropReplies.Load() {
		return len(p), nil
	}
	return w.to.Write(p)
}

func (r *flakyProxy) disconnect() {
	r.mu.Lock()
	defer r.mu.Unlock()
	for _, conn := range r.conns {
		conn.Close()
	}
	r.conns = nil
	r.dropReplies.Store(false)
}

// loseReply runs call, and cuts the connection once applied has returned, with
// nothing of the reply delivered.
func (r *flakyProxy) loseReply(call func() error, applied func()) error {
	r.dropReplies.Store(true)
	result := make(chan error)
	go func() { result <- call() }()
	applied()
	r.disconnect()
	return <-result
}
