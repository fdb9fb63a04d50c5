package admin

import (
	"context"
	"errors"
	"fmt"

	"github.com/gamesd/gamesd/server/internal/model/games"
	"github.com/gamesd/gamesd/server/internal/model/refusal"
	"github.com/gamesd/gamesd/server/internal/play/saves"
	"github.com/gamesd/gamesd/server/internal/store"
)

type badSave struct{ path, finding string }

// checkSaves reads the saves that the players could load.
func (report *Report) checkSaves(ctx context.Context, from store.Saves, path func(store.SaveKey) string, players []string, list games.List) error {
	for _, player := range players {
		for _, game := range list.IDs() {
			key := saves.Key(player, game)
			data, err := saves.Read(ctx, from, key)
			if err == nil {
				_, err = saves.Parse(data, list, key, ctx.Err)
			}
			switch {
			case errors.Is(err, store.ErrNoSave):
				continue
			case errors.Is(err, refusal.InvalidRecord):
				report.saves = append(report.saves, badSave{path(key), fmt.Sprintf("%s is damaged: %v", path(key), err)})
			case err != nil:
				return err
			}
			report.Saves++
		}
	}
	return nil
}
