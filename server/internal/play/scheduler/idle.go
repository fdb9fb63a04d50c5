package scheduler

import (
	"time"

	"github.com/gamesd/gamesd/server/internal/model/match"
	"github.com/gamesd/gamesd/server/internal/play/clocks"
)

const sweepInterval = time.Hour

// expireIdle ends idle matches until the scheduler stops. A match whose clock has
// time left is left to the clock. The first sweep waits too, so that players can get back
// to their matches on a server that was long down.
func (s *Scheduler) expireIdle() {
	for {
		select {
		case <-time.After(sweepInterval):
		case <-s.ctx.Done():
			return
		}
		cutoff := s.config.Log.Now().Add(-match.IdleLimit).UnixMilli()
		for _, m := range s.config.State.Listing.Unfinished(func(m match.Summary) bool { return m.UpdateTime <= cutoff }) {
			if writable, _ := s.config.Log.Writable(); !writable || !s.owns(m.ID) || clocks.Runs(m) && !s.config.Clocks.Expired(m) || s.ctx.Err() != nil {
				continue
			}
			if err := s.config.Host.Expire(s.ctx, m); err != nil && s.ctx.Err() == nil {
				s.config.Logger.Error("an idle match could not be ended", "match", m.ID, "err", err)
			}
		}
	}
}
