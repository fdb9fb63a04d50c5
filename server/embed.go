package server

import (
	"context"
	"errors"
	"log/slog"
	"net"
	"net/http"
	"sync"
	"time"

	"github.com/gamesd/gamesd/server/internal/api/rpc"
	"github.com/gamesd/gamesd/server/internal/store/datadir"
)

const (
	// holderTimeout is longer than a process that holds the directory takes to start,
	// or to stop cleanly.
	holderTimeout       = 4 * time.Second
	holderRetryInterval = 10 * time.Millisecond
)

// An Embedded reaches the server of a data directory, and is that server whenever
// no other process is. So several programs can share a directory, and one takes
// over when another exits.
//
// An embedded server has no limits and never ends a match as idle. Only the
// directory's owner can connect to it.
type Embedded struct {
	config Config

	mu     sync.Mutex
	own    *Server
	closed bool
}

// Embed returns an Embedded for dataDir. Nothing happens before the first Dial.
// A nil logger discards the log.
func Embed(dataDir string, logger *slog.Logger) *Embedded {
	return &Embedded{config: Config{DataDir: dataDir, Logger: logger, Unlimited: true, keepIdle: true}}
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
			return new(net.Dialer).DialContext(ctx, "unix", socket)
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
func (e *Embedded) ownSocket() (socket string, err error) {
	e.mu.Lock()
	defer e.mu.Unlock()
	if e.closed {
		return "", errors.New("the embedded server has been closed")
	}
	if e.own == nil {
		if e.own, err = New(e.config); err != nil {
			return "", err
		}
	}
	return e.own.socket.Addr().String(), nil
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
