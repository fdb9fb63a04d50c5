package current

import (
	"context"
	"errors"
	"io"
	"slices"
	"time"

	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"

	"github.com/gamesd/gamesd/client/internal/account/api"
	"github.com/gamesd/gamesd/client/internal/failure"
	"github.com/gamesd/gamesd/client/internal/render"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

// How long a wait lasts once the connection is lost.
const (
	reconnectTimeout = 10 * time.Second
	noTimeout        = 0
)

// ErrTokenReplacedAfterChange says that the token was refused after a command had
// changed the match, so the command must not be retried.
var ErrTokenReplacedAfterChange = failure.Errorf(failure.InvalidToken, "that is done, but your token was replaced before the machine moved")

// Act sends an action, waits for any machine's reply, and writes both as the
// command's result.
func (v *View) Act(ctx context.Context, f *Follower, action *gamesv1.Action) error {
	err := v.opponent.act(ctx, f, action)
	// If the match has changed, a person must see how before moving. A script
	// does not look, and a resignation holds in any position, so those retry.
	if failure.Reason(err) == failure.StaleSequence && (!v.console.Interactive() || action.GetResign() != nil) {
		if _, err = v.CatchUp(ctx, f); err == nil {
			err = v.opponent.act(ctx, f, action)
		}
	}
	switch {
	case failure.Reason(err) != failure.NotYourTurn:
	case errors.Is(err, errProgramsTurn):
		return failure.Suggest(err, "To have it move, type:", "resume", f.Match().GetId())
	case action.GetOfferDraw() != nil:
		err = failure.Errorf(failure.NotYourTurn, "a draw is offered or accepted on your own turn")
		return failure.Suggest(err, "When it comes, type:", v.CommandOn(f.Match(), "draw")...)
	default:
		return failure.Suggest(err, "To do so, type:", v.CommandOn(f.Match(), "wait")...)
	}
	if err != nil {
		return err
	}
	if err := v.waitForMachine(ctx, f); err != nil {
		return err
	}
	return v.writeEvents(f)
}

// WaitForTurn waits until it is the user's turn or the match is over, through any
// outage, and writes what has happened as the command's result.
func (v *View) WaitForTurn(ctx context.Context, f *Follower) error {
	if err := v.opponent.reply(ctx, f); err != nil {
		return err
	}
	if err := v.waitUntil(ctx, f, noTimeout, (*gamesv1.Match).GetYourTurn); err != nil {
		return err
	}
	return v.writeEvents(f)
}

// CatchUp waits until f has received every event that the server has now, and
// returns the match with an up-to-date clock.
func (v *View) CatchUp(ctx context.Context, f *Follower) (*gamesv1.Match, error) {
	latest, err := api.Match(ctx, v.api.Matches, f.Match().GetId())
	if err != nil {
		return nil, err
	}
	if err := v.waitUntil(ctx, f, reconnectTimeout, func(m *gamesv1.Match) bool { return m.GetSequence() >= latest.GetSequence() }); err != nil {
		return nil, err
	}
	if f.Match().GetSequence() > latest.GetSequence() {
		return f.Match(), nil
	}
	return latest, nil
}

// waitForMachine waits, after a change to the match, until no machine or program is to move.
func (v *View) waitForMachine(ctx context.Context, f *Follower) error {
	if err := v.opponent.reply(ctx, f); err != nil {
		return err
	}
	err := v.waitUntil(ctx, f, reconnectTimeout, func(m *gamesv1.Match) bool {
		return !slices.ContainsFunc(m.GetSeats(), func(seat *gamesv1.Seat) bool {
			return seat.GetNumber() == m.GetSeatToMove() && render.IsMachine(seat)
		})
	})
	if failure.Reason(err) == failure.InvalidToken {
		return failure.Suggest(ErrTokenReplacedAfterChange, "To go on, type:", v.CommandOn(f.Match(), "board")...)
	}
	return err
}

// waitUntil receives updates until the match is ready or over. It fails if the
// connection stays lost for the timeout.
func (v *View) waitUntil(ctx context.Context, f *Follower, timeout time.Duration, ready func(*gamesv1.Match) bool) error {
	for {
		v.showConnectionChanges(f)
		if f.upToDate() && (ready(f.Match()) || IsOver(f.Match())) {
			return nil
		}
		waitCtx, cancel := ctx, context.CancelFunc(func() {})
		if f.lost && timeout != noTimeout {
			waitCtx, cancel = context.WithTimeout(ctx, timeout)
		}
		err := f.Wait(waitCtx)
		cancel()
		switch {
		case errors.Is(err, io.EOF):
			return nil
		case errors.Is(err, context.DeadlineExceeded):
			return status.Error(codes.Unavailable, "the connection is still lost: the match is kept, so try again when the server is back")
		case err != nil:
			return err
		}
	}
}
