package players

import (
	"cmp"
	"encoding/hex"
	"maps"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/gamesd/gamesd/server/internal/model/stored"
)

const (
	inviteKeyPrefix = "invite/"
	inviteIDLength  = 10
)

// InviteKey returns the key of the record of an invite code, which is the same in any
// letter case. The code cannot be worked out from it.
func InviteKey(code string) string {
	hash := HashToken(strings.ToLower(strings.TrimSpace(code)))
	return inviteKeyPrefix + hex.EncodeToString(hash[:16])
}

// IsInviteKey reports whether a record's key is an invite's.
func IsInviteKey(key string) bool { return strings.HasPrefix(key, inviteKeyPrefix) }

// An Invite is a code that has been neither used up nor ended.
type Invite struct {
	Key     string // of its records
	Version uint64 // of the last of them

	CreateTime int64 // in Unix milliseconds
	ExpireTime int64 // likewise, or 0 if it does not lapse
}

// ID returns the name by which the operator knows the invite. It registers nobody.
func (i Invite) ID() string { return strings.TrimPrefix(i.Key, inviteKeyPrefix)[:inviteIDLength] }

// Record returns the invite's last record.
func (i Invite) Record() *stored.Invite {
	return &stored.Invite{CreateTime: i.CreateTime, ExpireTime: i.ExpireTime}
}

func (i Invite) lapsed(now time.Time) bool {
	return i.ExpireTime != 0 && now.UnixMilli() >= i.ExpireTime
}

// Invites is the fold of the invites' records. The zero Invites is empty. It is safe for concurrent use.
type Invites struct {
	mu     sync.Mutex
	unused map[string]Invite
}

// Apply folds in the record with the given key and version.
func (i *Invites) Apply(key string, version uint64, r *stored.Invite) {
	i.mu.Lock()
	defer i.mu.Unlock()
	if i.unused == nil {
		i.unused = map[string]Invite{}
	}
	if delete(i.unused, key); !r.GetEnded() {
		i.unused[key] = Invite{key, version, r.GetCreateTime(), r.GetExpireTime()}
	}
}

// Use folds in a registration with the invite that has this key.
func (i *Invites) Use(key string) {
	i.mu.Lock()
	defer i.mu.Unlock()
	delete(i.unused, key)
}

// Get returns the invite with this key, and whether it can register a player now.
func (i *Invites) Get(key string, now time.Time) (Invite, bool) {
	i.mu.Lock()
	defer i.mu.Unlock()
	invite, unused := i.unused[key]
	return invite, unused && !invite.lapsed(now)
}

// List returns the invites that can register a player now, oldest first.
func (i *Invites) List(now time.Time) []Invite {
	return slices.DeleteFunc(i.all(), func(invite Invite) bool { return invite.lapsed(now) })
}

func (i *Invites) all() []Invite {
	i.mu.Lock()
	defer i.mu.Unlock()
	return slices.SortedFunc(maps.Values(i.unused), func(a, b Invite) int {
		return cmp.Or(cmp.Compare(a.CreateTime, b.CreateTime), cmp.Compare(a.Key, b.Key))
	})
}

// Snapshot returns what Restore needs.
func (i *Invites) Snapshot() (all []*stored.InviteSnapshot) {
	for _, invite := range i.all() {
		all = append(all, &stored.InviteSnapshot{Key: invite.Key, Version: invite.Version, Invite: invite.Record()})
	}
	return all
}

// Restore fills an empty fold from a snapshot.
func (i *Invites) Restore(all []*stored.InviteSnapshot) {
	for _, invite := range all {
		i.Apply(invite.GetKey(), invite.GetVersion(), invite.GetInvite())
	}
}
