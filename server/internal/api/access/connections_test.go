package access

import (
	"net"
	"testing"
	"time"

	"github.com/gamesd/gamesd/server/internal/lab/fixture"
)

// A relabelledConn is a real socket that claims to come from another address.
type relabelledConn struct {
	*net.TCPConn
	from net.Addr
}

func (c relabelledConn) RemoteAddr() net.Addr { return c.from }

// A queueListener accepts the connection that it has been given, and then fails.
type queueListener struct {
	net.Listener
	next net.Conn
}

func (l *queueListener) Accept() (conn net.Conn, err error) {
	if conn, l.next = l.next, nil; conn == nil {
		return nil, net.ErrClosed
	}
	return conn, nil
}

func TestConnectionsAreLimitedInAllAndByAddress(t *testing.T) {
	fixture.OnFakeTime(t, func(t *testing.T) {
		loopback, err := net.Listen("tcp", "127.0.0.1:0")
		fixture.WantError(t, err, nil)
		defer loopback.Close()
		queue := &queueListener{}
		limited := LimitConnections(queue, 3, 2, nil, fixture.Quiet)
		connect := func(from net.Addr, wanted bool) net.Conn {
			t.Helper()
			time.Sleep(time.Second)
			conn, err := net.Dial("tcp", loopback.Addr().String())
			fixture.WantError(t, err, nil)
			t.Cleanup(func() { conn.Close() })
			queue.next = relabelledConn{conn.(*net.TCPConn), from}
			_, err = limited.Accept()
			fixture.Want(t, "accepted, and open", []bool{err == nil, conn.SetDeadline(time.Time{}) == nil}, []bool{wanted, wanted})
			return conn
		}
		first, second := connect(home, true), connect(home, true)
		connect(home, false)
		connect(work, true)
		connect(work, false)
		first.Close()
		connect(home, true)
		second.Close()
		connect(work, true)
		connect(home, false)
	})
}
