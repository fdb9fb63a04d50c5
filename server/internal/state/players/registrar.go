package players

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
	"github.com/gamesd/gamesd/server/internal/store/journal"
)

const minToken, maxToken = 16, 256

// ErrReplaced refuses a token that was valid when its call began.
var ErrReplaced = refusal.InvalidToken.Because("this token has been replaced: use the new one")

// A Registrar commits changes to the roster. Each method takes the token that
// the caller wants, or "" for a random one, and returns the token given.
type Registrar struct {
	Registry *Registry
	Journal  *journal.Journal
	Logger   *slog.Logger

	// Two players' records have different keys, so the journal alone would let them
	// take one token at once.
	tokens keylock.Map[tokenHash]
}

// Register adds a player, if admit agrees. It does not ask admit about a name
// and token that are registered already: that is a retry.
func (r *Registrar) Register(name, token string, admit func() error) (*Player, string, error) {
	name, err := Validate(name)
	if err != nil {
		return nil, "", err
	}
	p := &Player{Name: name, RegisterTime: time.Now().UnixMilli(), key: keyPrefix + Canonical(name)}
	token, err = r.commit(p, token, admit)
	if errors.Is(err, journal.ErrConflict) {
		err = refusal.NameTaken.Because("the name %s is taken: choose another, or use the token that it was registered with", engine.Quote(name))
	}
	if err != nil {
		return nil, "", err
	}
	p, err = r.Registry.Find(name)
	return p, token, err
}

// Rotate replaces p's token.
func (r *Registrar) Rotate(p *Player, token string) (string, error) {
	token, err := r.commit(p, token, func() error { return nil })
	if errors.Is(err, journal.ErrConflict) {
		err = ErrReplaced
	}
	return token, err
}

// Reset gives a random token to a player who has lost theirs.
func (r *Registrar) Reset(name string) (string, error) {
	for {
		p, err := r.Registry.Find(name)
		if err != nil {
			return "", err
		}
		// The token's holder must not be able to fend this off by rotating.
		if token, err := r.Rotate(p, ""); !errors.Is(err, ErrReplaced) {
			r.Logger.Info("the operator asked for a token's reset", "player", p.Name, "done", err == nil)
			return token, err
		}
	}
}

// commit appends the record that follows p and binds it to the token.
func (r *Registrar) commit(p *Player, token string, admit func() error) (string, error) {
	if token == "" {
		token = rand.Text()
	}
	if len(token) < minToken || len(token) > maxToken || strings.ContainsFunc(token, func(c rune) bool { return c < '!' || c > '~' }) {
		return "", refusal.InvalidRequest.Because("a token is %d to %d visible ASCII characters: make a random one, or leave it to the server", minToken, maxToken)
	}
	hash := hashToken(token)
	unlock, err := r.tokens.Lock(context.Background(), hash)
	if err != nil {
		return "", err
	}
	defer unlock()

	owner := r.Registry.ByToken(token)
	if owner != nil && owner.key == p.key {
		return token, nil
	}
	if err := admit(); err != nil {
		return "", err
	}
	if owner != nil {
		return "", refusal.InvalidRequest.Because("that token is in use: make a new random one for each player")
	}
	data, err := proto.Marshal(p.record(hash))
	if err != nil {
		return "", err
	}
	if err := r.Journal.Append(p.key, p.version, data); err != nil {
		return "", err
	}
	r.Logger.Info("token issued", "player", p.Name, "first", p.version == 0)
	return token, nil
}
