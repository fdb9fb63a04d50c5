package server

import (
	"context"
	"errors"
	"log/slog"
	"net"
	"net/http"
	"sync"
	"time"

	"google.golang.org/grpc/test/bufconn"

	"github.com/gamesd/gamesd/server/internal/api/rpc"
	"github.com/gamesd/gamesd/server/internal/store/datadir"
)

const (
	// holderTimeout is longer than a process that holds the directory takes to start,
	// or to stop cleanly.
	holderTimeout       = 4 * time.Second
	holderRetryInterval = 10 * time.Millisecond

	pipeSize = 64 << 10
)

// An Embedded reaches the server of a data directory, and is that server whenever
// no other process is. So several programs can share a directory, and one takes
// over when another exits.
//
// An embedded server has no limits and never ends a match as idle. It runs whenever its
// user likes, so clocks go on between its runs. Only the directory's owner can connect to it.
type Embedded struct {
	config Config

	mu     sync.Mutex
	own    *Server
	closed bool
}

// Embed returns an Embedded for dataDir. Nothing happens before the first Dial.
// A nil logger discards the log.
func Embed(dataDir string, logger *slog.Logger) *Embedded {
	return &Embedded{config: Config{DataDir: dataDir, Logger: logger, Unlimited: true, embedded: true}}
}

// EmbedForOperator is Embed for an operator's command on the directory of a server that may be
// down. The clocks stay as that server left them, and its outage goes on.
func EmbedForOperator(dataDir string, logger *slog.Logger) *Embedded {
	return &Embedded{config: Config{DataDir: dataDir, Logger: logger, Unlimited: true, embedded: true, observer: true}}
}

// EmbedStore is Embed for the store in a PostgreSQL database, given as in [Config.Store]. Its server is
// always this process's own. That leaves the machines, clocks and contests to the servers from [New].
func EmbedStore(url string, logger *slog.Logger) *Embedded {
	return &Embedded{config: Config{Store: url, Logger: logger, Unlimited: true, embedded: true, observer: true}}
}

// Dial returns a connection for plaintext gRPC. It takes the directory and starts
// a server, or else connects to the process that holds it. Its errors are
// sentences for a person.
func (e *Embedded) Dial(ctx context.Context) (net.Conn, error) {
	waiting, cancel := context.WithTimeout(ctx, holderTimeout)
	defer cancel()
	for {
		socket, err := e.ownSocket()
		if err == nil {
			return dialOwn(ctx, socket)
		}
		held, ok := errors.AsType[*datadir.HeldError](err)
		if !ok {
			return nil, err
		}
		if conn, err := datadir.Dial(waiting, held.Socket); err == nil {
			return conn, nil
		}
		select {
		case <-time.After(holderRetryInterval):
		case <-waiting.Done():
			return nil, held.Unresponsive()
		}
	}
}

// APIHandler serves the API as Connect, gRPC-Web and JSON, at the paths that begin with
// /games.v1. Each call goes through Dial. The stream Play and the operator's commands are left out.
//
// Whoever reaches the handler can register and play with no limits, so the caller must keep
// strangers away from it.
func (e *Embedded) APIHandler() http.Handler { return rpc.NewForwarder(e.Dial) }

// ownSocket returns the socket of this process's own server, starting it if it can.
func (e *Embedded) ownSocket() (socket net.Listener, err error) {
	e.mu.Lock()
	defer e.mu.Unlock()
	if e.closed {
		return nil, errors.New("the embedded server has been closed")
	}
	if e.own == nil {
		if e.config.Store != "" {
			e.config.private = bufconn.Listen(pipeSize)
		}
		if e.own, err = New(e.config); err != nil {
			return nil, err
		}
	}
	return e.own.storage.socket, nil
}

func dialOwn(ctx context.Context, socket net.Listener) (net.Conn, error) {
	if pipe, inMemory := socket.(*bufconn.Listener); inMemory {
		return pipe.DialContext(ctx)
	}
	return new(net.Dialer).DialContext(ctx, "unix", socket.Addr().String())
}

// Close stops the server if this process runs it, as [Server.Close] does.
func (e *Embedded) Close() error {
	e.mu.Lock()
	defer e.mu.Unlock()
	e.closed = true
	if e.own == nil {
		return nil
	}
	return e.own.Close()
}
