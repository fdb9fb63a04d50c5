//go:build cluster && linux

package clustertest

import (
	"bytes"
	"net"
	"sync"
	"testing"
	"time"
)

// A proxy stands between one server and PostgreSQL, and brings about the network's faults.
type proxy struct {
	t    *testing.T
	addr string

	mu    sync.Mutex
	delay time.Duration
	down  bool                // nothing passes, and no connection is closed
	fault func(*link, []byte) // if not nil, it forwards the next append
	done  chan struct{}       // closed once that has been called
}

// A link is one connection through a proxy.
type link struct{ server, database net.Conn }

func (l *link) close() { l.server.Close(); l.database.Close() }

func startProxy(t *testing.T, target string) *proxy {
	listener := must(net.Listen("tcp", "127.0.0.1:0"))
	t.Cleanup(func() { listener.Close() })
	p := &proxy{t: t, addr: listener.Addr().String()}
	go func() {
		for {
			server, err := listener.Accept()
			if err != nil {
				return
			}
			if database, err := net.Dial("tcp", target); err != nil {
				server.Close()
			} else {
				go p.forward(&link{server, database})
			}
		}
	}()
	return p
}

func (p *proxy) forward(l *link) {
	defer l.close()
	go func() {
		p.copy(l.database, func(reply []byte) { _, _ = l.server.Write(reply) })
		l.close()
	}()
	p.copy(l.server, func(request []byte) {
		if !p.injectFault(l, request) {
			_, _ = l.database.Write(request)
		}
	})
}

func (p *proxy) copy(from net.Conn, write func([]byte)) {
	for buffer := make([]byte, 1<<16); ; {
		n, err := from.Read(buffer)
		if err != nil {
			return
		}
		p.mu.Lock()
		delay, down := p.delay, p.down
		p.mu.Unlock()
		if time.Sleep(delay); !down {
			write(buffer[:n])
		}
	}
}

func (p *proxy) set(change func()) {
	p.mu.Lock()
	defer p.mu.Unlock()
	change()
}

// syncMessage ends a transaction in PostgreSQL's protocol.
const syncMessage = "S\x00\x00\x00\x04"

// isAppend knows an append by its two statements, which pgx has prepared, and a match's key.
func isAppend(request []byte) bool {
	return bytes.Count(request, []byte("stmtcache_")) == 2 && bytes.Contains(request, []byte("match/")) && bytes.HasSuffix(request, []byte(syncMessage))
}

func (p *proxy) injectFault(l *link, request []byte) bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.fault == nil || !isAppend(request) {
		return false
	}
	p.fault(l, request)
	p.fault = nil
	close(p.done)
	return true
}

// atNextAppend returns once fault has been called, to forward an append as it sees fit.
func (p *proxy) atNextAppend(fault func(*link, []byte)) {
	done := make(chan struct{})
	p.set(func() { p.fault, p.done = fault, done })
	select {
	case <-done:
	case <-time.After(waitLimit):
		p.t.Fatal("no append came, or isAppend no longer knows one")
	}
}

// withoutCommit forwards all of an append but its end, so that the database is left holding the lock.
func withoutCommit(l *link, request []byte) {
	_, _ = l.database.Write(request[:len(request)-len(syncMessage)])
}
