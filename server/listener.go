package server

import (
	"context"
	"net"
	"time"

	"github.com/gamesd/gamesd/server/internal/api/rpc"
)

// A closingListener closes the connections that may still be in their handshake
// when its deadline context ends. gRPC's own Stop waits for those, so one silent
// peer would delay it. The connections are not wrapped, since gRPC is quicker on a
// plain *net.TCPConn.
type closingListener struct {
	net.Listener
	deadline context.Context
}

func (l closingListener) Accept() (net.Conn, error) {
	conn, err := l.Listener.Accept()
	if err == nil {
		forget := context.AfterFunc(l.deadline, func() { _ = conn.Close() })
		time.AfterFunc(rpc.HandshakeTimeout, func() { forget() })
	}
	return conn, err
}
