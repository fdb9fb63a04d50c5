// Package refusal has the kinds of error with which the server refuses a call. Package
// rpc has the one table that maps them to status codes.
package refusal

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
	WrongPassword    Kind = "wrong password"
	InvalidPassword  Kind = "invalid password"
	MatchHidden      Kind = "match hidden"
)

func (k Kind) Error() string { return string(k) }
