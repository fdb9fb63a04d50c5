package accounts

import (
	"bytes"
	"cmp"
	"context"
	"slices"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"github.com/gamesd/gamesd/server/internal/model/refusal"
	"github.com/gamesd/gamesd/server/internal/model/stored"
	"github.com/gamesd/gamesd/server/internal/state/players"
)

const (
	maxDevices     = 20 // beside the main token
	maxLabelLength = 40
	// usePrecision is how old a device's time of use may grow before a call stores a new one.
	usePrecision = time.Hour
)

func checkLabel(label string) error {
	if utf8.RuneCountInString(label) > maxLabelLength || strings.ContainsFunc(label, func(c rune) bool { return !unicode.IsPrint(c) }) {
		return refusal.InvalidRequest.Because("a device's label is up to %d printable characters", maxLabelLength)
	}
	return nil
}

// Devices returns those of a player's devices that have not lapsed.
func (s *Service) Devices(player string) []*players.Device {
	now := s.Log.Now()
	return slices.DeleteFunc(slices.Clone(s.State.Players.ByID(player).Devices), func(d *players.Device) bool { return d.Lapsed(now) })
}

// AddDevice gives the caller's player one more token, unless they have it already, and returns its
// device. A caller that is a link is used up.
func (s *Service) AddDevice(ctx context.Context, caller *players.Device, token string, kind players.DeviceKind, label string) (*players.Device, error) {
	if err := cmp.Or(checkToken(token), checkLabel(label)); err != nil {
		return nil, err
	}
	return s.addDevice(ctx, caller.Player, token, kind, label, caller.Hash, func(*stored.Player) error { return caller.Err() })
}

// addDevice adds a device unless check refuses the record that it would go in. The caller is the
// device that asks for it, or zero.
func (s *Service) addDevice(ctx context.Context, p *players.Player, token string, kind players.DeviceKind, label string,
	caller players.TokenHash, check func(*stored.Player) error,
) (*players.Device, error) {
	hash := players.HashToken(token)
	var issued bool
	_, err := s.update(ctx, p.ID, func(r *stored.Player) error {
		owner := s.State.Players.ByToken(token)
		switch issued = owner == nil; {
		case issued:
			s.makeRoom(r, p.ID, caller)
			r.Devices = append(r.Devices, players.NewDeviceRecord(hash, kind, label, s.Log.Now()))
		case owner.Player.ID != p.ID:
			return errTokenInUse
		}
		return check(r)
	}, tokenClaim(hash))
	if err != nil {
		return nil, err
	}
	if issued {
		s.Logger.Info("device added", "player", p.Name)
	}
	if added := s.State.Players.ByToken(token); added != nil {
		return added, nil
	}
	return nil, players.ErrTokenEnded
}

// makeRoom takes out of a record the devices that end when the caller adds one.
func (s *Service) makeRoom(r *stored.Player, player string, caller players.TokenHash) {
	var others []*players.Device
	for _, d := range s.State.Players.ByID(player).Devices {
		switch isCaller := d.Hash == caller; {
		case d.Lapsed(s.Log.Now()), isCaller && d.IsLink():
			removeDevice(r, d)
		case !isCaller && d.Kind != players.Main:
			others = append(others, d)
		}
	}
	if len(r.GetDevices()) >= maxDevices && len(others) > 0 {
		// A link has no time of use, so the oldest link goes before any device.
		removeDevice(r, slices.MinFunc(others, func(a, b *players.Device) int { return cmp.Compare(a.UseTime, b.UseTime) }))
	}
}

func removeDevice(r *stored.Player, d *players.Device) {
	if bytes.Equal(r.GetTokenHash(), d.Hash[:]) {
		r.TokenHash = nil
	}
	r.Devices = slices.DeleteFunc(r.Devices, func(other *stored.Device) bool { return bytes.Equal(other.GetTokenHash(), d.Hash[:]) })
}

// RemoveDevice ends the device of the caller's player that has the given ID, if there is one.
func (s *Service) RemoveDevice(ctx context.Context, caller *players.Device, id string) error {
	devices := caller.Player.Devices
	i := slices.IndexFunc(devices, func(d *players.Device) bool { return d.ID() == id })
	if i < 0 {
		return nil
	}
	_, err := s.update(ctx, caller.Player.ID, func(r *stored.Player) error {
		removeDevice(r, devices[i])
		return caller.Err()
	})
	if err == nil {
		s.Logger.Info("device removed", "player", caller.Player.Name)
	}
	return err
}

// NoteUse stores that a device is making a call, unless that is known to within usePrecision. A link
// thereby becomes ordinary. If the store fails the call goes on, and a later one tries again.
func (s *Service) NoteUse(ctx context.Context, d *players.Device) {
	if d.Kind == players.Main {
		return
	}
	now := s.Log.Now().UnixMilli()
	stale := now - usePrecision.Milliseconds()
	if d.UseTime > stale {
		return
	}
	_, _ = s.update(ctx, d.Player.ID, func(r *stored.Player) error {
		for _, record := range r.GetDevices() {
			if bytes.Equal(record.GetTokenHash(), d.Hash[:]) && record.GetUseTime() <= stale {
				record.UseTime = now
			}
		}
		return nil
	})
}
