package host

import (
	"context"
	"time"

	"github.com/gamesd/gamesd/server/internal/model/match"
	"github.com/gamesd/gamesd/server/internal/model/stored"
)

// Join seats the player.
func (h *Handle) Join(ctx context.Context, player string) (*match.Match, error) {
	h.writeMu.Lock()
	defer h.writeMu.Unlock()
	defer h.host.quota.release(player, h.id)
	return h.commit(ctx, func(m *match.Match, now time.Time) (*stored.Match, error) {
		r, err := m.Join(player, now)
		if r != nil {
			err = h.host.quota.reserve(player, h.id)
		}
		return r, err
	})
}

// TimeOut is the [Decision] by which the seat to move loses on time.
func TimeOut(m *match.Match, now time.Time) (*stored.Match, error) { return m.TimeOut(now), nil }

// Act does a player's action, or finds that it was done before. It returns the
// match afterwards, and the sequence of the first event that the action caused.
//
// If the seat to move has run out of time, the match ends first. So a late move is refused
// even when the scheduler is later still.
func (h *Handle) Act(ctx context.Context, player string, a match.Action) (m *match.Match, sequence int, err error) {
	h.writeMu.Lock()
	defer h.writeMu.Unlock()
	a.Spent = h.host.config.Clocks.Spent(h.Match().Summary)
	if h.host.config.Clocks.Expired(h.Match().Summary) {
		if _, err := h.commit(ctx, TimeOut); err != nil {
			return nil, 0, err
		}
	}
	if sequence = a.Expected + 1; a.Expected == 0 {
		sequence = h.Match().Sequence + 1
	}
	m, err = h.commit(ctx, func(m *match.Match, now time.Time) (*stored.Match, error) { return m.Act(player, a, now) })
	return m, sequence, err
}
