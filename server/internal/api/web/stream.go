package web

import (
	"context"
	"errors"
	"io"
	"net"
	"net/http"
	"net/netip"

	"connectrpc.com/connect/v2"
	"google.golang.org/grpc/mem"
	"google.golang.org/grpc/metadata"
	"google.golang.org/grpc/peer"

	"github.com/gamesd/gamesd/server/internal/api/access"
)

// A Stream is one call's messages, as bytes. One goroutine may send while another receives.
// Errors are gRPC statuses.
type Stream struct {
	ctx         context.Context
	exchange    *exchange
	messages    connect.ServerStream
	json, unary bool
	reply       mem.Buffer
	heartbeat   *heartbeat // nil unless the caller asked for one
}

// Context ends when the caller leaves. It has the peer and the incoming metadata, as gRPC's does.
func (s *Stream) Context() context.Context { return s.ctx }

// IsJSON reports whether the messages are JSON, and not binary protobuf.
func (s *Stream) IsJSON() bool { return s.json }

// Receive returns the caller's next message, or io.EOF after the last.
func (s *Stream) Receive() (message []byte, err error) {
	err = s.exchange.read(func() error { return s.messages.Receive(&message) })
	if errors.Is(err, io.EOF) {
		return nil, io.EOF
	}
	return message, transferStatus(s.ctx, err)
}

// Send frees the message once it is written or dropped. A unary call's reply is written after its
// handler has returned, so that a slow reader holds no place in a queue.
func (s *Stream) Send(message mem.Buffer) error {
	if s.unary {
		s.reply = message
		return nil
	}
	defer message.Free()
	return transferStatus(s.ctx, s.write(message))
}

func (s *Stream) write(message mem.Buffer) error {
	if s.heartbeat != nil {
		return s.heartbeat.send(message.ReadOnlyData())
	}
	return s.writeBytes(message.ReadOnlyData())
}

func (s *Stream) writeBytes(message []byte) error {
	return s.exchange.write(func() error { return s.messages.Send(message) })
}

// Interrupt makes a Receive or a Send that waits for the caller fail. Any goroutine may call it,
// at any time.
func (s *Stream) Interrupt() { s.exchange.interrupt() }

func withCaller(ctx context.Context, r *http.Request) context.Context {
	headers := metadata.MD{"authorization": r.Header.Values("Authorization"), access.ForwardedFor: r.Header.Values(access.ForwardedFor)}
	return peer.NewContext(metadata.NewIncomingContext(ctx, headers), &peer.Peer{Addr: peerAddress(r)})
}

// peerAddress returns nil for a peer that is not on TCP.
func peerAddress(r *http.Request) net.Addr {
	address, err := netip.ParseAddrPort(r.RemoteAddr)
	if err != nil {
		return nil
	}
	return net.TCPAddrFromAddrPort(address)
}
