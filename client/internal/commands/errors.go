package commands

import (
	"errors"
	"fmt"
	"io/fs"
	"regexp"
	"strings"

	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"

	"github.com/gamesd/gamesd/client"
	"github.com/gamesd/gamesd/client/internal/input"
	"github.com/gamesd/gamesd/client/internal/render"
	"github.com/gamesd/gamesd/client/internal/session"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

// The reasons that the client gives itself, or acts on.
const (
	invalidRequest = gamesv1.ErrorReason_ERROR_REASON_INVALID_REQUEST
	invalidOption  = gamesv1.ErrorReason_ERROR_REASON_INVALID_OPTION
	invalidRecord  = gamesv1.ErrorReason_ERROR_REASON_INVALID_RECORD
	invalidToken   = gamesv1.ErrorReason_ERROR_REASON_INVALID_TOKEN
	illegalMove    = gamesv1.ErrorReason_ERROR_REASON_ILLEGAL_MOVE
	limitExceeded  = gamesv1.ErrorReason_ERROR_REASON_LIMIT_EXCEEDED
	matchOver      = gamesv1.ErrorReason_ERROR_REASON_MATCH_OVER
	noSave         = gamesv1.ErrorReason_ERROR_REASON_NO_SAVE
	notAllowed     = gamesv1.ErrorReason_ERROR_REASON_NOT_ALLOWED
	notYourTurn    = gamesv1.ErrorReason_ERROR_REASON_NOT_YOUR_TURN
	staleSequence  = gamesv1.ErrorReason_ERROR_REASON_STALE_SEQUENCE
	unknownMatch   = gamesv1.ErrorReason_ERROR_REASON_UNKNOWN_MATCH
)

// errReported fails a run whose errors have all been shown.
var errReported = errors.New("a command failed")

// A usageError is a command that is wrongly put, whatever the server would say.
type usageError struct{ error }

func (e usageError) Unwrap() error { return e.error }

func usagef(format string, args ...any) error { return usageError{fmt.Errorf(format, args...)} }

// httpStatus finds the status in gRPC's report of a reply that is no gRPC, which
// goes on to quote the whole page.
var httpStatus = regexp.MustCompile(`unexpected HTTP status code[^:]*: (\d+ \([^)]*\))`)

// sentence returns what an error says, fit to show.
func sentence(err error) string {
	const half = 400
	message := status.Convert(err).Message()
	if found := httpStatus.FindStringSubmatch(message); found != nil {
		message = "a proxy or a web server answers with " + found[1] + ", and gamesd does not: check the address, and that gamesd is running"
	}
	text := []rune(render.Plain(message))
	if len(text) > 2*half {
		return string(text[:half]) + "..." + string(text[len(text)-half:])
	}
	return string(text)
}

// reasonName returns the API's name for the cause of an error, or the nearest.
func reasonName(err error) string {
	_, wrongUsage := errors.AsType[usageError](err)
	_, diskTrouble := errors.AsType[*fs.PathError](err)
	reason := session.Reason(err)
	switch code := status.Code(err); {
	case reason != gamesv1.ErrorReason_ERROR_REASON_UNSPECIFIED:
	case code == codes.ResourceExhausted || errors.Is(err, input.ErrTooLong):
		reason = limitExceeded
	case wrongUsage || code == codes.InvalidArgument:
		reason = invalidRequest
	case diskTrouble:
		reason = gamesv1.ErrorReason_ERROR_REASON_STORE_FAILED
	case code == codes.Unavailable:
		reason = gamesv1.ErrorReason_ERROR_REASON_NOT_CONNECTED
	default:
		reason = gamesv1.ErrorReason_ERROR_REASON_INTERNAL
	}
	return strings.TrimPrefix(reason.String(), "ERROR_REASON_")
}

// nextSteps adds, to the server's refusals, the command that helps.
var nextSteps = map[gamesv1.ErrorReason]string{
	notYourTurn:  "Type wait to do so",
	unknownMatch: "Type matches or lobby for a list",
}

func advice(err error) string {
	if step := nextSteps[client.Reason(err)]; step != "" {
		return ". " + step
	}
	return ""
}

// fileError says why a file that the person named could not be used.
func fileError(verb, path string, err error) error {
	if cause, ok := errors.AsType[*fs.PathError](err); ok {
		err = cause.Err
	}
	return session.Errorf(invalidRequest, "cannot %s %s (%v): check the path", verb, path, err)
}
