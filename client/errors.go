package client

import (
	"context"
	"errors"
	"fmt"
	"regexp"
	"strings"

	"google.golang.org/genproto/googleapis/rpc/errdetails"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"

	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

const (
	errorDomain  = "gamesd"
	reasonPrefix = "ERROR_REASON_"
)

var errClosed = status.Error(codes.Canceled, "the connection or the session is closed")

// Reason returns why the server refused a call or an action. It is UNSPECIFIED
// for nil, for an error that is not the server's, and for a reason newer than
// this package. The sentence for a person is status.Convert(err).Message().
func Reason(err error) gamesv1.ErrorReason {
	for _, detail := range status.Convert(err).Details() {
		if info, ok := detail.(*errdetails.ErrorInfo); ok && info.GetDomain() == errorDomain {
			return gamesv1.ErrorReason(gamesv1.ErrorReason_value[reasonPrefix+info.GetReason()])
		}
	}
	if status.Code(err) == codes.ResourceExhausted {
		// gRPC refuses a request that is too large before the server can give a reason.
		return gamesv1.ErrorReason_ERROR_REASON_LIMIT_EXCEEDED
	}
	return gamesv1.ErrorReason_ERROR_REASON_UNSPECIFIED
}

// refusalError returns the error with which the RPC Act would have failed.
func refusalError(refused *gamesv1.Refused) error {
	info := &errdetails.ErrorInfo{Domain: errorDomain, Reason: strings.TrimPrefix(refused.GetReason().String(), reasonPrefix)}
	detailed, err := status.New(codes.Code(refused.GetCode()), refused.GetMessage()).WithDetails(info)
	if err != nil {
		return status.Error(codes.Unknown, refused.GetMessage())
	}
	return detailed.Err()
}

// A connectionError says why there is no connection. Its text is a plain
// sentence, and its gRPC code UNAVAILABLE.
type connectionError struct {
	err       error
	permanent bool // calls fail at once instead of waiting for a reconnect
}

func (e *connectionError) Error() string { return e.err.Error() }
func (e *connectionError) Unwrap() error { return e.err }
func (e *connectionError) GRPCStatus() *status.Status {
	return status.New(codes.Unavailable, e.Error())
}

func unavailablef(format string, args ...any) *connectionError {
	return &connectionError{err: fmt.Errorf(format, args...)}
}

// cutShort matches what gRPC says of a call that a proxy has reset, or has ended with no status.
var cutShort = regexp.MustCompile(`RST_STREAM|without sending trailers|unexpected EOF`)

// resetAsUnavailable turns a proxy's reset of a call into the UNAVAILABLE that a
// broken connection gives. A proxy resets a call that is idle or whose server has
// died, and gRPC reports that as INTERNAL. gamesd's own INTERNAL has a reason.
func resetAsUnavailable(err error) error {
	s := status.Convert(err)
	if s.Code() != codes.Internal || Reason(err) != gamesv1.ErrorReason_ERROR_REASON_UNSPECIFIED || !cutShort.MatchString(s.Message()) {
		return err
	}
	return status.Errorf(codes.Unavailable, "a proxy cut the call short (%s): try again when the server is back", s.Message())
}

// isInterrupted tells whether the network or a server's shutdown cut a call short, so that
// a retry may work. After a connectionError the call has waited long enough.
func isInterrupted(err error) bool {
	_, noConnection := errors.AsType[*connectionError](err)
	return status.Code(err) == codes.Unavailable && !noConnection && !isStoreFailure(err)
}

// isStoreFailure tells whether err is the UNAVAILABLE that lasts until an operator acts.
func isStoreFailure(err error) bool {
	return Reason(err) == gamesv1.ErrorReason_ERROR_REASON_STORE_FAILED
}

func contextError(ctx context.Context) error { return status.FromContextError(ctx.Err()).Err() }
