// Package failure defines the errors that gamecli raises itself, and gives any
// error, its own or the server's, a reason and a message for the user.
package failure

import (
	"errors"
	"fmt"
	"io/fs"

	"github.com/gamesd/gamesd/client"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

// Short names for the API's reasons that gamecli raises or handles.
const (
	AnalysisOff    = gamesv1.ErrorReason_ERROR_REASON_ANALYSIS_OFF
	Banned         = gamesv1.ErrorReason_ERROR_REASON_BANNED
	ContestClosed  = gamesv1.ErrorReason_ERROR_REASON_CONTEST_CLOSED
	IllegalMove    = gamesv1.ErrorReason_ERROR_REASON_ILLEGAL_MOVE
	InvalidName    = gamesv1.ErrorReason_ERROR_REASON_INVALID_NAME
	InvalidOption  = gamesv1.ErrorReason_ERROR_REASON_INVALID_OPTION
	InvalidRecord  = gamesv1.ErrorReason_ERROR_REASON_INVALID_RECORD
	InvalidRequest = gamesv1.ErrorReason_ERROR_REASON_INVALID_REQUEST
	InvalidToken   = gamesv1.ErrorReason_ERROR_REASON_INVALID_TOKEN
	InviteRequired = gamesv1.ErrorReason_ERROR_REASON_INVITE_REQUIRED
	LimitExceeded  = gamesv1.ErrorReason_ERROR_REASON_LIMIT_EXCEEDED
	MatchHidden    = gamesv1.ErrorReason_ERROR_REASON_MATCH_HIDDEN
	MatchOver      = gamesv1.ErrorReason_ERROR_REASON_MATCH_OVER
	MatchWaiting   = gamesv1.ErrorReason_ERROR_REASON_MATCH_WAITING
	NameTaken      = gamesv1.ErrorReason_ERROR_REASON_NAME_TAKEN
	NoSave         = gamesv1.ErrorReason_ERROR_REASON_NO_SAVE
	NotAllowed     = gamesv1.ErrorReason_ERROR_REASON_NOT_ALLOWED
	NotSeated      = gamesv1.ErrorReason_ERROR_REASON_NOT_SEATED
	NotYourTurn    = gamesv1.ErrorReason_ERROR_REASON_NOT_YOUR_TURN
	StaleSequence  = gamesv1.ErrorReason_ERROR_REASON_STALE_SEQUENCE
	StoreDamaged   = gamesv1.ErrorReason_ERROR_REASON_STORE_DAMAGED
	StoreFailed    = gamesv1.ErrorReason_ERROR_REASON_STORE_FAILED
	UnknownContest = gamesv1.ErrorReason_ERROR_REASON_UNKNOWN_CONTEST
	UnknownGame    = gamesv1.ErrorReason_ERROR_REASON_UNKNOWN_GAME
	UnknownMatch   = gamesv1.ErrorReason_ERROR_REASON_UNKNOWN_MATCH
	UnknownPlayer  = gamesv1.ErrorReason_ERROR_REASON_UNKNOWN_PLAYER
	WrongPassword  = gamesv1.ErrorReason_ERROR_REASON_WRONG_PASSWORD
)

// ErrReported fails a run whose errors have been shown already. It is not printed.
var ErrReported = errors.New("a command failed")

// ErrDeclined ends a command that the user chose not to go on with. It is not printed, and fails no run.
var ErrDeclined = errors.New("the user declined")

type reasonError struct {
	reason  gamesv1.ErrorReason
	message string
}

func (e *reasonError) Error() string { return e.message }

// Errorf returns an error that has one of the API's reasons.
func Errorf(reason gamesv1.ErrorReason, format string, args ...any) error {
	return &reasonError{reason: reason, message: fmt.Sprintf(format, args...)}
}

// Reason returns the reason that Errorf or the server gave err, or UNSPECIFIED.
func Reason(err error) gamesv1.ErrorReason {
	if own, ok := errors.AsType[*reasonError](err); ok {
		return own.reason
	}
	return client.Reason(err)
}

type usageError struct{ error }

func (e usageError) Unwrap() error { return e.error }

// Usage marks err as a mistake in how a command was typed.
func Usage(err error) error { return usageError{err} }

// Usagef is [Usage] for a formatted message.
func Usagef(format string, args ...any) error { return Usage(fmt.Errorf(format, args...)) }

// IsUsage tells whether err comes from [Usage] or [Usagef].
func IsUsage(err error) bool {
	_, ok := errors.AsType[usageError](err)
	return ok
}

// File returns the error for a file that the user named and that could not be
// used. The verb is "read" or "write".
func File(verb, path string, err error) error {
	return Errorf(InvalidRequest, "cannot %s %s (%s): check the path", verb, path, WithoutPath(err))
}

// WithoutPath returns the text of an error about a file, for a message that names the file itself.
func WithoutPath(err error) string {
	if cause, ok := errors.AsType[*fs.PathError](err); ok {
		err = cause.Err
	}
	return err.Error()
}
