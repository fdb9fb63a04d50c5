package scheduler

import (
	"context"
	"time"

	"github.com/gamesd/gamesd/server/internal/model/match"
	"github.com/gamesd/gamesd/server/internal/model/stored"
	"github.com/gamesd/gamesd/server/internal/play/host"
)

const sweepInterval = time.Hour

// Deadline returns when the seat to move loses on time, if its clock is running.
// Machines have no clock, since their waits for a processor are not their fault.
func (s *Scheduler) Deadline(h match.Summary) (time.Time, bool) {
	if h.Clock() == 0 || match.Holder(h.Seat(h.SeatToMove)) == "" || s.halted() {
		return time.Time{}, false
	}
	return time.UnixMilli(max(h.TurnTime, s.started.UnixMilli())).Add(h.Clock()), true
}

func timeOut(context.Context, *match.Match) (host.Decision, error) {
	return func(m *match.Match, now time.Time) (*stored.Match, error) { return m.TimeOut(now), nil }, nil
}

// expireIdle ends idle matches until the keeper stops. A match whose clock is
// running is left to the clock. The first sweep waits too, so that players can get
// back to their matches on a server that was long down.
func (s *Scheduler) expireIdle() {
	for {
		select {
		case <-time.After(sweepInterval):
		case <-s.ctx.Done():
			return
		}
		cutoff := time.Now().Add(-match.IdleLimit).UnixMilli()
		for _, h := range s.config.Ledger.Listing.Unfinished(func(h match.Summary) bool { return h.UpdateTime <= cutoff }) {
			if _, running := s.Deadline(h); running || s.halted() {
				continue
			}
			if err := s.config.Host.Expire(h); err != nil {
				s.config.Logger.Error("an idle match could not be ended", "match", h.ID, "err", err)
			}
		}
	}
}
