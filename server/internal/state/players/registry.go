package players

import (
	"context"
	"crypto/sha256"
	"sync"

	"github.com/gamesd/gamesd/engine"
	"github.com/gamesd/gamesd/server/internal/model/refusal"
	"github.com/gamesd/gamesd/server/internal/model/stored"
)

// A Player is someone who has registered, under one token. Replacing the token
// makes a new Player.
type Player struct {
	Name         string
	RegisterTime int64 // in Unix milliseconds

	key      string
	version  uint64
	hash     tokenHash
	lifetime context.Context
	revoke   context.CancelFunc
}

type tokenHash [sha256.Size]byte

// Lifetime returns a context that ends when the token is replaced, before the
// replacement is acknowledged.
func (p *Player) Lifetime() context.Context { return p.lifetime }

// A Registry is the fold of the players' records. The zero Roster is empty. It is
// safe for concurrent use.
type Registry struct {
	mu      sync.RWMutex
	byKey   map[string]*Player
	byToken map[tokenHash]*Player
}

// Apply folds in the record with the given key and version.
func (r *Registry) Apply(key string, version uint64, stored *stored.Player) {
	p := &Player{Name: stored.GetName(), RegisterTime: stored.GetRegisterTime(), key: key, version: version}
	copy(p.hash[:], stored.GetTokenHash())
	p.lifetime, p.revoke = context.WithCancel(context.Background())

	r.mu.Lock()
	defer r.mu.Unlock()
	if r.byKey == nil {
		r.byKey, r.byToken = map[string]*Player{}, map[tokenHash]*Player{}
	}
	if old := r.byKey[key]; old != nil {
		delete(r.byToken, old.hash)
		old.revoke()
	}
	r.byKey[key], r.byToken[p.hash] = p, p
}

// Find returns the player with the given name, in any letter case.
func (r *Registry) Find(name string) (*Player, error) {
	key := keyPrefix + Canonical(name)
	r.mu.RLock()
	defer r.mu.RUnlock()
	if p := r.byKey[key]; p != nil {
		return p, nil
	}
	return nil, refusal.UnknownPlayer.Because("there is no player %s", engine.Quote(name))
}

// ResolveName returns a registered name as its player spells it.
func (r *Registry) ResolveName(name string) (string, error) {
	p, err := r.Find(name)
	if err != nil {
		return "", err
	}
	return p.Name, nil
}

// ByToken returns the player whose token this is, or nil.
func (r *Registry) ByToken(token string) *Player {
	hash := hashToken(token)
	r.mu.RLock()
	defer r.mu.RUnlock()
	return r.byToken[hash]
}

// Tokens are long and random, so a quick hash guards them as well as a slow one.
func hashToken(token string) tokenHash { return sha256.Sum256([]byte(token)) }

// Len returns the number of players.
func (r *Registry) Len() int {
	r.mu.RLock()
	defer r.mu.RUnlock()
	return len(r.byKey)
}

// Names returns every player's name.
func (r *Registry) Names() []string {
	r.mu.RLock()
	defer r.mu.RUnlock()
	names := make([]string, 0, len(r.byKey))
	for _, p := range r.byKey {
		names = append(names, p.Name)
	}
	return names
}

// Snapshot returns every player's last record. Applying them restores the roster.
func (r *Registry) Snapshot() []*stored.PlayerSnapshot {
	r.mu.RLock()
	defer r.mu.RUnlock()
	all := make([]*stored.PlayerSnapshot, 0, len(r.byKey))
	for _, p := range r.byKey {
		all = append(all, &stored.PlayerSnapshot{Key: p.key, Version: p.version, Player: p.record(p.hash)})
	}
	return all
}

func (p *Player) record(hash tokenHash) *stored.Player {
	return &stored.Player{Name: p.Name, TokenHash: hash[:], RegisterTime: p.RegisterTime}
}
