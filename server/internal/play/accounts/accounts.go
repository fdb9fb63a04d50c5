// Package accounts makes the changes to players: registrations, tokens, devices and passwords, the
// operator's bans, renames and invites, and players' blocks.
package accounts

import (
	"context"
	"errors"
	"log/slog"

	"google.golang.org/protobuf/proto"

	"github.com/gamesd/gamesd/server/internal/model/refusal"
	"github.com/gamesd/gamesd/server/internal/model/stored"
	"github.com/gamesd/gamesd/server/internal/search/pool"
	"github.com/gamesd/gamesd/server/internal/state"
	"github.com/gamesd/gamesd/server/internal/state/players"
	"github.com/gamesd/gamesd/server/internal/store"
)

// A Service appends the players' records. It is safe for concurrent use.
type Service struct {
	State  *state.State // that follows Log
	Log    store.Log
	Pool   *pool.Pool // hashes the passwords
	Logger *slog.Logger
	// PageURL is what the link from ResetToken should begin with, or "" if that is not known.
	PageURL string
}

func (s *Service) append(ctx context.Context, key string, version uint64, record proto.Message, claims ...store.Claim) error {
	data, err := proto.Marshal(record)
	if err != nil {
		return err
	}
	return s.Log.Append(ctx, key, version, data, claims...)
}

// Two players' records have different keys, so only claims keep both from taking one token or invite,
// or names that are the same or look alike.

func nameClaims(name string) (claims []string) {
	for _, shape := range players.Shapes(name) {
		claims = append(claims, "name/"+shape)
	}
	return claims
}

func tokenClaim(hash players.TokenHash) string { return "token/" + string(hash[:]) }

func (s *Service) claim(names ...string) (claims []store.Claim) {
	for _, name := range names {
		claims = append(claims, s.Log.Claim(name))
	}
	return claims
}

var errDeleted = refusal.UnknownPlayer.Because("that player has been deleted")

// update has change edit a player's record, and appends that, with the named claims, unless it
// is the same. It starts again if another record comes first. It returns the player as change saw them.
// It refuses to change a deleted player.
func (s *Service) update(ctx context.Context, id string, change func(*stored.Player) error, claimed ...string) (before *players.Player, err error) {
	for {
		claims := s.claim(claimed...)
		before = s.State.Players.ByID(id)
		record := before.Record()
		if err := change(record); err != nil || proto.Equal(record, before.Record()) {
			return before, err
		}
		if before.Deleted {
			return before, errDeleted
		}
		if err := s.append(ctx, before.Key, before.Version, record, claims...); !errors.Is(err, store.ErrConflict) {
			return before, err
		}
	}
}
