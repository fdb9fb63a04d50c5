package accounts

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/gamesd/gamesd/server/internal/model/match"
	"github.com/gamesd/gamesd/server/internal/model/refusal"
	"github.com/gamesd/gamesd/server/internal/model/stored"
	"github.com/gamesd/gamesd/server/internal/state/players"
	"github.com/gamesd/gamesd/server/internal/store"
)

const maxBlocks = 1000

// SetBlocked makes a player refuse the invitations of the one with the given name, or
// accept them again. It returns that other player.
func (s *Service) SetBlocked(ctx context.Context, player, name string, blocked bool) (*players.Player, error) {
	other, err := s.State.Players.Find(name)
	if err != nil {
		return nil, err
	}
	for {
		switch others, version := s.State.Blocks.Of(player); {
		case slices.Contains(others, other.ID) == blocked:
			return other, nil
		case other.ID == player:
			return nil, refusal.InvalidRequest.Because("you cannot block yourself: name another player")
		case blocked && len(others) >= maxBlocks && len(s.Blocked(player)) >= maxBlocks:
			return nil, refusal.LimitExceeded.Because("the limit is %d blocked players: unblock one first", maxBlocks)
		default:
			err := s.append(ctx, players.BlocksKey(player), version, &stored.Block{Player: player, Other: other.ID, Blocked: blocked})
			if !errors.Is(err, store.ErrConflict) {
				return other, err
			}
		}
	}
}

// Blocked returns the players whom a player has blocked, in the order of their names.
func (s *Service) Blocked(player string) (blocked []*players.Player) {
	others, _ := s.State.Blocks.Of(player)
	for _, id := range others {
		if p := s.State.Players.ByID(id); p != nil && !p.Deleted {
			blocked = append(blocked, p)
		}
	}
	slices.SortFunc(blocked, func(a, b *players.Player) int { return cmp.Compare(a.Name, b.Name) })
	return blocked
}

// Invitees returns the resolver of the names of those whom a player may invite.
func (s *Service) Invitees(player string) match.NameResolver {
	return func(name string) (string, error) {
		p, err := s.State.Players.Find(name)
		if err != nil {
			return "", err
		}
		return p.ID, s.RequireInvitable(player, p.ID)
	}
}

// RequireInvitable fails unless a player may invite another. Both are given by their IDs.
func (s *Service) RequireInvitable(player, invitee string) error {
	switch registry := s.State.Players; {
	case registry.IsDeleted(invitee):
		return refusal.NotAllowed.Because("that player has been deleted: invite someone else")
	case registry.IsBanned(invitee):
		return refusal.NotAllowed.Because("%s is banned from this server: invite someone else", registry.Name(invitee))
	case s.State.Blocks.Has(invitee, player):
		return refusal.NotAllowed.Because("%s does not accept your invitations: invite someone else", registry.Name(invitee))
	}
	return nil
}
