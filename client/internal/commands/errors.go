package commands

import (
	"errors"
	"fmt"
	"io/fs"
	"strings"

	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"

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
	unknownMatch   = gamesv1.ErrorReason_ERROR_REASON_UNKNOWN_MATCH
)

// errReported fails a run whose errors have all been shown.
var errReported = errors.New("a command failed")

// A usageError is a command that is wrongly put, whatever the server would say.
type usageError struct{ error }

func (e usageError) Unwrap() error { return e.error }

func usagef(format string, args ...any) error { return usageError{fmt.Errorf(format, args...)} }

// unreadable is the error for a line that could not be made into words.
func unreadable(err error) error {
	if errors.Is(err, input.ErrTooLong) {
		return errors.Join(session.Errorf(limitExceeded, "%v", err), err)
	}
	return usageError{err}
}

// sentence returns what an error says, fit to show.
func sentence(err error) string {
	if own, ok := errors.AsType[*session.Error](err); ok {
		err = own
	}
	return render.Plain(status.Convert(err).Message())
}

// reasonName returns the API's name for the cause of an error, or the nearest.
func reasonName(err error) string {
	_, wrongUsage := errors.AsType[usageError](err)
	_, diskTrouble := errors.AsType[*fs.PathError](err)
	reason := session.Reason(err)
	switch code := status.Code(err); {
	case reason != gamesv1.ErrorReason_ERROR_REASON_UNSPECIFIED:
	case wrongUsage || code == codes.InvalidArgument:
		reason = invalidRequest
	case diskTrouble:
		reason = gamesv1.ErrorReason_ERROR_REASON_STORE_FAILED
	case code == codes.ResourceExhausted:
		reason = limitExceeded
	case code == codes.Unavailable:
		return "NOT_CONNECTED"
	default:
		reason = gamesv1.ErrorReason_ERROR_REASON_INTERNAL
	}
	return strings.TrimPrefix(reason.String(), "ERROR_REASON_")
}

// nextSteps adds, to the server's refusals, the command that helps.
var nextSteps = map[gamesv1.ErrorReason]string{
	gamesv1.ErrorReason_ERROR_REASON_NOT_YOUR_TURN: "wait waits for your turn",
	gamesv1.ErrorReason_ERROR_REASON_MATCH_WAITING: "wait waits for it to begin",
	gamesv1.ErrorReason_ERROR_REASON_NO_OPEN_SEAT:  "watch follows a match",
	unknownMatch: "matches lists yours",
}

func advice(err error) string {
	if _, own := errors.AsType[*session.Error](err); own || nextSteps[session.Reason(err)] == "" {
		return ""
	}
	return " (the command " + nextSteps[session.Reason(err)] + ")"
}

// fileError says why a file that the person named could not be used.
func fileError(verb, path string, err error) error {
	if cause, ok := errors.AsType[*fs.PathError](err); ok {
		err = cause.Err
	}
	return session.Errorf(invalidRequest, "cannot %s %s (%v): check the path", verb, path, err)
}
