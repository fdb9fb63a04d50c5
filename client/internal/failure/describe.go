package failure

import (
	"errors"
	"io/fs"
	"regexp"
	"strings"

	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"

	"github.com/gamesd/gamesd/client/internal/terminal/input"
	"github.com/gamesd/gamesd/client/internal/wording"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

// httpStatus finds the status in gRPC's error for a plain HTTP response. That
// error goes on to quote the whole page.
var httpStatus = regexp.MustCompile(`unexpected HTTP status code[^:]*: (\d+ \([^)]*\))`)

// Message returns err's text as one sanitized line of bounded length.
func Message(err error) string {
	const keptAtEachEnd = 400
	message := status.Convert(err).Message()
	if found := httpStatus.FindStringSubmatch(message); found != nil {
		message = "a proxy or a web server answers with " + found[1] + ", and gamesd does not: check the address, and that gamesd is running"
	} else if status.Code(err) == codes.Unimplemented {
		message = "this server is too old to do that: ask its operator to upgrade gamesd"
	}
	text := []rune(wording.Sanitize(message))
	if len(text) > 2*keptAtEachEnd {
		return string(text[:keptAtEachEnd]) + "..." + string(text[len(text)-keptAtEachEnd:])
	}
	return string(text)
}

// ReasonName returns the name of err's reason, such as ILLEGAL_MOVE. An error
// that has none gets the API's nearest.
func ReasonName(err error) string {
	_, isFileError := errors.AsType[*fs.PathError](err)
	reason := Reason(err)
	switch code := status.Code(err); {
	case reason != gamesv1.ErrorReason_ERROR_REASON_UNSPECIFIED:
	case code == codes.ResourceExhausted || errors.Is(err, input.ErrTooLong):
		reason = LimitExceeded
	case IsUsage(err) || code == codes.InvalidArgument:
		reason = InvalidRequest
	case code == codes.Unimplemented:
		reason = NotAllowed
	case isFileError:
		reason = StoreFailed
	case code == codes.Unavailable:
		reason = gamesv1.ErrorReason_ERROR_REASON_NOT_CONNECTED
	default:
		reason = gamesv1.ErrorReason_ERROR_REASON_INTERNAL
	}
	return strings.TrimPrefix(reason.String(), "ERROR_REASON_")
}
