package saves

import (
	"cmp"
	"context"

	"github.com/gamesd/gamesd/server/internal/state/players"
	"github.com/gamesd/gamesd/server/internal/store"
)

// DeleteAll removes the saves of players who have been deleted. It first waits for this
// server's writes under way; any other write undoes itself.
func (s *Service) DeleteAll(ctx context.Context, deleted ...string) error {
	if s.fileCalls.Acquire(ctx, maxFileCalls) != nil {
		return context.Cause(ctx)
	}
	s.fileCalls.Release(maxFileCalls)
	return Delete(ctx, s.Saves, deleted)
}

// undoIfDeleted follows the write of a save, which may have come after the deletion of its player's.
func (s *Service) undoIfDeleted(ctx context.Context, player string) error {
	if err := s.Log.CatchUp(ctx); err != nil || !s.Players.IsDeleted(player) {
		return err
	}
	return cmp.Or(Delete(ctx, s.Saves, []string{player}), players.ErrDeleted)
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
