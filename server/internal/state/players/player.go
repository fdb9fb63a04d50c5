// Package players knows who has registered, by which names and tokens each is known,
// whom each has blocked, and which invites are unused. It has the rules for names.
package players

import (
	"slices"
	"strings"

	"github.com/gamesd/gamesd/server/internal/model/match"
	"github.com/gamesd/gamesd/server/internal/model/stored"
)

const keyPrefix = "player/"

// Key returns the key of the records of the player with the given ID.
func Key(id string) string { return keyPrefix + CanonicalID(id) }

// IsKey reports whether a record's key is a player's.
func IsKey(key string) bool { return strings.HasPrefix(key, keyPrefix) }

// A Player is someone who has registered, as of one record. It never changes: the next
// record makes a new Player.
type Player struct {
	// ID follows from the name with which the player registered, and is never anyone else's. Matches,
	// scores and saves refer to it, so a rename or a deletion rewrites nothing. Only Name may be shown.
	ID   string
	Name string

	RegisterTime int64 // in Unix milliseconds
	Banned       bool
	Deleted      bool   // all that is left is the ID and the InviteKey
	PasswordHash string // "" if the player has no password
	InviteKey    string // of the invite that the registration used up, if any
	Key          string // of the player's records
	Version      uint64 // of the record that this Player comes from

	Devices []*Device // the main token first, if there is one; then the others, oldest first

	laterNames []string
}

func newPlayer(key string, version uint64, r *stored.Player) *Player {
	name := FirstName(r.GetName())
	if r.GetDeleted() { // a change that raced with the deletion may have set other fields
		r, name = DeletedRecord(r), match.DeletedName
	}
	p := &Player{
		ID: r.GetName(), Name: name, RegisterTime: r.GetRegisterTime(), Banned: r.GetBanned(), InviteKey: r.GetInviteKey(),
		Key: key, Version: version, Deleted: r.GetDeleted(), PasswordHash: r.GetPasswordHash(), laterNames: r.GetLaterNames(),
	}
	if n := len(p.laterNames); n > 0 {
		p.Name = p.laterNames[n-1]
	}
	if len(r.GetTokenHash()) > 0 {
		p.Devices = []*Device{newDevice(p, Main, &stored.Device{TokenHash: r.GetTokenHash()})}
	}
	for _, d := range r.GetDevices() {
		p.Devices = append(p.Devices, newDevice(p, kindOf(d), d))
	}
	return p
}

// DeletedRecord returns the record that deletes the player of r. Their invite stays used.
func DeletedRecord(r *stored.Player) *stored.Player {
	return &stored.Player{Name: r.GetName(), InviteKey: r.GetInviteKey(), Deleted: true}
}

// Names returns every name that the player has had, oldest first. A deleted player has none.
func (p *Player) Names() []string {
	if p.Deleted {
		return nil
	}
	return append([]string{FirstName(p.ID)}, p.laterNames...)
}

// FormerNames returns the names that the player no longer has, oldest first.
func (p *Player) FormerNames() []string {
	return slices.DeleteFunc(p.Names(), func(name string) bool { return name == p.Name })
}

// Record returns a copy of the player's record.
func (p *Player) Record() *stored.Player {
	r := &stored.Player{
		Name: p.ID, RegisterTime: p.RegisterTime, LaterNames: slices.Clone(p.laterNames), Banned: p.Banned, InviteKey: p.InviteKey,
		Deleted: p.Deleted, PasswordHash: p.PasswordHash,
	}
	for _, d := range p.Devices {
		if d.Kind == Main {
			r.TokenHash = slices.Clone(d.Hash[:])
		} else {
			r.Devices = append(r.Devices, d.record())
		}
	}
	return r
}
