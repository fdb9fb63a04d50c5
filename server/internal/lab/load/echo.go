package main

import (
	"context"
	"fmt"
	"net"
	"os"
	"strconv"

	"google.golang.org/grpc"
	"google.golang.org/protobuf/types/known/wrapperspb"
)

// serveEcho is bare grpc-go, answering each message with one.
func serveEcho(ctx context.Context, replySize int) error {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return err
	}
	reply := padding(replySize)
	s := grpc.NewServer(grpc.StaticStreamWindowSize(window), grpc.StaticConnWindowSize(window), grpc.UnknownServiceHandler(func(_ any, stream grpc.ServerStream) error {
		for {
			if err := stream.RecvMsg(new(wrapperspb.BytesValue)); err != nil {
				return err
			}
			if err := stream.SendMsg(reply); err != nil {
				return err
			}
		}
	}))
	context.AfterFunc(ctx, s.Stop)
	fmt.Fprintf(os.Stderr, "listening addr=%s\n", listener.Addr())
	return s.Serve(listener)
}

// padding returns a message of the given size, to within a byte.
func padding(size int) *wrapperspb.BytesValue { return wrapperspb.Bytes(make([]byte, max(0, size-2))) }

// startEcho returns count callers of a new echo server, each on its own connection,
// whose messages have the given sizes. They last as long as ctx.
func startEcho(ctx context.Context, count int, sizes traffic) (*process, []step, error) {
	self, err := os.Executable()
	if err != nil {
		return nil, nil, err
	}
	p, err := start(ctx, self, "-echo", strconv.Itoa(sizes.received/sizes.moves))
	if err != nil {
		return nil, nil, err
	}
	request := padding(sizes.sent / sizes.moves)
	steps, err := parallel(count, func(int) (step, error) {
		conn, err := dial(ctx, p.addr)
		if err != nil {
			return nil, err
		}
		stream, err := conn.NewStream(ctx, &grpc.StreamDesc{ClientStreams: true, ServerStreams: true}, "/echo/Echo")
		return func() error {
			if err := stream.SendMsg(request); err != nil {
				return err
			}
			return stream.RecvMsg(new(wrapperspb.BytesValue))
		}, err
	})
	if err != nil {
		p.stop()
	}
	return p, steps, err
}
