package accounts

import (
	"context"

	"google.golang.org/protobuf/proto"

	"github.com/gamesd/gamesd/server/internal/model/stored"
	"github.com/gamesd/gamesd/server/internal/state/players"
)

// Delete ends a player's tokens, names and password for good. It fails if allowed does, which is asked
// again if another of the player's records comes first. Their matches, contests and saves are left to the caller.
func (s *Service) Delete(ctx context.Context, id string, allowed func() error) error {
	before, err := s.update(ctx, id, func(r *stored.Player) error {
		if r.GetDeleted() {
			return nil
		}
		last := players.DeletedRecord(r)
		proto.Reset(r)
		proto.Merge(r, last)
		return allowed()
	})
	if err == nil && !before.Deleted {
		s.Logger.Info("a player was deleted") // without the name, which would outlast them in the log
	}
	return err
}
