package accounts

import (
	"context"
	"crypto/rand"
	"errors"
	"slices"
	"strings"
	"time"

	"github.com/gamesd/gamesd/server/internal/model/refusal"
	"github.com/gamesd/gamesd/server/internal/model/stored"
	"github.com/gamesd/gamesd/server/internal/state/players"
	"github.com/gamesd/gamesd/server/internal/store"
)

const (
	inviteLength = 16 // gives a code 80 random bits
	inviteLife   = 30 * 24 * time.Hour
)

var errNoInvite = refusal.InvalidRequest.Because("no unused invite has that code or id: it may have been used, ended or have lapsed. `gamesd invites` lists them")

// CreateInvite returns a new code that registers one player, until it lapses.
func (s *Service) CreateInvite(ctx context.Context) (string, error) {
	code, now := strings.ToLower(rand.Text()[:inviteLength]), s.Log.Now()
	if err := s.append(ctx, players.InviteKey(code), 0, &stored.Invite{CreateTime: now.UnixMilli(), ExpireTime: now.Add(inviteLife).UnixMilli()}); err != nil {
		return "", err
	}
	s.Logger.Info("the operator made an invite")
	return code, nil
}

// EndInvite ends the unused invite with the given code or ID, and returns its ID. If a registration
// races with it, only one of the two succeeds.
func (s *Service) EndInvite(ctx context.Context, codeOrID string) (id string, err error) {
	key, unused := players.InviteKey(codeOrID), s.State.Invites.List(s.Log.Now())
	if i := slices.IndexFunc(unused, func(invite players.Invite) bool { return strings.EqualFold(invite.ID(), codeOrID) }); i >= 0 {
		key = unused[i].Key
	}
	for {
		claim := s.Log.Claim(key)
		invite, ok := s.State.Invites.Get(key, s.Log.Now())
		if !ok {
			return "", errNoInvite
		}
		record := invite.Record()
		record.Ended = true
		switch err := s.append(ctx, key, invite.Version, record, claim); {
		case err == nil:
			s.Logger.Info("the operator ended an invite", "id", invite.ID())
			return invite.ID(), nil
		case !errors.Is(err, store.ErrConflict):
			return "", err
		}
	}
}
