// Package players knows who has registered, by which names and tokens each is known,
// whom each has blocked, and which invites are unused. It has the rules for names.
package players

import (
	"slices"
	"strings"

	"github.com/gamesd/gamesd/server/internal/model/stored"
)

const keyPrefix = "player/"

// Key returns the key of the records of the player with the given first name.
func Key(name string) string { return keyPrefix + Canonical(name) }

// IsKey reports whether a record's key is a player's.
func IsKey(key string) bool { return strings.HasPrefix(key, keyPrefix) }

// A Player is someone who has registered, as of one record. It never changes: the next
// record makes a new Player.
type Player struct {
	// ID is the name with which the player registered. Matches, scores and saves refer
	// to it, so a rename rewrites nothing. Only Name may be shown.
	ID   string
	Name string

	RegisterTime int64 // in Unix milliseconds
	Banned       bool
	Deleted      bool
	PasswordHash string // "" if the player has no password
	InviteKey    string // of the invite that the registration used up, if any
	Key          string // of the player's records
	Version      uint64 // of the record that this Player comes from

	Devices []*Device // the main token first, if there is one; then the others, oldest first

	laterNames []string
}

func newPlayer(key string, version uint64, r *stored.Player) *Player {
	p := &Player{
		ID: r.GetName(), Name: r.GetName(), RegisterTime: r.GetRegisterTime(), Banned: r.GetBanned(), InviteKey: r.GetInviteKey(),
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

// Names returns every name that the player has had, oldest first.
func (p *Player) Names() []string { return append([]string{p.ID}, p.laterNames...) }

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
