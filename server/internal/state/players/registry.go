// Package players knows who has registered and by which token each is known, and
// has the rules for names.
package players

import (
	"context"
	"crypto/sha256"
	"strings"
	"sync"

	"github.com/gamesd/gamesd/engine"
	"github.com/gamesd/gamesd/server/internal/model/refusal"
	"github.com/gamesd/gamesd/server/internal/model/stored"
)

const keyPrefix = "player/"

// Key returns the key of the records of the player with the given name.
func Key(name string) string { return keyPrefix + Canonical(name) }

// IsKey reports whether a record's key is a player's.
func IsKey(key string) bool { return strings.HasPrefix(key, keyPrefix) }

// A TokenHash is all that the server keeps of a token.
type TokenHash [sha256.Size]byte

// HashToken hashes a token. Tokens are long and random, so a quick hash guards them
// as well as a slow one.
func HashToken(token string) TokenHash { return sha256.Sum256([]byte(token)) }

// ErrTokenReplaced refuses a token that was valid when its call began.
var ErrTokenReplaced = refusal.InvalidToken.Because("this token has been replaced: use the new one")

// A Player is someone who has registered, under one token. It never changes:
// replacing the token makes a new Player.
type Player struct {
	Name         string
	RegisterTime int64  // in Unix milliseconds
	Key          string // of the player's records
	Version      uint64 // of the record that this Player comes from

	hash     TokenHash
	lifetime context.Context
	revoke   context.CancelFunc
}

// Lifetime returns a context that ends when the token is replaced, before the
// replacement is acknowledged.
func (p *Player) Lifetime() context.Context { return p.lifetime }

// Record returns the record of this player with the given token.
func (p *Player) Record(hash TokenHash) *stored.Player {
	return &stored.Player{Name: p.Name, TokenHash: hash[:], RegisterTime: p.RegisterTime}
}

// A Registry is the fold of the players' records. The zero Registry is empty. It is
// safe for concurrent use.
type Registry struct {
	mu      sync.RWMutex
	byKey   map[string]*Player
	byToken map[TokenHash]*Player
}

// Apply folds in the record with the given key and version.
func (r *Registry) Apply(key string, version uint64, record *stored.Player) {
	p := &Player{Name: record.GetName(), RegisterTime: record.GetRegisterTime(), Key: key, Version: version}
	copy(p.hash[:], record.GetTokenHash())
	p.lifetime, p.revoke = context.WithCancel(context.Background())

	r.mu.Lock()
	defer r.mu.Unlock()
	if r.byKey == nil {
		r.byKey, r.byToken = map[string]*Player{}, map[TokenHash]*Player{}
	}
	if old := r.byKey[key]; old != nil {
		delete(r.byToken, old.hash)
		old.revoke()
	}
	r.byKey[key], r.byToken[p.hash] = p, p
}

// Find returns the player with the given name, in any letter case.
func (r *Registry) Find(name string) (*Player, error) {
	key := Key(name)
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
	hash := HashToken(token)
	r.mu.RLock()
	defer r.mu.RUnlock()
	return r.byToken[hash]
}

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

// Snapshot returns what Restore needs: every player's last record.
func (r *Registry) Snapshot() []*stored.PlayerSnapshot {
	r.mu.RLock()
	defer r.mu.RUnlock()
	all := make([]*stored.PlayerSnapshot, 0, len(r.byKey))
	for _, p := range r.byKey {
		all = append(all, &stored.PlayerSnapshot{Key: p.Key, Version: p.Version, Player: p.Record(p.hash)})
	}
	return all
}

// Restore fills an empty registry from a snapshot.
func (r *Registry) Restore(all []*stored.PlayerSnapshot) {
	for _, p := range all {
		r.Apply(p.GetKey(), p.GetVersion(), p.GetPlayer())
	}
}
