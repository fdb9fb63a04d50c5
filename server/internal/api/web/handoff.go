package web

import (
	"net"
	"net/http"
	"sync"
)

// A handoff is a listener of connections that another listener has accepted.
type handoff struct {
	next   chan net.Conn
	closed chan struct{}
	close  func()
	open   sync.Map // from each net.Conn to a channel that is closed with it
}

func newHandoff() *handoff {
	h := &handoff{next: make(chan net.Conn), closed: make(chan struct{})}
	h.close = sync.OnceFunc(func() { close(h.closed) })
	return h
}

// give returns when net/http is done with the connection.
func (h *handoff) give(conn net.Conn) {
	done := make(chan struct{})
	h.open.Store(conn, done)
	defer h.open.Delete(conn)
	select {
	case h.next <- conn:
		<-done
	case <-h.closed:
		_ = conn.Close()
	}
}

func (h *handoff) stateChanged(conn net.Conn, state http.ConnState) {
	if state != http.StateClosed && state != http.StateHijacked {
		return
	}
	if done, ok := h.open.LoadAndDelete(conn); ok {
		close(done.(chan struct{}))
	}
}

func (h *handoff) Accept() (net.Conn, error) {
	select {
	case conn := <-h.next:
		return conn, nil
	case <-h.closed:
		return nil, net.ErrClosed
	}
}

func (h *handoff) Close() error {
	h.close()
	return nil
}

func (*handoff) Addr() net.Addr { return &net.TCPAddr{} }
