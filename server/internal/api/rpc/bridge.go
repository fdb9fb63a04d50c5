package rpc

import (
	"errors"

	"google.golang.org/grpc/mem"
	"google.golang.org/grpc/metadata"

	"github.com/gamesd/gamesd/server/internal/api/web"
)

// bridge returns a method for callers over HTTP. They pass through [Backend.serve] as others do.
func (b *Backend) bridge(m *method, implementation any) web.Method {
	return web.Method{
		Path: m.name, ClientStreams: m.ClientStreams, ServerStreams: m.ServerStreams,
		Serve: func(s *web.Stream) error { return b.serve(m, implementation, bridgedStream{s}) },
	}
}

// A bridgedStream is a call over HTTP, as a gRPC server with the rawCodec would present it.
type bridgedStream struct{ *web.Stream }

func (s bridgedStream) SendMsg(buffer any) error { return s.Send(buffer.(mem.Buffer)) }

func (s bridgedStream) RecvMsg(into any) (err error) {
	*into.(*rawMessage), err = s.Receive()
	return err
}

// The API's only metadata is an error's reason, which package web takes from the status.

func (bridgedStream) SetHeader(metadata.MD) error  { return errors.ErrUnsupported }
func (bridgedStream) SendHeader(metadata.MD) error { return errors.ErrUnsupported }
func (bridgedStream) SetTrailer(metadata.MD)       {}
