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
	// Admit may refuse it. It is told whether the code is an unused invite, and is not
	// asked about a name and token that are registered already: that is a retry.
	Admit func(invited bool) error
}

// Register adds a player, and returns the player with the token.
func (s *Service) Register(ctx context.Context, r Registration) (_ *players.Player, token string, err error) {
	// Names of format 1 need not pass today's rules, and their players may still retry.
	if p, _ := s.State.Players.Find(r.Name); p != nil && p == s.State.Players.ByToken(r.Token) {
		return p, r.Token, context.Cause(p.Lifetime())
	}
	if r.Name, err = players.NormalizeName(r.Name); err != nil {
		return nil, "", err
	}
	if r.Token, err = checkedOrRandom(r.Token); err != nil {
		return nil, "", err
	}
	if err := s.lockAndRegister(ctx, r); err != nil {
		return nil, "", err
	}
	p, err := s.State.Players.Find(r.Name)
	return p, r.Token, err
}

// lockAndRegister is register, under the locks of the name, the invite and the token.
func (s *Service) lockAndRegister(ctx context.Context, r Registration) error {
	unlock, err := s.names.Lock(ctx, players.Folded(r.Name))
	if err != nil {
		return err
	}
	defer unlock()
	if unlock, err = s.lockInvite(ctx, players.InviteKey(r.InviteCode)); err != nil {
		return err
	}
	defer unlock()
	if unlock, err = s.tokens.Lock(ctx, players.HashToken(r.Token)); err != nil {
		return err
	}
	defer unlock()
	for {
		if err := s.register(ctx, r); !errors.Is(err, store.ErrConflict) {
			return err
		}
	}
}

// lockInvite does not lock a code that is no invite, such as the one that everybody shares.
func (s *Service) lockInvite(ctx context.Context, key string) (unlock func(), err error) {
	if !s.State.Invites.Has(key) {
		return func() {}, nil
	}
	return s.invites.Lock(ctx, key)
}

// register is one attempt to append a player's first record. The caller holds the locks.
func (s *Service) register(ctx context.Context, r Registration) error {
	hash, inviteKey := players.HashToken(r.Token), players.InviteKey(r.InviteCode)
	claims, inviteClaim := s.claim(nameClaim(r.Name), tokenClaim(hash)), s.Log.Claim(inviteKey)
	named, _ := s.State.Players.Find(r.Name)
	tokenOwner := s.State.Players.ByToken(r.Token)
	if named != nil && tokenOwner != nil && named.ID == tokenOwner.ID {
		return context.Cause(named.Lifetime())
	}
	record := &stored.Player{Name: r.Name, TokenHash: hash[:], RegisterTime: s.Log.Now().UnixMilli()}
	if s.State.Invites.Has(inviteKey) {
		record.InviteKey, claims = inviteKey, append(claims, inviteClaim)
	}
	switch err := r.Admit(record.InviteKey != ""); {
	case err != nil:
		return err
	case tokenOwner != nil:
		return errTokenInUse
	case named != nil:
		return refusal.NameTaken.Because("the name %s is taken: choose another, or use the token that it was registered with", phrase.Quote(r.Name))
	}
	if err := s.append(ctx, players.Key(r.Name), 0, record, claims...); err != nil {
		return err
	}
	s.Logger.Info("token issued", "player", r.Name, "first", true)
	return nil
}
