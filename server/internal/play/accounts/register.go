package accounts

import (
	"context"
	"errors"

	"github.com/gamesd/gamesd/engine/phrase"
	"github.com/gamesd/gamesd/server/internal/model/refusal"
	"github.com/gamesd/gamesd/server/internal/model/stored"
	"github.com/gamesd/gamesd/server/internal/state/players"
	"github.com/gamesd/gamesd/server/internal/store"
)

// A Registration is a request for a new player.
type Registration struct {
	Name       string
	Token      string // "" for a random one
	InviteCode string
	// DeviceLabel, if set, makes the token an ordinary device's, and not the main one.
	DeviceLabel string
	// Admit may refuse it. It is told whether the code is an unused invite, and is not
	// asked about a name and token that are registered already: that is a retry.
	Admit func(invited bool) error
}

// Register adds a player, and returns the player with the token.
func (s *Service) Register(ctx context.Context, r Registration) (_ *players.Player, token string, err error) {
	// Names of format 1 need not pass today's rules, and their players may still retry.
	if d := s.registered(r); d != nil {
		return d.Player, r.Token, d.Err()
	}
	if err := checkLabel(r.DeviceLabel); err != nil {
		return nil, "", err
	}
	if r.Name, err = players.NormalizeName(r.Name); err != nil {
		return nil, "", err
	}
	if r.Token, err = checkedOrRandom(r.Token); err != nil {
		return nil, "", err
	}
	r.Admit = askOnce(r.Admit)
	for err = store.ErrConflict; errors.Is(err, store.ErrConflict); {
		err = s.register(ctx, r)
	}
	if err != nil {
		return nil, "", err
	}
	p, err := s.State.Players.Find(r.Name)
	return p, r.Token, err
}

// registered returns the token's device if its player has the name, or nil. A short link is no token to play with.
func (s *Service) registered(r Registration) *players.Device {
	named, _ := s.State.Players.Find(r.Name)
	if owner := s.State.Players.ByToken(r.Token); named != nil && owner != nil && named.ID == owner.Player.ID && owner.Kind != players.ShortLink {
		return owner
	}
	return nil
}

// checkLookalikes refuses a name that could pass for a reserved one, or for that of any player but the one with the given ID.
func (s *Service) checkLookalikes(name, id string) error {
	if other := s.State.Players.FindLookalike(name, id); other != "" {
		return refusal.NameTaken.Because("the name %s looks like %s, which is taken: choose one that is easier to tell apart", phrase.Quote(name), phrase.Quote(other))
	}
	return nil
}

// askOnce keeps a registration that loses a race from being counted twice, unless it has lost its invite.
func askOnce(admit func(invited bool) error) func(bool) error {
	admitted := map[bool]bool{}
	return func(invited bool) error {
		if admitted[invited] {
			return nil
		}
		admitted[invited] = true
		return admit(invited)
	}
}

// register is one attempt to append a player's first record.
func (s *Service) register(ctx context.Context, r Registration) error {
	hash, inviteKey := players.HashToken(r.Token), players.InviteKey(r.InviteCode)
	claims, inviteClaim := s.claim(append(nameClaims(r.Name), tokenClaim(hash))...), s.Log.Claim(inviteKey)
	_, invited := s.State.Invites.Get(inviteKey, s.Log.Now())
	named, _ := s.State.Players.Find(r.Name)
	lookalike := s.checkLookalikes(r.Name, "")
	tokenOwner := s.State.Players.ByToken(r.Token)
	// This comes last, since the first try of a retry may be stored between any two of those reads.
	if d := s.registered(r); d != nil {
		return d.Err()
	}
	key, record := s.State.Players.NewRecord(r.Name)
	record.TokenHash, record.RegisterTime = hash[:], s.Log.Now().UnixMilli()
	if r.DeviceLabel != "" {
		record.TokenHash, record.Devices = nil, []*stored.Device{players.NewDeviceRecord(hash, players.Ordinary, r.DeviceLabel, s.Log.Now())}
	}
	if invited {
		record.InviteKey, claims = inviteKey, append(claims, inviteClaim)
	}
	switch err := r.Admit(invited); {
	case err != nil:
		return err
	case tokenOwner != nil:
		return errTokenInUse
	case named != nil:
		return refusal.NameTaken.Because("the name %s is taken: choose another, or use the token that it was registered with", phrase.Quote(r.Name))
	case lookalike != nil:
		return lookalike
	}
	if err := s.append(ctx, key, 0, record, claims...); err != nil {
		return err
	}
	s.Logger.Info("token issued", "player", r.Name, "first", true)
	return nil
}
