package players

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"slices"
	"time"

	"github.com/gamesd/gamesd/server/internal/model/refusal"
	"github.com/gamesd/gamesd/server/internal/model/stored"
)

// A TokenHash is all that the server keeps of a token.
type TokenHash [sha256.Size]byte

// HashToken hashes a token. Tokens are long and random, so a quick hash guards them
// as well as a slow one.
func HashToken(token string) TokenHash { return sha256.Sum256([]byte(token)) }

// The reasons for which a token that was valid no longer is.
var (
	ErrTokenEnded = refusal.InvalidToken.Because("this token has been replaced or signed out: use a newer one")
	ErrBanned     = refusal.Banned.Because("you are banned from this server: only its operator can lift that")
)

// A DeviceKind says what a token is for, as the API's DeviceKind describes.
type DeviceKind int

// The kinds.
const (
	Main DeviceKind = iota
	Ordinary
	Link
	ShortLink
)

const shortLinkLife = 10 * time.Minute

// A Device is one of a player's tokens, as of one record.
type Device struct {
	Player *Player
	Hash   TokenHash
	Kind   DeviceKind
	Label  string

	AddTime, UseTime, expireTime int64 // in Unix milliseconds, or 0

	lifetime context.Context
	revoke   context.CancelCauseFunc
}

// NewDeviceRecord returns the record of a device, of any kind but Main, that is added now.
func NewDeviceRecord(hash TokenHash, kind DeviceKind, label string, now time.Time) *stored.Device {
	r := &stored.Device{TokenHash: hash[:], Label: label, AddTime: now.UnixMilli()}
	switch kind {
	case Ordinary:
		r.UseTime = r.GetAddTime()
	case ShortLink:
		r.ExpireTime = now.Add(shortLinkLife).UnixMilli()
	default:
	}
	return r
}

func kindOf(r *stored.Device) DeviceKind {
	switch {
	case r.GetExpireTime() != 0:
		return ShortLink
	case r.GetUseTime() == 0:
		return Link
	}
	return Ordinary
}

func newDevice(p *Player, kind DeviceKind, r *stored.Device) *Device {
	d := &Device{Player: p, Kind: kind, Label: r.GetLabel(), AddTime: r.GetAddTime(), UseTime: r.GetUseTime(), expireTime: r.GetExpireTime()}
	copy(d.Hash[:], r.GetTokenHash())
	return d
}

func (d *Device) record() *stored.Device {
	return &stored.Device{TokenHash: slices.Clone(d.Hash[:]), Label: d.Label, AddTime: d.AddTime, UseTime: d.UseTime, ExpireTime: d.expireTime}
}

// ID returns the device's name in the API, from which its token cannot be worked out.
func (d *Device) ID() string {
	sum := sha256.Sum256(d.Hash[:])
	return hex.EncodeToString(sum[:8])
}

// IsLink reports whether the token has yet to reach the device that it is for.
func (d *Device) IsLink() bool { return d.Kind == Link || d.Kind == ShortLink }

// Lapsed reports whether the device is a short link whose time is up.
func (d *Device) Lapsed(now time.Time) bool {
	return d.Kind == ShortLink && now.UnixMilli() >= d.expireTime
}

// Lifetime returns a context that ends when the token stops working, before that change
// is acknowledged. Its cause is [ErrTokenEnded] or [ErrBanned].
func (d *Device) Lifetime() context.Context { return d.lifetime }

// Err returns the cause of the end of the device's Lifetime, or nil before that.
func (d *Device) Err() error { return context.Cause(d.lifetime) }
