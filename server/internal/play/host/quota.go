package host

import (
	"slices"
	"sync"

	"github.com/gamesd/gamesd/server/internal/model/match"
	"github.com/gamesd/gamesd/server/internal/model/refusal"
	"github.com/gamesd/gamesd/server/internal/state/listing"
	"github.com/gamesd/gamesd/server/internal/store"
)

// A quota limits each player's live matches. It counts those on their way to disk
// as well as those listed, so that requests sent together cannot all slip under.
type quota struct {
	listing *listing.Index
	limit   int

	mu      sync.Mutex
	pending map[string][]match.Summary
}

// claimSeat keeps two servers from seating one player at once, each unaware of the other.
func (h *Host) claimSeat(player string) store.Claim { return h.config.Log.Claim("seats/" + player) }

// reserve counts a match, whose write lock the caller holds until after release.
func (q *quota) reserve(player string, m match.Summary) error {
	q.mu.Lock()
	defer q.mu.Unlock()
	if err := q.check(player); err != nil {
		return err
	}
	if m.RatedAgainstMachine() {
		if err := m.RequireRatedQuota(append(q.listing.SeatedIn(player), q.pending[player]...)); err != nil {
			return err
		}
	}
	q.pending[player] = append(q.pending[player], m)
	return nil
}

// check needs q.mu.
func (q *quota) check(player string) error {
	if q.limit > 0 && q.listing.Seated(player, q.pending[player]...) >= q.limit {
		return refusal.LimitExceeded.Because("the limit is %d live matches per player: finish or resign one first", q.limit)
	}
	return nil
}

// RequireQuota fails if the player may sit in no more matches. It reserves nothing.
func (h *Host) RequireQuota(player string) error {
	h.quota.mu.Lock()
	defer h.quota.mu.Unlock()
	return h.quota.check(player)
}

func (q *quota) release(player string, id match.ID) {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.pending[player] = slices.DeleteFunc(q.pending[player], func(pending match.Summary) bool { return pending.ID == id })
	if len(q.pending[player]) == 0 {
		delete(q.pending, player)
	}
}
