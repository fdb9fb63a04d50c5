// Package refusal has the kinds of error with which the server refuses a call. Package
// rpc has the one table that maps them to status codes.
package refusal

import (
	"github.com/gamesd/gamesd/engine"
)

// A Kind is a class of refusals. Test for one with errors.Is.
type Kind string

// The kinds, besides the engine's. The API's ErrorReason documents them.
const (
	InvalidRequest   Kind = "invalid request"
	UnknownGame      Kind = "unknown game"
	UnknownLevel     Kind = "unknown level"
	UnknownMatch     Kind = "unknown match"
	NotSeated        Kind = "not seated"
	NoOpenSeat       Kind = "no open seat"
	MatchWaiting     Kind = "match waiting"
	NotYourTurn      Kind = "not your turn"
	StaleSequence    Kind = "stale sequence"
	MatchOver        Kind = "match over"
	NotAllowed       Kind = "not allowed"
	NoSave           Kind = "no save"
	InvalidRecord    Kind = "invalid record"
	InvalidName      Kind = "invalid name"
	NameTaken        Kind = "name taken"
	UnknownPlayer    Kind = "unknown player"
	InvalidToken     Kind = "invalid token"
	Banned           Kind = "banned"
	AnalysisOff      Kind = "analysis off"
	InviteRequired   Kind = "invite required"
	LimitExceeded    Kind = "limit exceeded"
	ServerStopping   Kind = "server stopping"
	StoreFailed      Kind = "store failed"
	StoreUnavailable Kind = "store unavailable"
	StoreDamaged     Kind = "store damaged"
	Internal         Kind = "internal fault"
	UnknownContest   Kind = "unknown contest"
	NotOrganiser     Kind = "not organiser"
	ContestClosed    Kind = "contest closed"
	TooFewEntrants   Kind = "too few entrants"
	MatchHidden      Kind = "match hidden"
)

func (k Kind) Error() string { return string(k) }

// Because returns an error of this kind whose text is a sentence for a person:
// the cause, and what to do about it.
func (k Kind) Because(format string, args ...any) error {
	err := engine.Refuse(k, format, args...)
	for _, arg := range args {
		if _, ok := arg.(Player); ok {
			return &aboutPlayers{err, format, args}
		}
	}
	return err
}
