package host

import (
	"github.com/gamesd/gamesd/server/internal/model/match"
	"github.com/gamesd/gamesd/server/internal/model/refusal"
	"github.com/gamesd/gamesd/server/internal/store"
)

// RequireQuota fails if the player may sit in no more matches. It reserves nothing.
func (h *Host) RequireQuota(player string) error {
	if limit := h.config.LiveLimit; limit > 0 && h.config.State.Listing.Seated(player) >= limit {
		return refusal.LimitExceeded.Because("the limit is %d live matches per player: finish or resign one first", limit)
	}
	return nil
}

// requireQuotaFor is RequireQuota, with the limit on matches like m as well.
func (h *Host) requireQuotaFor(player string, m match.Summary) error {
	if err := h.RequireQuota(player); err != nil || !m.RatedAgainstMachine() {
		return err
	}
	return m.RequireRatedQuota(h.config.State.Listing.SeatedIn(player))
}

// claimQuota comes before requireQuotaFor, so that requests sent together cannot all slip under a
// limit. Where there is none it claims nothing, and they can share an fsync.
func (h *Host) claimQuota(player string, m match.Summary) []store.Claim {
	if h.config.LiveLimit == 0 && !m.RatedAgainstMachine() {
		return nil
	}
	return []store.Claim{h.claimSeats(player)}
}

// claimSeats is lost if another record with this claim seats the player first.
func (h *Host) claimSeats(player string) store.Claim { return h.config.Log.Claim("seats/" + player) }
