package saves

import (
	"context"
	"errors"

	"github.com/gamesd/gamesd/engine"
	"github.com/gamesd/gamesd/server/internal/model/gamerecord"
	"github.com/gamesd/gamesd/server/internal/model/games"
	"github.com/gamesd/gamesd/server/internal/model/refusal"
	"github.com/gamesd/gamesd/server/internal/store"
)

var errTooLarge = refusal.InvalidRecord.Because("%v", gamerecord.ErrTooLarge)

// Read returns a save's bytes. One that is too large is a refusal.InvalidRecord.
func Read(ctx context.Context, saves store.Saves, key store.SaveKey) ([]byte, error) {
	data, err := saves.Read(ctx, key)
	if errors.Is(err, store.ErrSaveTooLarge) {
		err = errTooLarge
	}
	return data, err
}

// Parse replays a save. Whatever is wrong with its contents is a refusal.InvalidRecord.
func Parse(data []byte, list games.List, key store.SaveKey, yield engine.Yield) (gamerecord.Record, error) {
	save, err := gamerecord.Parse(data, list, yield)
	switch {
	case errors.Is(err, gamerecord.ErrTooLarge):
		err = errTooLarge
	case err == nil && save.Line.Game().Info().ID != key.Game:
		err = refusal.InvalidRecord.Because("it holds a game of %s", save.Line.Game().Info().ID)
	}
	return save, err
}
