package commands

import (
	"context"
	"errors"
	"io"
	"slices"
	"time"

	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"

	"github.com/gamesd/gamesd/client/internal/session"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

// patience is how long a command waits for a lost connection.
const patience = 10 * time.Second

// catchUp waits until the table has heard all that the server has by now, and
// returns the match with its clock as it stands.
func (a *app) catchUp(ctx context.Context, t *session.Table) (*gamesv1.Match, error) {
	now, err := a.getMatch(ctx, &gamesv1.GetMatchRequest{MatchId: t.Match().GetId()})
	if err != nil {
		return nil, err
	}
	if err := a.await(ctx, t, patience, func(m *gamesv1.Match) bool { return m.GetSequence() >= now.GetSequence() }); err != nil {
		return nil, err
	}
	if t.Match().GetSequence() > now.GetSequence() {
		return t.Match(), nil
	}
	return now, nil
}

// errDoneUnseen is a token refused after a command took effect, so that the
// command must not be run again.
var errDoneUnseen = session.Errorf(invalidToken, "that is done, but your token was replaced before the machine moved: type board to go on")

// awaitMachine follows a change to a match, until no machine is to move.
func (a *app) awaitMachine(ctx context.Context, t *session.Table) error {
	err := a.await(ctx, t, patience, func(m *gamesv1.Match) bool {
		return !slices.ContainsFunc(m.GetSeats(), func(seat *gamesv1.Seat) bool {
			return seat.GetNumber() == m.GetSeatToMove() && isMachine(seat)
		})
	})
	if session.Reason(err) == invalidToken {
		return errDoneUnseen
	}
	return err
}

// await follows a match until it is ready or over. It gives up on a connection
// that stays lost for the limit, unless that is 0.
func (a *app) await(ctx context.Context, t *session.Table, limit time.Duration, ready func(*gamesv1.Match) bool) error {
	for a.tellOutages(t); !t.UpToDate() || !ready(t.Match()) && !over(t.Match()); a.tellOutages(t) {
		limited, cancel := ctx, context.CancelFunc(func() {})
		if t.Lost() && limit > 0 {
			limited, cancel = context.WithTimeout(ctx, limit)
		}
		err := t.Await(limited)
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
	return nil
}
