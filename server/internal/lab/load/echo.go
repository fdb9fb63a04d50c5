package main

import (
	"context"
	"strconv"

	"google.golang.org/grpc"
	"google.golang.org/protobuf/types/known/wrapperspb"
)

// serveEcho is bare grpc-go, answering each message with one.
func serveEcho(ctx context.Context, replySize int) error {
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
	return serve(ctx, s)
}

// padding returns a message of the given size, to within a byte.
func padding(size int) *wrapperspb.BytesValue { return wrapperspb.Bytes(make([]byte, max(0, size-2))) }

// startEcho returns count callers of a new echo server, each on its own connection,
// whose messages have the given sizes. They last as long as ctx.
func startEcho(ctx context.Context, count int, sizes traffic) (*process, []step, error) {
	p, err := startSelf(ctx, "-echo", strconv.Itoa(sizes.replySize()))
	if err != nil {
		return nil, nil, err
	}
	request := padding(sizes.requestSize())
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
