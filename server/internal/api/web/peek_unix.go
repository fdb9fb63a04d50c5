//go:build unix

package web

import (
	"cmp"
	"errors"
	"io"
	"net"
	"syscall"
)

// peek returns a connection's first bytes, and a connection from which they can still be read.
// A *net.TCPConn stays one, since gRPC is quicker and smaller on that.
func peek(conn net.Conn) (first firstBytes, _ net.Conn, err error) {
	tcp, ok := conn.(*net.TCPConn)
	if !ok {
		return readAhead(conn)
	}
	socket, err := tcp.SyscallConn()
	if err != nil {
		return first, nil, err
	}
	var n int
	waitErr := socket.Read(func(fd uintptr) (done bool) {
		n, _, err = syscall.Recvfrom(int(fd), first[:], syscall.MSG_PEEK) // it does not block, so no signal interrupts it
		return !errors.Is(err, syscall.EAGAIN)
	})
	switch err = cmp.Or(waitErr, err); {
	case err != nil:
		return first, nil, err
	case n == 0:
		return first, nil, io.EOF
	case n < len(first):
		return readAhead(conn)
	}
	return first, conn, nil
}
