package accounts

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"slices"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/gamesd/gamesd/server/internal/model/refusal"
	"github.com/gamesd/gamesd/server/internal/model/stored"
	"github.com/gamesd/gamesd/server/internal/state/players"
)

const (
	minPasswordLength, maxPasswordLength = 8, 256
	// maxPasswordBytes has room for the longest password with its accents written apart.
	maxPasswordBytes = 16 * maxPasswordLength
)

var (
	errWrongPassword = refusal.WrongPassword.Because("that name and password do not match: check both. If you have set no password, or have forgotten it, " +
		"set one on a device that is signed in, or ask whoever runs the server for a sign-in link")
	errPasswordChanged = errors.New("the password has changed since it was checked")
)

func checkPassword(password string, p *players.Player) error {
	length := maxPasswordLength + 1
	if len(password) <= maxPasswordBytes {
		length = utf8.RuneCountInString(norm.NFC.String(password))
	}
	switch folded := players.Folded(password); {
	case length < minPasswordLength:
		return refusal.InvalidPassword.Because("that password is too short: use at least %d characters, such as a few words", minPasswordLength)
	case length > maxPasswordLength:
		return refusal.InvalidPassword.Because("that password is too long: use at most %d characters", maxPasswordLength)
	case folded == players.Folded(p.Name):
		return refusal.InvalidPassword.Because("that password is your name, which anyone would guess: choose another")
	}
	return nil
}

// matches checks a password against a stored hash, or against "", which none matches.
func (s *Service) matches(ctx context.Context, hash, password string) (ok bool, err error) {
	err = s.Pool.RunHash(ctx, func() { ok = parseHash(hash).matches(password) })
	return ok, err
}

// SetPassword gives the caller's player a password, unless they have that one already. If it replaces
// another, all devices but the caller end, and it returns how many. It asks admit before any hashing.
func (s *Service) SetPassword(ctx context.Context, caller *players.Device, password string, admit func() error) (ended int, err error) {
	if err := checkPassword(password, caller.Player); err != nil {
		return 0, err
	}
	if err := admit(); err != nil {
		return 0, err
	}
	for err = errPasswordChanged; errors.Is(err, errPasswordChanged); {
		ended, err = s.setPassword(ctx, caller, password)
	}
	return ended, err
}

// setPassword is one attempt. It may lose to the first try of the same call, and must then end nothing.
func (s *Service) setPassword(ctx context.Context, caller *players.Device, password string) (ended int, err error) {
	id := caller.Player.ID
	old, hash := s.State.Players.ByID(id).PasswordHash, blankHash()
	if old != "" {
		if same, err := s.matches(ctx, old, password); same || err != nil {
			return 0, err
		}
	}
	if err := s.Pool.RunHash(ctx, func() { hash.key = hash.derive(password) }); err != nil {
		return 0, err
	}
	_, err = s.update(ctx, id, func(r *stored.Player) error {
		if r.GetPasswordHash() != old {
			return cmp.Or(caller.Err(), errPasswordChanged)
		}
		if r.PasswordHash = hash.String(); old != "" {
			ended = len(s.Devices(id)) - 1
			keepOnly(r, caller)
		}
		return caller.Err()
	})
	if err != nil {
		return 0, err
	}
	s.Logger.Info("password set", "player", caller.Player.Name, "first", old == "")
	return ended, nil
}

func keepOnly(r *stored.Player, d *players.Device) {
	if d.Kind != players.Main {
		r.TokenHash = nil
	}
	r.Devices = slices.DeleteFunc(r.Devices, func(other *stored.Device) bool { return !bytes.Equal(other.GetTokenHash(), d.Hash[:]) })
}

// A SignIn is a request for a new device from someone who has no token.
type SignIn struct {
	Name, Password string
	Token          string // "" for a random one
	DeviceLabel    string
	// Admit may refuse the player with the given ID another device. It is asked once the password is known to be right.
	Admit func(player string) error
}

// SignIn gives a player one more token, unless they have it already, and returns the player with the token.
func (s *Service) SignIn(ctx context.Context, req SignIn) (_ *players.Player, token string, err error) {
	token, err = checkedOrRandom(req.Token)
	if err := cmp.Or(err, checkLabel(req.DeviceLabel)); err != nil {
		return nil, "", err
	}
	p, err := s.State.Players.Find(req.Name)
	if err != nil {
		p = &players.Player{} // who has no password
	}
	if right, err := s.matches(ctx, p.PasswordHash, req.Password[:min(len(req.Password), maxPasswordBytes)]); !right {
		return nil, "", cmp.Or(err, errWrongPassword)
	}
	if err := req.Admit(p.ID); err != nil {
		return nil, "", err
	}
	_, err = s.addDevice(ctx, p, token, players.Ordinary, req.DeviceLabel, players.TokenHash{}, func(r *stored.Player) error {
		switch {
		case r.GetPasswordHash() != p.PasswordHash:
			return errWrongPassword
		case r.GetBanned():
			return players.ErrBanned
		}
		return nil
	})
	return p, token, err
}
