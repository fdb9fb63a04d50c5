package server

import (
	"context"
	"net"
	"time"

	"github.com/gamesd/gamesd/server/internal/api/rpc"
)

// A cuttingListener closes the connections that may still be in their handshake
// when cut ends. gRPC's own Stop waits for those, so one silent peer would hold it
// up. The connections are not wrapped, since gRPC is quicker on the system's own.
type cuttingListener struct {
	net.Listener
	cut context.Context
}

func (l cuttingListener) Accept() (net.Conn, error) {
	conn, err := l.Listener.Accept()
	if err == nil {
		forget := context.AfterFunc(l.cut, func() { _ = conn.Close() })
		time.AfterFunc(rpc.HandshakeTimeout, func() { forget() })
	}
	return conn, err
}
