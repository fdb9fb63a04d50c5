package players

import (
	"encoding/hex"
	"maps"
	"slices"
	"strings"
	"sync"
)

const inviteKeyPrefix = "invite/"

// InviteKey returns the key of the record of an invite code, which is the same in any
// letter case. The code cannot be worked out from it.
func InviteKey(code string) string {
	hash := HashToken(strings.ToLower(strings.TrimSpace(code)))
	return inviteKeyPrefix + hex.EncodeToString(hash[:16])
}

// IsInviteKey reports whether a record's key is an invite's.
func IsInviteKey(key string) bool { return strings.HasPrefix(key, inviteKeyPrefix) }

// Invites is the fold of the codes that can each still register one player. The zero
// Invites is empty. It is safe for concurrent use.
type Invites struct {
	mu     sync.Mutex
	unused map[string]bool
}

// Add folds in an invite's record.
func (i *Invites) Add(key string) {
	i.mu.Lock()
	defer i.mu.Unlock()
	if i.unused == nil {
		i.unused = map[string]bool{}
	}
	i.unused[key] = true
}

// Use folds in a registration with the invite that has this key.
func (i *Invites) Use(key string) {
	i.mu.Lock()
	defer i.mu.Unlock()
	delete(i.unused, key)
}

// Has reports whether there is an unused invite with this key.
func (i *Invites) Has(key string) bool {
	i.mu.Lock()
	defer i.mu.Unlock()
	return i.unused[key]
}

// Snapshot returns the keys that Add needs to restore the fold.
func (i *Invites) Snapshot() []string {
	i.mu.Lock()
	defer i.mu.Unlock()
	return slices.Sorted(maps.Keys(i.unused))
}
