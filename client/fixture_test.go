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

// A host is a real server that can stop and start on one directory and address.
type host struct {
	t       *testing.T
	dir     string
	address string
	stop    func()
}

func newHost(t *testing.T, certificate *tls.Certificate) *host {
	t.Parallel()
	h := &host{t: t, dir: t.TempDir(), address: "127.0.0.1:0"}
	h.start(certificate)
	t.Cleanup(func() { h.stop() })
	return h
}

func (h *host) start(certificate *tls.Certificate) {
	config := server.Config{DataDir: h.dir}
	if certificate != nil {
		config.TLS = &tls.Config{Certificates: []tls.Certificate{*certificate}}
	}
	s := must(server.New(config))
	listener := must(net.Listen("tcp", h.address))
	h.address = listener.Addr().String()
	ctx, cancel := context.WithCancel(context.Background())
	served := make(chan error)
	go func() { served <- s.Serve(ctx, listener) }()
	h.stop = sync.OnceFunc(func() {
		cancel()
		if err := <-served; err != nil {
			h.t.Error(err)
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

// duel starts a match of Alak between two players and returns its id.
func duel(t *testing.T, first, second *client.Client) string {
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

// A relay stands between clients and a server, and fails as a network does.
type relay struct {
	address string
	deaf    atomic.Bool // the server's bytes are dropped
	down    atomic.Bool // new connections are dropped

	mu    sync.Mutex
	conns []net.Conn
}

func newRelay(t *testing.T, target string) *relay {
	listener := must(net.Listen("tcp", "127.0.0.1:0"))
	r := &relay{address: listener.Addr().String()}
	t.Cleanup(func() { listener.Close(); r.cut() })
	go func() {
		for {
			near, err := listener.Accept()
			if err != nil {
				return
			}
			go r.carry(near, target)
		}
	}()
	return r
}

func (r *relay) carry(near net.Conn, target string) {
	defer near.Close()
	far, err := net.Dial("tcp", target)
	if err != nil {
		return
	}
	defer far.Close()
	r.mu.Lock()
	r.conns = append(r.conns, near, far)
	r.mu.Unlock()
	if r.down.Load() {
		return
	}
	go func() {
		_, _ = io.Copy(far, near)
		far.Close()
	}()
	_, _ = io.Copy(unlessDeaf{near, r}, far)
}

type unlessDeaf struct {
	to    io.Writer
	relay *relay
}

func (w unlessDeaf) Write(p []byte) (int, error) {
	if w.relay.deaf.Load() {
		return len(p), nil
	}
	return w.to.Write(p)
}

func (r *relay) cut() {
	r.mu.Lock()
	defer r.mu.Unlock()
	for _, conn := range r.conns {
		conn.Close()
	}
	r.conns = nil
	r.deaf.Store(false)
}

// loseReply runs call, and cuts the connection once applied has returned, with
// nothing of the reply delivered.
func (r *relay) loseReply(call func() error, applied func()) error {
	r.deaf.Store(true)
	result := make(chan error)
	go func() { result <- call() }()
	applied()
	r.cut()
	return <-result
}
