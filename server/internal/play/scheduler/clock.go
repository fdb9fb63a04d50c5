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
func (k *Keeper) Deadline(h match.Head) (time.Time, bool) {
	if h.Clock() == 0 || match.Holder(h.Seat(h.SeatToMove)) == "" || k.halted() {
		return time.Time{}, false
	}
	return time.UnixMilli(max(h.TurnTime, k.started.UnixMilli())).Add(h.Clock()), true
}

func timeOut(context.Context, *match.Match) (host.Decision, error) {
	return func(m *match.Match, now time.Time) (*stored.Match, error) { return m.TimeOut(now), nil }, nil
}

// expireIdle ends idle matches until the keeper stops. A match whose clock is
// running is left to the clock. The first sweep waits too, so that players can get
// back to their matches on a server that was long down.
func (k *Keeper) expireIdle() {
	for {
		select {
		case <-time.After(sweepInterval):
		case <-k.ctx.Done():
			return
		}
		cutoff := time.Now().Add(-match.IdleLimit).UnixMilli()
		for _, h := range k.config.Ledger.Listing.Unfinished(func(h match.Head) bool { return h.UpdateTime <= cutoff }) {
			if _, ticking := k.Deadline(h); ticking || k.halted() {
				continue
			}
			if err := k.config.Host.Expire(h); err != nil {
				k.config.Log.Error("an idle match could not be ended", "match", h.ID, "err", err)
			}
		}
	}
}
