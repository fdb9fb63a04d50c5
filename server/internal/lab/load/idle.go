package main

import (
	"context"
	"errors"
	"io"
	"net"
	"sync/atomic"
	"syscall"
)

// clientPreface opens an HTTP/2 connection: the greeting, and an empty SETTINGS frame.
const clientPreface = "PRI * HTTP/2.0\r\n\r\nSM\r\n\r\n" + "\x00\x00\x00\x04\x00\x00\x00\x00\x00"

// idleConnections make no calls, and do not connect again as gRPC's would. Those that are
// neither kept nor closed are waiting for the server to accept them.
type idleConnections struct{ kept, closed atomic.Int64 }

// open adds a connection that lasts as long as ctx. It comes from another loopback address
// than the players', which only Linux has by default.
func (c *idleConnections) open(ctx context.Context, addr string) error {
	dialer := net.Dialer{LocalAddr: &net.TCPAddr{IP: net.IPv4(127, 0, 0, 2)}}
	conn, err := dialer.DialContext(ctx, "tcp", addr)
	if errors.Is(err, syscall.ECONNRESET) {
		c.closed.Add(1)
		return nil
	} else if err != nil {
		return err
	}
	context.AfterFunc(ctx, func() { _ = conn.Close() })
	go func() {
		defer c.closed.Add(1)
		_, _ = io.WriteString(conn, clientPreface) // if it fails, so does the read
		if _, err := conn.Read(make([]byte, 1)); err == nil {
			c.kept.Add(1)
			defer c.kept.Add(-1)
			_, _ = io.Copy(io.Discard, conn)
		}
	}()
	return nil
}
