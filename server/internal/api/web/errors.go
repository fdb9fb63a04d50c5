package web

import (
	"context"
	"encoding/json"
	"net/http"
	"strings"

	"connectrpc.com/connect/v2"
	"connectrpc.com/connect/v2/connecthttp"
	"connectrpc.com/connect/v2/connectproto"
	"google.golang.org/genproto/googleapis/rpc/errdetails"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"
)

const reasonHeader = "Gamesd-Reason"

// connectError turns a handler's status into Connect's error, and puts its reason in the metadata.
func connectError(info *connect.CallInfo, err error) error {
	s := status.Convert(err)
	converted := connect.NewError(connect.Code(s.Code()), s.Message())
	metadata := info.ResponseTrailer()
	if info.Protocol == connect.ProtocolNameConnect && info.Spec.StreamType == connect.StreamTypeUnary {
		metadata = info.ResponseHeader() // as a trailer, it would have a prefix
	}
	for _, detail := range s.Details() {
		if reason, ok := detail.(*errdetails.ErrorInfo); ok {
			metadata.Set(reasonHeader, reason.GetReason())
			if packed, err := connectproto.NewErrorDetail(reason); err == nil {
				converted = converted.WithDetail(packed)
			}
		}
	}
	return converted
}

// transferStatus turns an error in sending or receiving into a gRPC status.
func transferStatus(ctx context.Context, err error) error {
	switch code := connect.CodeOf(err); {
	case err == nil:
		return nil
	case ctx.Err() != nil:
		return status.FromContextError(ctx.Err()).Err()
	case code == connect.CodeUnknown:
		return status.Error(codes.Canceled, "the connection has failed")
	default:
		return status.Error(codes.Code(code), strings.TrimPrefix(err.Error(), code.String()+": "))
	}
}

// refuse answers a request that is no call. It has the HTTP status that Connect prescribes, and a
// body for the person with curl, where Connect would send none.
func refuse(w http.ResponseWriter, httpStatus int, code connect.Code, message string) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(httpStatus)
	_ = json.NewEncoder(w).Encode(map[string]any{"code": code, "message": message}) // fails only if the caller has left
}

func refuseUnknownMethod(w http.ResponseWriter) {
	refuse(w, http.StatusNotFound, connect.CodeUnimplemented, "this server has no such method: a path is like /games.v1.RulesService/ListGames")
}

func refuseHTTPMethod(w http.ResponseWriter) {
	w.Header().Set("Allow", http.MethodPost)
	refuse(w, http.StatusMethodNotAllowed, connect.CodeUnimplemented, "a call is a POST: try curl --json '{}'")
}

func refuseContentType(w http.ResponseWriter, m Method) {
	message := "a call needs the header Content-Type: application/json, which curl --json sends"
	if m.ServerStreams {
		message = "this method is a stream, which needs a Connect, gRPC-Web or gRPC client: with plain JSON, follow a match by GetMatch and Act with wait_for_turn"
	}
	refuse(w, http.StatusUnsupportedMediaType, connect.CodeInvalidArgument, message)
}

func refuseTwoWayStream(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Connection", "close") // or net/http would wait for the end of the caller's stream
	err := connect.NewError(connect.CodeUnimplemented, "a two-way stream needs gRPC or HTTP/2: in place of Play, use WatchMatch and Act")
	_ = connecthttp.NewErrorWriter().Write(w, r, err) // fails only if the caller has left
}
