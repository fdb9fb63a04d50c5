//go:build !unix

package web

import "net"

// peek returns a connection's first bytes, and a connection from which they can still be read.
func peek(conn net.Conn) (firstBytes, net.Conn, error) { return readAhead(conn) }
