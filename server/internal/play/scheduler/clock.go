package scheduler

import (
	"context"
	"time"

	"github.com/gamesd/gamesd/server/internal/model/match"
	"github.com/gamesd/gamesd/server/internal/model/stored"
	"github.com/gamesd/gamesd/server/internal/play/host"
)

// Deadline returns when the seat to move loses on time, if its clock is running.
// Machines have no clock, since they may have to wait for a CPU.
func (s *Scheduler) Deadline(m match.Summary) (deadline time.Time, running bool) {
	if m.Clock() == 0 || match.Holder(m.Seat(m.SeatToMove)) == "" || s.halted() {
		return time.Time{}, false
	}
	return time.UnixMilli(max(m.TurnTime, s.started.UnixMilli())).Add(m.Clock()), true
}

// timeOut is the task of a clock that has run out.
func timeOut(context.Context, *match.Match) (host.Decision, error) {
	return func(m *match.Match, now time.Time) (*stored.Match, error) { return m.TimeOut(now), nil }, nil
}
