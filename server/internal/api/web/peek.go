package web

import (
	"io"
	"net"
)

// firstBytes are enough of a connection to tell its protocol.
type firstBytes [2]byte

// readAhead is peek for any connection, at the price of wrapping it.
func readAhead(conn net.Conn) (first firstBytes, _ net.Conn, err error) {
	_, err = io.ReadFull(conn, first[:])
	return first, &replayingConn{conn, first[:]}, err
}

type replayingConn struct {
	net.Conn
	unread []byte
}

func (c *replayingConn) Read(p []byte) (int, error) {
	if len(c.unread) == 0 {
		return c.Conn.Read(p)
	}
	n := copy(p, c.unread)
	c.unread = c.unread[n:]
	return n, nil
}
