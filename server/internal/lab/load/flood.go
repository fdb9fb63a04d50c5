package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"
	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/mem"
	"google.golang.org/grpc/status"
	"google.golang.org/protobuf/proto"
)

// backoff is about how long a heavy caller waits after a refusal.
const backoff = 250 * time.Millisecond

// A flood is calls of one method that are all made at once, with no token, and each
// repeated as soon as it ends.
type flood struct {
	method   string
	requests [][]byte // encoded beforehand, so that the load process has time for its bystanders

	answered atomic.Int64
	refused  errorCounts
}

func (f *flood) add(request proto.Message, count int) error {
	data, err := proto.Marshal(request)
	for range count {
		f.requests = append(f.requests, data)
	}
	return err
}

// run makes the calls on one connection, and cancels them after d.
func (f *flood) run(ctx context.Context, addr string, d time.Duration) error {
	// Not a deadline, which the server would be told of.
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	defer time.AfterFunc(d, cancel).Stop()
	conn, err := dial(ctx, addr)
	if err != nil {
		return err
	}
	g, ctx := errgroup.WithContext(ctx)
	for _, request := range f.requests {
		g.Go(func() error { return f.repeat(ctx, conn, request) })
	}
	return g.Wait()
}

func (f *flood) repeat(ctx context.Context, conn *grpc.ClientConn, request []byte) error {
	for {
		switch err := f.call(ctx, conn, request); {
		case ctx.Err() != nil:
			return nil
		case err == nil:
			f.answered.Add(1)
		case isRefusal(err):
			f.refused.add(err)
			time.Sleep(backoff/2 + rand.N(backoff))
		default:
			return fmt.Errorf("%s: %w", f.method, err)
		}
	}
}

// call serves for a unary method too, which on the wire is a stream of one reply.
func (f *flood) call(ctx context.Context, conn *grpc.ClientConn, request []byte) error {
	stream, err := conn.NewStream(ctx, &grpc.StreamDesc{ServerStreams: true}, f.method, grpc.ForceCodecV2(rawCodec{}))
	if err == nil {
		err = stream.SendMsg(request)
	}
	for err == nil {
		err = stream.RecvMsg(nil)
	}
	if errors.Is(err, io.EOF) {
		return nil
	}
	return err
}

// isRefusal reports whether the server has refused a call for a limit, or closed its connection.
func isRefusal(err error) bool {
	return status.Code(err) == codes.ResourceExhausted || status.Code(err) == codes.Unavailable
}

// rawCodec sends bytes without copying them, and drops replies without decoding them.
type rawCodec struct{}

func (rawCodec) Name() string                         { return "proto" }
func (rawCodec) Unmarshal(mem.BufferSlice, any) error { return nil }

func (rawCodec) Marshal(request any) (mem.BufferSlice, error) {
	return mem.BufferSlice{mem.SliceBuffer(request.([]byte))}, nil
}
