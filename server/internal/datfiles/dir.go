// Package datfiles keeps the two plain files of each player and game: the save,
// tablero.dat, and the scores, score.dat.
package datfiles

import (
	"path"
	"path/filepath"
	"regexp"

	"github.com/gamesd/gamesd/server/internal/disk"
	"github.com/gamesd/gamesd/server/internal/players"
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
var devices = regexp.MustCompile(`^(con|prn|aux|nul|com\d|lpt\d)$`)

// relative returns a file's path below the data directory, with slashes. The
// player is a registered one, whose name holds nothing that a path gives meaning.
func relative(player, game, file string) string {
	folder := players.Fold(player)
	if devices.MatchString(folder) {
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

// ReadSave returns a save of at most limit bytes.
func (d Dir) ReadSave(player, game string, limit int64) ([]byte, error) {
	return disk.ReadFile(d.FS, d.absolute(player, game, SaveFile), limit)
}
