package datadir

import (
	"bufio"
	"context"
	"fmt"
	"net"
	"time"
)

// Dial connects to a holder's socket, and waits until ctx's deadline for the
// holder to send its first byte, as a gRPC server does. The system accepts connections
// for a process that is suspended, so connecting alone proves nothing.
func Dial(ctx context.Context, socket string) (net.Conn, error) {
	conn, err := new(net.Dialer).DialContext(ctx, "unix", socket)
	if err != nil {
		return nil, err
	}
	stop := context.AfterFunc(ctx, func() { _ = conn.SetReadDeadline(time.Now()) })
	peeked := bufio.NewReaderSize(conn, 16)
	_, err = peeked.Peek(1)
	if !stop() {
		err = ctx.Err()
	}
	if err != nil {
		_ = conn.Close()
		return nil, err
	}
	return peekedConn{conn, peeked}, nil
}

type peekedConn struct {
	net.Conn
	reader *bufio.Reader
}

func (c peekedConn) Read(p []byte) (int, error) { return c.reader.Read(p) }

// Unresponsive returns the error for a holder that could not be reached.
func (e *HeldError) Unresponsive() error {
	return fmt.Errorf("%s holds %s and does not answer: if it is suspended, resume it; otherwise end it", e.holder(), e.Dir)
}
