package saves

import (
	"context"

	"github.com/gamesd/gamesd/server/internal/state/players"
	"github.com/gamesd/gamesd/server/internal/store"
)

// DeleteAll removes the saves of players who have been deleted. It first waits for the writes
// under way, and later ones see the deletion.
func (s *Service) DeleteAll(ctx context.Context, deleted ...string) error {
	if s.fileCalls.Acquire(ctx, maxFileCalls) != nil {
		return context.Cause(ctx)
	}
	s.fileCalls.Release(maxFileCalls)
	return Delete(ctx, s.Saves, deleted)
}

// Delete removes all saves of the players with the given IDs.
func Delete(ctx context.Context, saves store.Saves, ids []string) error {
	var owners []string
	for _, id := range ids {
		owners = append(owners, players.CanonicalID(id))
	}
	return saves.Delete(ctx, owners...)
}

// deleteLeftovers removes what a crash has left of deleted players' saves.
func (s *Service) deleteLeftovers() {
	if deleted := s.Players.DeletedIDs(); len(deleted) > 0 {
		if err := s.DeleteAll(context.Background(), deleted...); err != nil {
			s.Logger.Error("cannot remove a deleted player's saves", "err", err)
		}
	}
}
