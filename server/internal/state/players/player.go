// Package players knows who has registered, by which names and token each is known,
// whom each has blocked, and which invites are unused. It has the rules for names.
package players

import (
	"context"
	"crypto/sha256"
	"slices"
	"strings"

	"github.com/gamesd/gamesd/server/internal/model/refusal"
	"github.com/gamesd/gamesd/server/internal/model/stored"
)

const keyPrefix = "player/"

// Key returns the key of the records of the player with the given first name.
func Key(name string) string { return keyPrefix + Canonical(name) }

// IsKey reports whether a record's key is a player's.
func IsKey(key string) bool { return strings.HasPrefix(key, keyPrefix) }

// A TokenHash is all that the server keeps of a token.
type TokenHash [sha256.Size]byte

// HashToken hashes a token. Tokens are long and random, so a quick hash guards them
// as well as a slow one.
func HashToken(token string) TokenHash { return sha256.Sum256([]byte(token)) }

// The reasons for which a token that was valid no longer is.
var (
	ErrTokenReplaced = refusal.InvalidToken.Because("this token has been replaced: use the new one")
	ErrBanned        = refusal.Banned.Because("you are banned from this server: only its operator can lift that")
)

// A Player is someone who has registered, as of one record. It never changes: the next
// record makes a new Player.
type Player struct {
	// ID is the name with which the player registered. Matches, scores and saves refer
	// to it, so a rename rewrites nothing. Only Name may be shown.
	ID   string
	Name string

	RegisterTime int64 // in Unix milliseconds
	Banned       bool
	InviteKey    string // of the invite that the registration used up, if any
	Key          string // of the player's records
	Version      uint64 // of the record that this Player comes from

	laterNames []string
	hash       TokenHash
	lifetime   context.Context
	revoke     context.CancelCauseFunc
}

func newPlayer(key string, version uint64, r *stored.Player) *Player {
	p := &Player{
		ID: r.GetName(), Name: r.GetName(), RegisterTime: r.GetRegisterTime(), Banned: r.GetBanned(), InviteKey: r.GetInviteKey(),
		Key: key, Version: version, laterNames: r.GetLaterNames(),
	}
	if n := len(p.laterNames); n > 0 {
		p.Name = p.laterNames[n-1]
	}
	copy(p.hash[:], r.GetTokenHash())
	return p
}

// Lifetime returns a context that ends when the token stops working, before that change
// is acknowledged. Its cause is [ErrTokenReplaced] or [ErrBanned].
func (p *Player) Lifetime() context.Context { return p.lifetime }

// Names returns every name that the player has had, oldest first.
func (p *Player) Names() []string { return append([]string{p.ID}, p.laterNames...) }

// FormerNames returns the names that the player no longer has, oldest first.
func (p *Player) FormerNames() []string {
	return slices.DeleteFunc(p.Names(), func(name string) bool { return name == p.Name })
}

// Record returns a copy of the player's record.
func (p *Player) Record() *stored.Player {
	return &stored.Player{
		Name: p.ID, TokenHash: slices.Clone(p.hash[:]), RegisterTime: p.RegisterTime,
		LaterNames: slices.Clone(p.laterNames), Banned: p.Banned, InviteKey: p.InviteKey,
	}
}
