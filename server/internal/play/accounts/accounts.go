// Package accounts makes the changes to players: registrations and tokens, the operator's
// bans, renames and invites, and players' blocks.
package accounts

import (
	"context"
	"errors"
	"log/slog"

	"google.golang.org/protobuf/proto"

	"github.com/gamesd/gamesd/server/internal/model/keylock"
	"github.com/gamesd/gamesd/server/internal/model/stored"
	"github.com/gamesd/gamesd/server/internal/state"
	"github.com/gamesd/gamesd/server/internal/state/players"
	"github.com/gamesd/gamesd/server/internal/store"
)

// A Service appends the players' records. It is safe for concurrent use.
type Service struct {
	State  *state.State // that follows Log
	Log    store.Log
	Logger *slog.Logger

	// Two players' records have different keys, so the log's version check alone would
	// let both take one folded name, invite or token. Locks are taken in this order.
	names   keylock.Map[string]
	invites keylock.Map[string]
	tokens  keylock.Map[players.TokenHash]
}

func (s *Service) append(ctx context.Context, key string, version uint64, record proto.Message) error {
	data, err := proto.Marshal(record)
	if err != nil {
		return err
	}
	return s.Log.Append(ctx, key, version, data)
}

// update has change edit a player's record, and appends that unless it is the same. It
// starts again if another record comes first. It returns the player as change saw them.
func (s *Service) update(ctx context.Context, id string, change func(*stored.Player) error) (before *players.Player, err error) {
	for {
		before = s.State.Players.ByID(id)
		record := before.Record()
		if err := change(record); err != nil || proto.Equal(record, before.Record()) {
			return before, err
		}
		if err := s.append(ctx, before.Key, before.Version, record); !errors.Is(err, store.ErrConflict) {
			return before, err
		}
	}
}
