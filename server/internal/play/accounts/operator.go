package accounts

import (
	"context"

	"github.com/gamesd/gamesd/engine/phrase"
	"github.com/gamesd/gamesd/server/internal/model/refusal"
	"github.com/gamesd/gamesd/server/internal/model/stored"
	"github.com/gamesd/gamesd/server/internal/state/players"
)

// SetBanned bans a player or lifts the ban, and returns the player as before.
func (s *Service) SetBanned(ctx context.Context, name string, banned bool) (*players.Player, error) {
	p, err := s.State.Players.Find(name)
	if err != nil {
		return nil, err
	}
	p, err = s.update(ctx, p.ID, func(r *stored.Player) error {
		r.Banned = banned
		return nil
	})
	if err == nil && p.Banned != banned {
		s.Logger.Info("the operator changed a ban", "player", p.Name, "banned", banned)
	}
	return p, err
}

// Rename gives a player a name that nobody else has had, and returns the names before
// and after.
func (s *Service) Rename(ctx context.Context, name, newName string) (before, after string, err error) {
	p, err := s.State.Players.Find(name)
	if err != nil {
		return "", "", err
	}
	if newName, err = players.NormalizeName(newName); err != nil {
		return "", "", err
	}
	p, err = s.update(ctx, p.ID, func(r *stored.Player) error {
		switch owner, _ := s.State.Players.Find(newName); {
		case owner == nil:
			if err := s.checkLookalikes(newName, p.ID); err != nil {
				return err
			}
		case owner.ID != p.ID:
			return refusal.NameTaken.Because("the name %s is taken, by %s: choose one that nobody has had", phrase.Quote(newName), owner.Name)
		}
		if s.State.Players.Name(p.ID) != newName {
			r.LaterNames = append(r.LaterNames, newName)
		}
		return nil
	}, nameClaims(newName)...)
	if err == nil && p.Name != newName {
		s.Logger.Info("the operator renamed a player", "from", p.Name, "to", newName)
	}
	return p.Name, newName, err
}
