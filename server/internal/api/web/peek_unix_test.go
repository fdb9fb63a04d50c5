//go:build unix

package web

import (
	"io"
	"net"
	"testing"

	"github.com/gamesd/gamesd/server/internal/lab/fixture"
)

// FuzzPeek also guards gRPC's fast path, which needs the very *net.TCPConn.
func FuzzPeek(f *testing.F) {
	for _, seed := range []string{"", "P", "PRI * HTTP/2.0", "POST / HTTP/1.1", "\x16\x03\x01"} {
		f.Add([]byte(seed))
	}
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		f.Fatal(err)
	}
	defer listener.Close()
	f.Fuzz(func(t *testing.T, sent []byte) {
		sent = sent[:min(len(sent), 1000)]
		client, err := net.Dial("tcp", listener.Addr().String())
		fixture.WantError(t, err, nil)
		_, err = client.Write(sent)
		fixture.WantError(t, err, nil)
		client.Close()
		socket, err := listener.Accept()
		fixture.WantError(t, err, nil)
		defer socket.Close()
		fixture.WantError(t, socket.(*net.TCPConn).SetLinger(0), nil) // or a long run would use up the ports

		first, conn, err := peek(socket)
		if len(sent) < len(first) {
			fixture.Want(t, "too little fails", err != nil, true)
			return
		}
		fixture.WantError(t, err, nil)
		fixture.Want(t, "the connection is the socket", conn == socket, true)
		fixture.Want(t, "the first bytes", first[:], sent[:len(first)])
		read, _ := io.ReadAll(conn)
		fixture.Want(t, "what is left to read", read, sent)
	})
}
