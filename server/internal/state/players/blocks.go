package players

import (
	"maps"
	"slices"
	"strings"
	"sync"

	"github.com/gamesd/gamesd/server/internal/model/stored"
)

const blocksKeyPrefix = "blocks/"

// BlocksKey returns the key of the records of a player's blocks.
func BlocksKey(id string) string { return blocksKeyPrefix + CanonicalID(id) }

// IsBlocksKey reports whether a record's key is that of a player's blocks.
func IsBlocksKey(key string) bool { return strings.HasPrefix(key, blocksKeyPrefix) }

// Blocks is the fold of whose invitations each player refuses. It knows players by their
// IDs. The zero Blocks is empty. It is safe for concurrent use.
type Blocks struct {
	mu       sync.RWMutex
	byPlayer map[string]blockList
}

type blockList struct {
	version uint64
	others  []string // sorted
}

// Apply folds in the record with the given version.
func (b *Blocks) Apply(version uint64, r *stored.Block) {
	b.mu.Lock()
	defer b.mu.Unlock()
	others := b.byPlayer[r.GetPlayer()].others
	switch i, found := slices.BinarySearch(others, r.GetOther()); {
	case r.GetBlocked() && !found:
		others = slices.Insert(others, i, r.GetOther())
	case !r.GetBlocked() && found:
		others = slices.Delete(others, i, i+1)
	}
	b.set(r.GetPlayer(), blockList{version, others})
}

func (b *Blocks) set(player string, list blockList) {
	if b.byPlayer == nil {
		b.byPlayer = map[string]blockList{}
	}
	b.byPlayer[player] = list
}

// Has reports whether the player has blocked the other.
func (b *Blocks) Has(player, other string) bool {
	b.mu.RLock()
	defer b.mu.RUnlock()
	_, found := slices.BinarySearch(b.byPlayer[player].others, other)
	return found
}

// Of returns whom the player has blocked, and how many records that took.
func (b *Blocks) Of(player string) (others []string, version uint64) {
	b.mu.RLock()
	defer b.mu.RUnlock()
	return slices.Clone(b.byPlayer[player].others), b.byPlayer[player].version
}

// Snapshot returns what Restore needs.
func (b *Blocks) Snapshot() []*stored.BlocksSnapshot {
	b.mu.RLock()
	defer b.mu.RUnlock()
	var all []*stored.BlocksSnapshot
	for _, player := range slices.Sorted(maps.Keys(b.byPlayer)) {
		list := b.byPlayer[player]
		all = append(all, &stored.BlocksSnapshot{Player: player, Version: list.version, Others: slices.Clone(list.others)})
	}
	return all
}

// Restore fills an empty fold from a snapshot.
func (b *Blocks) Restore(all []*stored.BlocksSnapshot) {
	b.mu.Lock()
	defer b.mu.Unlock()
	for _, s := range all {
		b.set(s.GetPlayer(), blockList{s.GetVersion(), s.GetOthers()})
	}
}
