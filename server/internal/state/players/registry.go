package players

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/gamesd/gamesd/engine/phrase"
	"github.com/gamesd/gamesd/server/internal/model/refusal"
	"github.com/gamesd/gamesd/server/internal/model/stored"
)

// ErrDeleted is why a deleted player's tokens have stopped working.
var ErrDeleted = refusal.InvalidToken.Because("this token's player has been deleted: register again to play")

// A Registry is the fold of the players' records. The zero Registry is empty. It is
// safe for concurrent use.
type Registry struct {
	mu      sync.RWMutex
	byID    map[string]*Player
	byToken map[TokenHash]*Device
	// These two are by ID. They are read for each move, where byID would miss the CPU's cache.
	banned, deleted map[string]bool
	retired         map[string]bool // the deleted players' IDs, folded
	// These give the ID for every name that a player has had. In a store of format 1, two
	// players may share a folded name; their canonical names tell them apart.
	canonical, folded map[string]string
	lookalikes        lookalikes

	renames atomic.Uint64
}

// Apply folds in the record with the given key and version.
func (r *Registry) Apply(key string, version uint64, record *stored.Player) {
	p := newPlayer(key, version, record)

	r.mu.Lock()
	defer r.mu.Unlock()
	if r.byID == nil {
		r.allocate(0)
	}
	old := r.byID[p.ID]
	r.replaceDevices(old, p)
	if delete(r.banned, p.ID); p.Banned {
		r.banned[p.ID] = true
	}
	r.byID[p.ID] = p
	if old != nil && old.Name != p.Name {
		r.renames.Add(1)
	}
	switch {
	case p.Deleted:
		r.deleted[p.ID], r.retired[withName(p.ID, Folded)] = true, true
		if old != nil {
			r.removeNames(old)
		}
	case old == nil || old.Name != p.Name:
		r.addNames(p)
	}
}

func (r *Registry) addNames(p *Player) {
	for _, name := range p.Names() {
		folded := Folded(name)
		r.canonical[Canonical(name)], r.folded[folded] = p.ID, min(p.ID, cmp.Or(r.folded[folded], p.ID))
		r.lookalikes.add(name, p.ID)
	}
}

func (r *Registry) removeNames(p *Player) {
	for _, name := range p.Names() {
		if canonical := Canonical(name); r.canonical[canonical] == p.ID {
			delete(r.canonical, canonical)
		}
		if folded := Folded(name); r.folded[folded] == p.ID {
			delete(r.folded, folded)
		}
		r.lookalikes.remove(name, p.ID)
	}
}

// NewRecord returns the key and the start of the first record for a registration of a name that is
// free. Its ID is not that of any deleted player, so it inherits nothing.
func (r *Registry) NewRecord(name string) (key string, record *stored.Player) {
	r.mu.RLock()
	defer r.mu.RUnlock()
	id := name
	for n := 2; r.retired[withName(id, Folded)]; n++ {
		id = numberedID(name, n)
	}
	return Key(id), &stored.Player{Name: id}
}

// replaceDevices gives p's devices their lifetimes, and ends those that only old had. Old may be nil.
func (r *Registry) replaceDevices(old, p *Player) {
	for _, d := range p.Devices {
		if before := r.byToken[d.Hash]; before != nil && before.Player == old && !old.Banned {
			d.lifetime, d.revoke = before.lifetime, before.revoke
		} else {
			d.lifetime, d.revoke = context.WithCancelCause(context.Background())
		}
		if r.byToken[d.Hash] = d; p.Banned {
			d.revoke(ErrBanned)
		}
	}
	if old == nil {
		return
	}
	cause := ErrTokenEnded
	if p.Deleted {
		cause = ErrDeleted
	}
	for _, d := range old.Devices {
		if r.byToken[d.Hash] == d {
			delete(r.byToken, d.Hash)
			d.revoke(cause)
		}
	}
}

// allocate makes the maps, with room for so many players.
func (r *Registry) allocate(players int) {
	r.byID, r.byToken = make(map[string]*Player, players), make(map[TokenHash]*Device, players)
	r.banned, r.deleted, r.retired = map[string]bool{}, map[string]bool{}, map[string]bool{}
	r.canonical, r.folded = make(map[string]string, players), make(map[string]string, players)
}

// Find returns the player who has or had the given name, in any letter case. It finds no deleted player.
func (r *Registry) Find(name string) (*Player, error) {
	canonical, folded := Canonical(name), Folded(name)
	r.mu.RLock()
	defer r.mu.RUnlock()
	if p := r.byID[cmp.Or(r.canonical[canonical], r.folded[folded])]; p != nil {
		return p, nil
	}
	return nil, refusal.UnknownPlayer.Because("there is no player %s", phrase.Quote(name))
}

// ByID returns the player with the given ID, who may be deleted, or nil.
func (r *Registry) ByID(id string) *Player {
	r.mu.RLock()
	defer r.mu.RUnlock()
	return r.byID[id]
}

// Name returns the name to show for an ID. That is the first name if damage has taken the
// player's records.
func (r *Registry) Name(id string) string {
	if p := r.ByID(id); p != nil {
		return p.Name
	}
	return FirstName(id)
}

// Renames returns a number that grows whenever a name changes, as it does at a deletion.
func (r *Registry) Renames() uint64 { return r.renames.Load() }

// IsBanned reports whether the player with the given ID is banned.
func (r *Registry) IsBanned(id string) bool {
	r.mu.RLock()
	defer r.mu.RUnlock()
	return r.banned[id]
}

// IsDeleted reports whether the player with the given ID has been deleted.
func (r *Registry) IsDeleted(id string) bool {
	r.mu.RLock()
	defer r.mu.RUnlock()
	return r.deleted[id]
}

// IsExcluded reports whether the player with the given ID is banned or deleted.
func (r *Registry) IsExcluded(id string) bool {
	r.mu.RLock()
	defer r.mu.RUnlock()
	return r.banned[id] || r.deleted[id]
}

// ByToken returns the device whose token this is, or nil. Its player may be banned, and a short link may have lapsed.
func (r *Registry) ByToken(token string) *Device {
	hash := HashToken(token)
	r.mu.RLock()
	defer r.mu.RUnlock()
	return r.byToken[hash]
}

// Len returns the number of players, without the deleted.
func (r *Registry) Len() int {
	r.mu.RLock()
	defer r.mu.RUnlock()
	return len(r.byID) - len(r.deleted)
}

// IDs returns the ID of every player who is not deleted.
func (r *Registry) IDs() []string {
	r.mu.RLock()
	defer r.mu.RUnlock()
	return slices.DeleteFunc(slices.Collect(maps.Keys(r.byID)), func(id string) bool { return r.deleted[id] })
}

// DeletedIDs returns the ID of every deleted player.
func (r *Registry) DeletedIDs() []string {
	r.mu.RLock()
	defer r.mu.RUnlock()
	return slices.Collect(maps.Keys(r.deleted))
}

// All returns every player who is not deleted, in the order in which they registered.
func (r *Registry) All() []*Player {
	return slices.DeleteFunc(r.sorted(), func(p *Player) bool { return p.Deleted })
}

func (r *Registry) sorted() []*Player {
	r.mu.RLock()
	all := slices.Collect(maps.Values(r.byID))
	r.mu.RUnlock()
	slices.SortFunc(all, func(a, b *Player) int {
		return cmp.Or(cmp.Compare(a.RegisterTime, b.RegisterTime), cmp.Compare(a.ID, b.ID))
	})
	return all
}

// Snapshot returns what Restore needs: every player's last record.
func (r *Registry) Snapshot() []*stored.PlayerSnapshot {
	var all []*stored.PlayerSnapshot
	for _, p := range r.sorted() {
		all = append(all, &stored.PlayerSnapshot{Key: p.Key, Version: p.Version, Player: p.Record()})
	}
	return all
}

// Restore fills an empty registry from a snapshot.
func (r *Registry) Restore(all []*stored.PlayerSnapshot) {
	r.mu.Lock()
	r.allocate(len(all))
	r.mu.Unlock()
	for _, p := range all {
		r.Apply(p.GetKey(), p.GetVersion(), p.GetPlayer())
	}
}
