package accounts

import (
	"context"
	"crypto/rand"
	"strings"

	"github.com/gamesd/gamesd/server/internal/model/refusal"
	"github.com/gamesd/gamesd/server/internal/model/stored"
	"github.com/gamesd/gamesd/server/internal/state/players"
)

const minTokenLength, maxTokenLength = 16, 256

var errTokenInUse = refusal.InvalidRequest.Because("that token is in use: make a new random one for each player and device")

func checkedOrRandom(token string) (string, error) {
	if token == "" {
		return rand.Text(), nil
	}
	return token, checkToken(token)
}

func checkToken(token string) error {
	if len(token) < minTokenLength || len(token) > maxTokenLength || strings.ContainsFunc(token, func(c rune) bool { return c < '!' || c > '~' }) {
		return refusal.InvalidRequest.Because("a token is %d to %d visible ASCII characters: make a random one", minTokenLength, maxTokenLength)
	}
	return nil
}

// RotateToken makes the given token, or a random one for "", the only one of the caller's player, and
// returns it. It fails if the caller's token has stopped working, unless the given one replaced it.
// The other devices and the password end, because whoever had a leaked token may have added them.
func (s *Service) RotateToken(ctx context.Context, caller *players.Device, token string) (string, error) {
	token, err := checkedOrRandom(token)
	if err != nil {
		return "", err
	}
	p, hash := caller.Player, players.HashToken(token)
	var issued bool
	// A retry may be under way when the first try revokes the token of both. It must go on, and
	// must look at the old token first: once that is revoked, the new one has its owner.
	_, err = s.update(context.WithoutCancel(ctx), p.ID, func(r *stored.Player) error {
		revoked := caller.Err()
		owner := s.State.Players.ByToken(token)
		switch issued = owner == nil; {
		case issued:
			r.TokenHash, r.Devices, r.PasswordHash = hash[:], nil, ""
			return revoked
		case owner.Player.ID == p.ID && owner.Kind == players.Main && (owner.Hash == caller.Hash || caller.Err() != nil):
			return owner.Err()
		}
		return errTokenInUse
	}, tokenClaim(hash))
	if err != nil {
		return "", err
	}
	if issued {
		s.Logger.Info("token issued", "player", p.Name, "first", false)
	}
	return token, nil
}

// ResetToken gives a player who has lost their token a random one, and that of a link. It ends all their
// others, and their password.
func (s *Service) ResetToken(ctx context.Context, name string) (token, link string, err error) {
	p, err := s.State.Players.Find(name)
	if err != nil {
		return "", "", err
	}
	token, link = rand.Text(), rand.Text()
	hash := players.HashToken(token)
	_, err = s.update(ctx, p.ID, func(r *stored.Player) error {
		r.TokenHash, r.PasswordHash = hash[:], ""
		r.Devices = []*stored.Device{players.NewDeviceRecord(players.HashToken(link), players.Link, "", s.Log.Now())}
		return nil
	})
	s.Logger.Info("the operator asked for a token's reset", "player", p.Name, "done", err == nil)
	if err != nil {
		return "", "", err
	}
	return token, link, nil
}
