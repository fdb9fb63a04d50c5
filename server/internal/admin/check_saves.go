package admin

import (
	"context"
	"errors"
	"fmt"

	"github.com/gamesd/gamesd/server/internal/model/refusal"
	"github.com/gamesd/gamesd/server/internal/play/saves"
	"github.com/gamesd/gamesd/server/internal/store"
	"github.com/gamesd/gamesd/server/internal/store/datadir"
)

type badSave struct{ path, finding string }

// checkSaves reads the saves that the players could load.
func (s Store) checkSaves(ctx context.Context, report *Report, players []string) error {
	files := datadir.Saves{FS: s.FS, DataDir: s.Dir}
	for _, player := range players {
		for _, game := range s.Games.IDs() {
			key := saves.Key(player, game)
			data, err := saves.Read(ctx, files, key)
			if err == nil {
				_, err = saves.Parse(data, s.Games, key, ctx.Err)
			}
			switch {
			case errors.Is(err, store.ErrNoSave):
				continue
			case errors.Is(err, refusal.InvalidRecord):
				report.saves = append(report.saves, badSave{files.Path(key), fmt.Sprintf("%s is damaged: %v", files.Path(key), err)})
			case err != nil:
				return err
			}
			report.Saves++
		}
	}
	return nil
}
