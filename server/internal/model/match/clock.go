package match

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/gamesd/gamesd/server/internal/model/refusal"
	"github.com/gamesd/gamesd/server/internal/model/stored"
)

const day = 24 * time.Hour

// A Clock limits a seat's time, for each move or by a bank for the whole match. The zero
// Clock is no limit.
type Clock struct {
	PerMove         time.Duration
	Bank, Increment time.Duration
}

// A ClockRequest is a clock as a player asks for it. Nil fields were not given.
type ClockRequest struct {
	PerMove, Bank *time.Duration
	Increment     time.Duration
}

// Or validates the request and returns its clock, or the fallback if it gives none.
func (req ClockRequest) Or(fallback Clock) (Clock, error) {
	inRange := func(d time.Duration) bool { return d >= time.Second && d <= IdleLimit }
	switch {
	case req.PerMove != nil && req.Bank != nil:
		return Clock{}, refusal.InvalidRequest.Because("a match has one clock: give a time for each move or a bank, not both")
	case req.PerMove != nil && !inRange(*req.PerMove):
		return Clock{}, refusal.InvalidRequest.Because("a clock of %v is out of range: give from one second to 30 days for each move", *req.PerMove)
	case req.PerMove != nil:
		return Clock{PerMove: req.PerMove.Truncate(time.Millisecond)}, nil
	case req.Bank == nil:
		return fallback, nil
	case !inRange(*req.Bank):
		return Clock{}, refusal.InvalidRequest.Because("a bank of %v is out of range: give from one second to 30 days for the match", *req.Bank)
	case req.Increment < 0 || req.Increment > day:
		return Clock{}, refusal.InvalidRequest.Because("an increment of %v is out of range: give up to a day for each move", req.Increment)
	}
	return Clock{Bank: req.Bank.Truncate(time.Millisecond), Increment: req.Increment.Truncate(time.Millisecond)}, nil
}

// ClockOf returns the clock of a setup.
func ClockOf(s *stored.Setup) Clock {
	return Clock{milliseconds(s.GetClock()), milliseconds(s.GetBank()), milliseconds(s.GetIncrement())}
}

// Store writes the clock into a setup.
func (c Clock) Store(s *stored.Setup) {
	s.Clock, s.Bank, s.Increment = c.PerMove.Milliseconds(), c.Bank.Milliseconds(), c.Increment.Milliseconds()
}

// String returns the clock as people write it: 30s, or 5m+3s.
func (c Clock) String() string {
	if c.Bank > 0 {
		return FormatDuration(c.Bank) + "+" + FormatDuration(c.Increment)
	}
	return FormatDuration(c.PerMove)
}

// ParseClock reads what [Clock.String] writes.
func ParseClock(text string) (_ ClockRequest, ok bool) {
	first, second, isBank := strings.Cut(text, "+")
	d, ok := ParseDuration(first)
	if !isBank {
		return ClockRequest{PerMove: &d}, ok
	}
	increment, incrementOK := ParseDuration(second)
	return ClockRequest{Bank: &d, Increment: increment}, ok && incrementOK
}

// ParseDuration reads what [FormatDuration] writes.
func ParseDuration(text string) (_ time.Duration, ok bool) {
	if number, inDays := strings.CutSuffix(text, "d"); inDays {
		days, err := strconv.ParseUint(number, 10, 16)
		return time.Duration(days) * day, err == nil
	}
	d, err := time.ParseDuration(text)
	return d, err == nil
}

// FormatDuration returns a time as people write it: 2d, 5m or 1m30s.
func FormatDuration(d time.Duration) string {
	if d > 0 && d%day == 0 {
		return fmt.Sprintf("%dd", d/day)
	}
	return strings.NewReplacer("h0m0s", "h", "m0s", "m").Replace(d.String())
}

func milliseconds(n int64) time.Duration { return time.Duration(n) * time.Millisecond }

// Timed reports whether the match has a clock.
func (s Summary) Timed() bool { return s.Setup.GetClock() > 0 || s.Setup.GetBank() > 0 }

// Allowance returns the time that the seat to move had when its turn began.
func (s Summary) Allowance() time.Duration {
	if s.SeatToMove >= 1 && s.SeatToMove <= len(s.BankLeft) {
		return milliseconds(s.BankLeft[s.SeatToMove-1])
	}
	return milliseconds(s.Setup.GetClock())
}

// endTurn notes what the seat to move has left in its bank, if it has one. Machines have no
// clock, so theirs stays as it is.
func (b recordBuilder) endTurn(seat int, left time.Duration) {
	if len(b.BankLeft) > 0 && Holder(b.setup.GetSeats()[seat-1]) != "" {
		b.BankLeft = slices.Clone(b.BankLeft)
		b.BankLeft[seat-1] = min(left, IdleLimit).Milliseconds()
	}
}
