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

var errTokenInUse = refusal.InvalidRequest.Because("that token is in use: make a new random one for each player")

func checkedOrRandom(token string) (string, error) {
	if token == "" {
		return rand.Text(), nil
	}
	if len(token) < minTokenLength || len(token) > maxTokenLength || strings.ContainsFunc(token, func(c rune) bool { return c < '!' || c > '~' }) {
		return "", refusal.InvalidRequest.Because("a token is %d to %d visible ASCII characters: make a random one, or leave it to the server", minTokenLength, maxTokenLength)
	}
	return token, nil
}

// RotateToken replaces p's token with the given one, or with a random one for "", and
// returns it. It fails if p's token has stopped working, unless the given one replaced it.
func (s *Service) RotateToken(ctx context.Context, p *players.Player, token string) (string, error) {
	token, err := checkedOrRandom(token)
	if err != nil {
		return "", err
	}
	hash := players.HashToken(token)
	var issued bool
	// A retry may be under way when the first try revokes the token of both. It must go on, and
	// must look at the old token first: once that is revoked, the new one has its owner.
	_, err = s.update(context.WithoutCancel(ctx), p.ID, func(r *stored.Player) error {
		revoked := context.Cause(p.Lifetime())
		owner := s.State.Players.ByToken(token)
		switch issued = owner == nil; {
		case issued:
			r.TokenHash = hash[:]
			return revoked
		case owner.ID == p.ID:
			return context.Cause(owner.Lifetime())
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

// ResetToken gives a random token to a player who has lost theirs.
func (s *Service) ResetToken(ctx context.Context, name string) (string, error) {
	p, err := s.State.Players.Find(name)
	if err != nil {
		return "", err
	}
	token := rand.Text()
	hash := players.HashToken(token)
	_, err = s.update(ctx, p.ID, func(r *stored.Player) error {
		r.TokenHash = hash[:]
		return nil
	})
	s.Logger.Info("the operator asked for a token's reset", "player", p.Name, "done", err == nil)
	if err != nil {
		return "", err
	}
	return token, nil
}
