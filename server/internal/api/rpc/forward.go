package rpc

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math"
	"net"
	"net/http"

	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/credentials/insecure"
	"google.golang.org/grpc/mem"
	"google.golang.org/grpc/metadata"
	"google.golang.org/grpc/status"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protoreflect"
	"google.golang.org/protobuf/reflect/protoregistry"
	"google.golang.org/protobuf/types/dynamicpb"

	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
	"github.com/gamesd/gamesd/server/internal/api/web"
)

// NewForwarder returns an HTTP handler of the API that passes each call to the gRPC server that
// dial reaches. It knows only the methods of games.v1, so no call can reach the operator's.
func NewForwarder(dial func(context.Context) (net.Conn, error)) http.Handler {
	var methods []web.Method
	protoregistry.GlobalFiles.RangeFilesByPackage("games.v1", func(file protoreflect.FileDescriptor) bool {
		for i := range file.Services().Len() {
			service := file.Services().Get(i)
			for j := range service.Methods().Len() {
				m := service.Methods().Get(j)
				f := forwarder{dial, fmt.Sprintf("/%s/%s", service.FullName(), m.Name()), m}
				methods = append(methods, web.Method{Path: f.path, ClientStreams: m.IsStreamingClient(), ServerStreams: m.IsStreamingServer(), Serve: f.serve})
			}
		}
		return true
	})
	return web.NewAPI(methods, maxRequest)
}

// A forwarder passes on the calls of one method. Each has a connection of its own, which is cheap
// on a local socket, and never leads to a server that has gone.
type forwarder struct {
	dial   func(context.Context) (net.Conn, error)
	path   string
	method protoreflect.MethodDescriptor
}

func (f forwarder) serve(s *web.Stream) error {
	if f.method.IsStreamingClient() {
		return status.Error(codes.Unimplemented, "an embedded server has two-way streams only in gRPC: in place of Play, use WatchMatch and Act")
	}
	ctx, req := s.Context(), dynamicpb.NewMessage(f.method.Input())
	wire, err := s.Receive()
	if err != nil {
		return err
	}
	if err := decodeRequest(wire, s.IsJSON(), req); err != nil {
		return refusedStatus(ctx, &gamesv1.Refused{Reason: gamesv1.ErrorReason_ERROR_REASON_INVALID_REQUEST, Code: int32(codes.InvalidArgument), Message: err.Error()}, nil)
	}
	socket, err := f.dial(ctx)
	if err != nil {
		return refusedStatus(ctx, &gamesv1.Refused{Reason: gamesv1.ErrorReason_ERROR_REASON_NOT_CONNECTED, Code: int32(codes.Unavailable), Message: err.Error()}, nil)
	}
	defer socket.Close()
	conn, err := grpc.NewClient("passthrough:///embedded",
		grpc.WithTransportCredentials(insecure.NewCredentials()),
		grpc.WithContextDialer(func(context.Context, string) (net.Conn, error) { return socket, nil }))
	if err != nil {
		return err
	}
	defer conn.Close()

	headers := metadata.MD{"authorization": metadata.ValueFromIncomingContext(ctx, "authorization")}
	replies, err := conn.NewStream(metadata.NewOutgoingContext(ctx, headers), &grpc.StreamDesc{ServerStreams: true}, f.path, grpc.MaxCallRecvMsgSize(math.MaxInt32))
	if err != nil {
		return err
	}
	if err := replies.SendMsg(req); err != nil {
		return err
	}
	return f.relay(replies, s)
}

func (f forwarder) relay(from grpc.ClientStream, to *web.Stream) error {
	marshal := proto.Marshal
	if to.IsJSON() {
		marshal = marshalJSON
	}
	for {
		reply := dynamicpb.NewMessage(f.method.Output())
		if err := from.RecvMsg(reply); errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
		wire, err := marshal(reply)
		if err != nil {
			return err
		}
		if err := to.Send(mem.SliceBuffer(wire)); err != nil {
			return err
		}
	}
}
