package rpc

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"strconv"
	"strings"

	"google.golang.org/genproto/googleapis/rpc/errdetails"
	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/metadata"
	"google.golang.org/grpc/status"

	"github.com/gamesd/gamesd/engine"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
	"github.com/gamesd/gamesd/server/internal/model/gamerecord"
	"github.com/gamesd/gamesd/server/internal/model/refusal"
	"github.com/gamesd/gamesd/server/internal/store"
)

// reasons is the one table of errors.
var reasons = []struct {
	kind   error
	reason gamesv1.ErrorReason
	code   codes.Code
}{
	{refusal.InvalidRequest, gamesv1.ErrorReason_ERROR_REASON_INVALID_REQUEST, codes.InvalidArgument},
	{refusal.UnknownGame, gamesv1.ErrorReason_ERROR_REASON_UNKNOWN_GAME, codes.NotFound},
	{refusal.UnknownLevel, gamesv1.ErrorReason_ERROR_REASON_UNKNOWN_LEVEL, codes.InvalidArgument},
	{engine.ErrInvalidOption, gamesv1.ErrorReason_ERROR_REASON_INVALID_OPTION, codes.InvalidArgument},
	{engine.ErrInvalidPosition, gamesv1.ErrorReason_ERROR_REASON_INVALID_POSITION, codes.InvalidArgument},
	{engine.ErrIllegalMove, gamesv1.ErrorReason_ERROR_REASON_ILLEGAL_MOVE, codes.InvalidArgument},
	{refusal.UnknownMatch, gamesv1.ErrorReason_ERROR_REASON_UNKNOWN_MATCH, codes.NotFound},
	{refusal.NotSeated, gamesv1.ErrorReason_ERROR_REASON_NOT_SEATED, codes.PermissionDenied},
	{refusal.NoOpenSeat, gamesv1.ErrorReason_ERROR_REASON_NO_OPEN_SEAT, codes.FailedPrecondition},
	{refusal.MatchWaiting, gamesv1.ErrorReason_ERROR_REASON_MATCH_WAITING, codes.FailedPrecondition},
	{refusal.NotYourTurn, gamesv1.ErrorReason_ERROR_REASON_NOT_YOUR_TURN, codes.FailedPrecondition},
	{refusal.StaleSequence, gamesv1.ErrorReason_ERROR_REASON_STALE_SEQUENCE, codes.Aborted},
	{refusal.MatchOver, gamesv1.ErrorReason_ERROR_REASON_MATCH_OVER, codes.FailedPrecondition},
	{engine.ErrGameOver, gamesv1.ErrorReason_ERROR_REASON_MATCH_OVER, codes.FailedPrecondition},
	{refusal.NotAllowed, gamesv1.ErrorReason_ERROR_REASON_NOT_ALLOWED, codes.FailedPrecondition},
	{refusal.NoSave, gamesv1.ErrorReason_ERROR_REASON_NO_SAVE, codes.NotFound},
	{refusal.InvalidRecord, gamesv1.ErrorReason_ERROR_REASON_INVALID_RECORD, codes.InvalidArgument},
	{refusal.InvalidName, gamesv1.ErrorReason_ERROR_REASON_INVALID_NAME, codes.InvalidArgument},
	{refusal.NameTaken, gamesv1.ErrorReason_ERROR_REASON_NAME_TAKEN, codes.AlreadyExists},
	{refusal.UnknownPlayer, gamesv1.ErrorReason_ERROR_REASON_UNKNOWN_PLAYER, codes.NotFound},
	{refusal.InvalidToken, gamesv1.ErrorReason_ERROR_REASON_INVALID_TOKEN, codes.Unauthenticated},
	{refusal.WrongPassword, gamesv1.ErrorReason_ERROR_REASON_WRONG_PASSWORD, codes.Unauthenticated},
	{refusal.InvalidPassword, gamesv1.ErrorReason_ERROR_REASON_INVALID_PASSWORD, codes.InvalidArgument},
	{refusal.Banned, gamesv1.ErrorReason_ERROR_REASON_BANNED, codes.Unauthenticated},
	{refusal.AnalysisOff, gamesv1.ErrorReason_ERROR_REASON_ANALYSIS_OFF, codes.PermissionDenied},
	{refusal.InviteRequired, gamesv1.ErrorReason_ERROR_REASON_INVITE_REQUIRED, codes.PermissionDenied},
	{refusal.LimitExceeded, gamesv1.ErrorReason_ERROR_REASON_LIMIT_EXCEEDED, codes.ResourceExhausted},
	{refusal.ServerStopping, gamesv1.ErrorReason_ERROR_REASON_SERVER_STOPPING, codes.Unavailable},
	{refusal.StoreFailed, gamesv1.ErrorReason_ERROR_REASON_STORE_FAILED, codes.Unavailable},
	{refusal.StoreUnavailable, gamesv1.ErrorReason_ERROR_REASON_STORE_UNAVAILABLE, codes.Unavailable},
	{refusal.StoreDamaged, gamesv1.ErrorReason_ERROR_REASON_STORE_DAMAGED, codes.DataLoss},
	{refusal.Internal, gamesv1.ErrorReason_ERROR_REASON_INTERNAL, codes.Internal},
	{refusal.UnknownContest, gamesv1.ErrorReason_ERROR_REASON_UNKNOWN_CONTEST, codes.NotFound},
	{refusal.NotOrganiser, gamesv1.ErrorReason_ERROR_REASON_NOT_ORGANISER, codes.PermissionDenied},
	{refusal.ContestClosed, gamesv1.ErrorReason_ERROR_REASON_CONTEST_CLOSED, codes.FailedPrecondition},
	{refusal.TooFewEntrants, gamesv1.ErrorReason_ERROR_REASON_TOO_FEW_ENTRANTS, codes.FailedPrecondition},
	{refusal.MatchHidden, gamesv1.ErrorReason_ERROR_REASON_MATCH_HIDDEN, codes.PermissionDenied},
}

var errStopping = refusal.ServerStopping.Because("the server is stopping: connect again in a moment, and nothing will have been lost")

// refused says why a request failed. An error that is no refusal is logged, and
// its text, which may hold the server's paths, stays out of the answer.
func (b *Backend) refused(err error) *gamesv1.Refused {
	for _, row := range reasons {
		if errors.Is(err, row.kind) {
			message := refusal.Message(err, b.State.Players.Name)
			return &gamesv1.Refused{Reason: row.reason, Code: int32(row.code), Message: strings.ToValidUTF8(message, "?")}
		}
	}
	switch damage, damaged := errors.AsType[*store.DamageError](err); {
	case errors.Is(err, store.ErrClosed):
		return b.refused(errStopping)
	case errors.Is(err, store.ErrUnavailable):
		return b.refused(refusal.StoreUnavailable.Because("the server cannot use its database: try again in a moment. A change may or may not have been made"))
	case errors.Is(err, store.ErrForked):
		return b.refused(refusal.StoreFailed.Because("the server's database has lost changes that were acknowledged: its operator must restore them, or accept that and restart the servers"))
	case errors.Is(err, store.ErrFailed):
		return b.refused(refusal.StoreFailed.Because("the server cannot write to its store, so this may or may not have been done: try again once it has been restarted"))
	case damaged:
		b.Logger.Error("a read met damage", "err", err)
		place := fmt.Sprintf("%s at offset %d", filepath.Base(damage.File), damage.Offset)
		return b.refused(refusal.StoreDamaged.Because("the server's journal is damaged in %s: its operator should run `gamesd repair`", place))
	}
	b.Logger.Error("a call failed", "err", err)
	return b.refused(refusal.Internal.Because("the server hit a fault of its own: please tell its operator"))
}

// statusOf turns a handler's error into the one that its caller gets.
func (b *Backend) statusOf(ctx context.Context, err error) error {
	if _, ok := status.FromError(err); ok {
		return err
	}
	if errors.Is(err, context.Canceled) || errors.Is(err, context.DeadlineExceeded) {
		return status.FromContextError(err).Err()
	}
	var facts map[string]string
	if inRecord, ok := errors.AsType[*gamerecord.LineError](err); ok {
		facts = map[string]string{"line": strconv.Itoa(inRecord.Line)}
	}
	return refusedStatus(ctx, b.refused(err), facts)
}

func refusedStatus(ctx context.Context, refused *gamesv1.Refused, facts map[string]string) error {
	reason := strings.TrimPrefix(refused.GetReason().String(), "ERROR_REASON_")
	_ = grpc.SetTrailer(ctx, metadata.Pairs("gamesd-reason", reason)) // fails only if the caller has left, or is bridged
	s, err := status.New(codes.Code(refused.GetCode()), refused.GetMessage()).WithDetails(&errdetails.ErrorInfo{Domain: "gamesd", Reason: reason, Metadata: facts})
	if err != nil {
		return err
	}
	return s.Err()
}
