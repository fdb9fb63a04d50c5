package host

import (
	"sync"

	"github.com/gamesd/gamesd/server/internal/model/refusal"
	"github.com/gamesd/gamesd/server/internal/state/listing"
)

// A quota limits each player's live matches. It counts those on their way to disk
// as well as those listed, so that requests sent together cannot all slip under.
type quota struct {
	listing *listing.Index
	limit   int

	mu      sync.Mutex
	pending map[string]int
}

func (q *quota) reserve(player string) error {
	q.mu.Lock()
	defer q.mu.Unlock()
	if q.limit > 0 && q.listing.Seated(player)+q.pending[player] >= q.limit {
		return refusal.LimitExceeded.Because("the limit is %d live matches per player: finish or resign one first", q.limit)
	}
	q.pending[player]++
	return nil
}

func (q *quota) release(player string) {
	q.mu.Lock()
	defer q.mu.Unlock()
	if q.pending[player]--; q.pending[player] == 0 {
		delete(q.pending, player)
	}
}
