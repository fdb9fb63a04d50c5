package upkeep

import (
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"

	"github.com/gamesd/gamesd/server/internal/datfiles"
	"github.com/gamesd/gamesd/server/internal/disk"
	"github.com/gamesd/gamesd/server/internal/gamerecord"
)

// maxSave is more than a record of the largest size takes in any encoding.
const maxSave = 4 * gamerecord.MaxSize

type badSave struct{ path, finding string }

// checkSaves reads the saves that the players could load.
func (s Store) checkSaves(c *Checkup, players []string) error {
	dir := datfiles.Dir{FS: s.FS, Path: s.Dir}
	for _, player := range players {
		for _, game := range s.Games.IDs() {
			data, err := dir.ReadSave(player, game, maxSave)
			switch {
			case errors.Is(err, fs.ErrNotExist):
				continue
			case errors.Is(err, disk.ErrTooLarge):
				err = gamerecord.ErrTooLarge
			case err != nil:
				return err
			default:
				err = s.checkSave(data, game)
			}
			if c.Saves++; err != nil {
				path := filepath.Join(s.Dir, datfiles.SavePath(player, game))
				c.saves = append(c.saves, badSave{path, fmt.Sprintf("%s is damaged: %v", path, err)})
			}
		}
	}
	return nil
}

func (s Store) checkSave(data []byte, game string) error {
	save, err := gamerecord.Parse(data, s.Games)
	if err == nil && save.Line.Game().Info().ID != game {
		return fmt.Errorf("it holds a game of %s", save.Line.Game().Info().ID)
	}
	return err
}
