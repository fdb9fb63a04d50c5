package convert

import (
	"time"

	"google.golang.org/protobuf/types/known/durationpb"

	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
	"github.com/gamesd/gamesd/server/internal/model/match"
	"github.com/gamesd/gamesd/server/internal/model/stored"
)

// A TimedRequest is a request that may give a clock.
type TimedRequest interface {
	GetClock() *durationpb.Duration
	GetBank() *gamesv1.TimeBank
}

// ClockRequest converts a request's clock.
func ClockRequest(req TimedRequest) (out match.ClockRequest) {
	if clock := req.GetClock(); clock != nil {
		out.PerMove = new(clock.AsDuration())
	}
	if bank := req.GetBank(); bank != nil {
		out.Bank, out.Increment = new(bank.GetInitial().AsDuration()), bank.GetIncrement().AsDuration()
	}
	return out
}

// clock converts a setup's clock, of which at most one form is set.
func clock(s *stored.Setup) (perMove *durationpb.Duration, bank *gamesv1.TimeBank) {
	switch c := match.ClockOf(s); {
	case c.PerMove > 0:
		perMove = durationpb.New(c.PerMove)
	case c.Bank > 0:
		bank = &gamesv1.TimeBank{Initial: durationpb.New(c.Bank), Increment: durationpb.New(c.Increment)}
	}
	return perMove, bank
}

func bankLeft(s match.Summary) []*durationpb.Duration {
	return mapSlice(s.BankLeft, func(ms int64) *durationpb.Duration { return durationpb.New(time.Duration(ms) * time.Millisecond) })
}

func (v Viewer) timeLeft(s match.Summary) *durationpb.Duration {
	left, running := v.Clocks.Left(s)
	if !running {
		return nil
	}
	return durationpb.New(left.Round(time.Millisecond))
}
