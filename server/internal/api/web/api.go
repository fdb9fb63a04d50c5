// Package web is the server's HTTP side. It shares the one port with gRPC's own transport,
// and carries calls that come as Connect, gRPC-Web or plain JSON. It sees their messages only as
// bytes: tokens, limits and decoding are left to the handlers, which native calls pass through too.
package web

import (
	"compress/gzip"
	"context"
	"mime"
	"net/http"
	"strings"

	"connectrpc.com/connect/v2"
	"connectrpc.com/connect/v2/connectgzip"
	"connectrpc.com/connect/v2/connecthttp"
)

// minCompressedBytes leaves out the replies to moves, which fit a few packets, and those that
// hold a token.
const minCompressedBytes = 4 << 10

// A Method is an RPC.
type Method struct {
	Path                         string // such as /games.v1.MatchService/Act
	ClientStreams, ServerStreams bool
	// Serve answers one call. Its error is a gRPC status.
	Serve func(*Stream) error
}

func (m Method) streamType() (t connect.StreamType) {
	if m.ClientStreams {
		t |= connect.StreamTypeClient
	}
	if m.ServerStreams {
		t |= connect.StreamTypeServer
	}
	return t
}

type api struct {
	methods  map[string]Method
	handlers *http.ServeMux
}

// NewAPI returns a handler of the given methods and no others. A request may have maxRequest
// bytes, once it is unpacked.
//
// It sends no CORS headers, and takes none of the content types that a page may send to another
// origin without asking. So other sites cannot call it.
func NewAPI(methods []Method, maxRequest int) http.Handler {
	a, server := api{map[string]Method{}, http.NewServeMux()}, connect.NewServer()
	for _, m := range methods {
		a.methods[m.Path] = m
		server.Register(connect.Method{Spec: connect.Spec{Procedure: m.Path, StreamType: m.streamType()}, Handler: m.serve})
	}
	connecthttp.Mount(a.handlers, server,
		connecthttp.WithCodecs(rawCodec(connect.CodecNameProto), rawCodec(connect.CodecNameJSON), rawCodec(jsonWithCharset)),
		connecthttp.WithReadMaxBytes(maxRequest),
		connecthttp.WithCompressors(connectgzip.New(connectgzip.WithLevel(gzip.BestSpeed))),
		connecthttp.WithCompressMinBytes(minCompressedBytes),
	)
	return a
}

// isAPIPath reports whether a path is for the API, or for gRPC's health and reflection services.
func isAPIPath(path string) bool {
	return strings.HasPrefix(path, "/games.v1.") || strings.HasPrefix(path, "/grpc.")
}

type exchangeKey struct{}

func (a api) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("X-Content-Type-Options", "nosniff")
	switch m, known := a.methods[r.URL.Path]; {
	case !known:
		refuseUnknownMethod(w)
	case r.Method != http.MethodPost:
		refuseHTTPMethod(w)
	case m.ClientStreams && r.ProtoMajor < 2:
		refuseTwoWayStream(w, r)
	case !m.takes(r.Header.Get("Content-Type")):
		refuseContentType(w, m)
	default:
		e := newExchange(w, r)
		defer e.finish()
		a.handlers.ServeHTTP(w, r.WithContext(context.WithValue(r.Context(), exchangeKey{}, e)))
	}
}

// takes reports whether a content type is of a protocol that can carry the method.
func (m Method) takes(contentType string) bool {
	mediaType, params, _ := mime.ParseMediaType(strings.ToLower(contentType)) // a malformed one matches no case
	protocol, codec, _ := strings.Cut(mime.FormatMediaType(mediaType, params), "+")
	knownCodec := codec == connect.CodecNameProto || codec == connect.CodecNameJSON || codec == jsonWithCharset
	switch protocol {
	case "application/json", "application/" + jsonWithCharset, "application/proto":
		return codec == "" && m.streamType() == connect.StreamTypeUnary
	case "application/connect":
		return knownCodec && m.streamType() != connect.StreamTypeUnary
	case "application/grpc", "application/grpc-web":
		return codec == "" || knownCodec
	}
	return false
}

func (m Method) serve(ctx context.Context, spec connect.Spec, messages connect.ServerStream) error {
	info, _ := connect.CallInfoForServerContext(ctx)
	e := ctx.Value(exchangeKey{}).(*exchange)
	s := &Stream{
		ctx: withCaller(ctx, e.request), exchange: e, messages: messages,
		json: info.Codec != connect.CodecNameProto, unary: spec.StreamType == connect.StreamTypeUnary,
	}
	err := m.serveWithHeartbeats(s)
	e.endCall()
	if s.reply != nil {
		defer s.reply.Free()
	}
	if err != nil {
		return connectError(info, err)
	}
	if s.reply != nil {
		return s.write(s.reply)
	}
	return nil
}
