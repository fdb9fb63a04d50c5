// Package accounts registers players and replaces their tokens.
package accounts

import (
	"context"
	"crypto/rand"
	"errors"
	"log/slog"
	"strings"
	"time"

	"google.golang.org/protobuf/proto"

	"github.com/gamesd/gamesd/engine"
	"github.com/gamesd/gamesd/server/internal/model/keylock"
	"github.com/gamesd/gamesd/server/internal/model/refusal"
	"github.com/gamesd/gamesd/server/internal/state/players"
	"github.com/gamesd/gamesd/server/internal/store"
)

const minTokenLength, maxTokenLength = 16, 256

// A Service appends the players' records. It is safe for concurrent use. A method
// that takes a token makes a random one if given "", and returns the token issued.
type Service struct {
	Players *players.Registry
	Log     store.Log
	Logger  *slog.Logger

	// Two players' records have different keys, so the log's version check alone
	// would let them take one token at once.
	tokens keylock.Map[players.TokenHash]
}

// Register adds a player, if admit agrees. It does not ask admit about a name
// and token that are registered already: that is a retry.
func (s *Service) Register(ctx context.Context, name, token string, admit func() error) (*players.Player, string, error) {
	name, err := players.NormalizeName(name)
	if err != nil {
		return nil, "", err
	}
	p := &players.Player{Name: name, RegisterTime: time.Now().UnixMilli(), Key: players.Key(name)}
	token, err = s.issueToken(ctx, p, token, admit)
	if errors.Is(err, store.ErrConflict) {
		err = refusal.NameTaken.Because("the name %s is taken: choose another, or use the token that it was registered with", engine.Quote(name))
	}
	if err != nil {
		return nil, "", err
	}
	p, err = s.Players.Find(name)
	return p, token, err
}

// RotateToken replaces p's token.
func (s *Service) RotateToken(ctx context.Context, p *players.Player, token string) (string, error) {
	token, err := s.issueToken(ctx, p, token, func() error { return nil })
	if errors.Is(err, store.ErrConflict) {
		err = players.ErrTokenReplaced
	}
	return token, err
}

// ResetToken gives a random token to a player who has lost theirs.
func (s *Service) ResetToken(ctx context.Context, name string) (string, error) {
	for {
		p, err := s.Players.Find(name)
		if err != nil {
			return "", err
		}
		// Retry, or a thief could prevent the reset by rotating the token first.
		if token, err := s.RotateToken(ctx, p, ""); !errors.Is(err, players.ErrTokenReplaced) {
			s.Logger.Info("the operator asked for a token's reset", "player", p.Name, "done", err == nil)
			return token, err
		}
	}
}

// issueToken appends p's next record, which holds the token's hash.
func (s *Service) issueToken(ctx context.Context, p *players.Player, token string, admit func() error) (string, error) {
	if token == "" {
		token = rand.Text()
	}
	if len(token) < minTokenLength || len(token) > maxTokenLength || strings.ContainsFunc(token, func(c rune) bool { return c < '!' || c > '~' }) {
		return "", refusal.InvalidRequest.Because("a token is %d to %d visible ASCII characters: make a random one, or leave it to the server", minTokenLength, maxTokenLength)
	}
	hash := players.HashToken(token)
	unlock, err := s.tokens.Lock(ctx, hash)
	if err != nil {
		return "", err
	}
	defer unlock()

	owner := s.Players.ByToken(token)
	if owner != nil && owner.Key == p.Key {
		return token, nil
	}
	if err := admit(); err != nil {
		return "", err
	}
	if owner != nil {
		return "", refusal.InvalidRequest.Because("that token is in use: make a new random one for each player")
	}
	data, err := proto.Marshal(p.Record(hash))
	if err != nil {
		return "", err
	}
	if err := s.Log.Append(ctx, p.Key, p.Version, data); err != nil {
		return "", err
	}
	s.Logger.Info("token issued", "player", p.Name, "first", p.Version == 0)
	return token, nil
}
