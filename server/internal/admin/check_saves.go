package admin

import (
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"

	"github.com/gamesd/gamesd/server/internal/model/refusal"
	"github.com/gamesd/gamesd/server/internal/state/datfiles"
)

type badSave struct{ path, finding string }

// checkSaves reads the saves that the players could load.
func (s Store) checkSaves(c *Report, players []string) error {
	dir := datfiles.Dir{FS: s.FS, Path: s.Dir}
	for _, player := range players {
		for _, game := range s.Games.IDs() {
			switch _, err := dir.ReadSave(player, game, s.Games); {
			case errors.Is(err, fs.ErrNotExist):
				continue
			case errors.Is(err, refusal.InvalidRecord):
				path := filepath.Join(s.Dir, datfiles.SavePath(player, game))
				c.saves = append(c.saves, badSave{path, fmt.Sprintf("%s is damaged: %v", path, err)})
			case err != nil:
				return err
			}
			c.Saves++
		}
	}
	return nil
}
