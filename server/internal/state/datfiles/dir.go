// Package datfiles keeps the two plain files of each player and game: the save,
// tablero.dat, and the scores, score.dat.
package datfiles

import (
	"errors"
	"path"
	"path/filepath"
	"regexp"

	"github.com/gamesd/gamesd/server/internal/model/gamerecord"
	"github.com/gamesd/gamesd/server/internal/model/games"
	"github.com/gamesd/gamesd/server/internal/model/refusal"
	"github.com/gamesd/gamesd/server/internal/state/players"
	"github.com/gamesd/gamesd/server/internal/store/disk"
)

// The names in a data directory: PlayersDir/NAME/GAME/SaveFile.
const (
	PlayersDir = "players"
	SaveFile   = "tablero.dat"
	scoreFile  = "score.dat"
)

// A Dir is a data directory.
type Dir struct {
	FS   disk.FS
	Path string
}

// Windows allows no folder these names. They are avoided everywhere, so that a
// store can move between systems.
var deviceNames = regexp.MustCompile(`^(con|prn|aux|nul|com\d|lpt\d)$`)

// relative returns a file's path below the data directory, with slashes. The
// player is a registered one, whose name holds nothing that a path gives meaning.
func relative(player, game, file string) string {
	folder := players.Canonical(player)
	if deviceNames.MatchString(folder) {
		folder += "+"
	}
	return path.Join(PlayersDir, folder, game, file)
}

func (d Dir) absolute(player, game, file string) string {
	return filepath.Join(d.Path, filepath.FromSlash(relative(player, game, file)))
}

// SavePath returns where a save is below the data directory, with slashes.
func SavePath(player, game string) string { return relative(player, game, SaveFile) }

// WriteSave replaces a save, atomically and durably.
func (d Dir) WriteSave(player, game, text string) error {
	return disk.Replace(d.FS, d.absolute(player, game, SaveFile), []byte(text))
}

// maxSave leaves room for a record that an editor saved as UTF-16.
const maxSave = 2*gamerecord.MaxSize + 2

// ReadSave reads a save and replays it. Whatever is wrong with the file's contents
// is a refusal.InvalidRecord.
func (d Dir) ReadSave(player, game string, list games.List) (save gamerecord.Record, err error) {
	data, err := disk.ReadFile(d.FS, d.absolute(player, game, SaveFile), maxSave)
	if err == nil {
		save, err = gamerecord.Parse(data, list)
	}
	switch {
	case errors.Is(err, disk.ErrTooLarge), errors.Is(err, gamerecord.ErrTooLarge):
		err = refusal.InvalidRecord.Because("%v", gamerecord.ErrTooLarge)
	case err == nil && save.Line.Game().Info().ID != game:
		err = refusal.InvalidRecord.Because("it holds a game of %s", save.Line.Game().Info().ID)
	}
	return save, err
}
