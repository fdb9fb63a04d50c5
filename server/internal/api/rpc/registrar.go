package rpc

import (
	"google.golang.org/grpc"
	healthpb "google.golang.org/grpc/health/grpc_health_v1"

	"github.com/gamesd/gamesd/server/internal/api/web"
)

// A registrar registers services so that each of their calls passes through [Backend.serve].
// It takes the place of interceptors, which see a unary call only after gRPC has received and
// decoded its request: too late to bound the cost of that.
type registrar struct {
	*grpc.Server
	backend *Backend
	bridged []web.Method // the same methods, for callers over HTTP
}

func (r *registrar) RegisterService(service *grpc.ServiceDesc, implementation any) {
	wrapped := *service
	wrapped.Methods, wrapped.Streams = nil, nil
	add := func(desc grpc.StreamDesc) {
		m := &method{name: "/" + service.ServiceName + "/" + desc.StreamName, StreamDesc: desc}
		m.cost, m.ofHealth = costs[m.name], service == &healthpb.Health_ServiceDesc
		desc.Handler = func(implementation any, stream grpc.ServerStream) error {
			return r.backend.serve(m, implementation, stream)
		}
		wrapped.Streams = append(wrapped.Streams, desc)
		r.bridged = append(r.bridged, r.backend.bridge(m, implementation))
	}
	for _, desc := range service.Methods {
		add(grpc.StreamDesc{StreamName: desc.MethodName, Handler: unaryHandler(desc.Handler)})
	}
	for _, desc := range service.Streams {
		add(desc)
	}
	r.Server.RegisterService(&wrapped, implementation)
}

// A method is an RPC, with its full name and its own handler.
type method struct {
	name     string
	cost     cost
	ofHealth bool // it is answered whether the log can be read or not
	grpc.StreamDesc
}

func unaryHandler(handle grpc.MethodHandler) grpc.StreamHandler {
	return func(implementation any, stream grpc.ServerStream) error {
		reply, err := handle(implementation, stream.Context(), stream.RecvMsg, nil)
		if err != nil {
			return err
		}
		return stream.SendMsg(reply)
	}
}
