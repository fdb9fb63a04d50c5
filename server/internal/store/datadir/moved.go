package datadir

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/gamesd/gamesd/server/disk"
	"github.com/gamesd/gamesd/server/internal/store/journal"
)

const maxMovedSize = 4 << 10

// IsBackup reports whether a directory is a backup that no server has held.
func IsBackup(fsys disk.FS, dataDir string) bool {
	return !fsys.IsDir(filepath.Join(dataDir, runDir)) && journal.Untouched(fsys, JournalDir(dataDir))
}

// MarkMoved notes that the directory's store goes on in a database.
func MarkMoved(fsys disk.FS, dataDir, database string) error {
	return disk.Replace(fsys, filepath.Join(dataDir, movedFile), []byte(database+"\n"))
}

// CheckNotMoved fails if the directory's store goes on in a database. To serve both would fork its history.
func CheckNotMoved(fsys disk.FS, dataDir string) error {
	path := filepath.Join(dataDir, movedFile)
	names, _ := fsys.List(dataDir) // if that fails, so does the journal
	if !slices.Contains(names, movedFile) {
		return nil
	}
	database, _ := disk.ReadFile(fsys, path, maxMovedSize) // root may have written it
	return fmt.Errorf("the store in %s has moved to %s, so this copy is out of date: give that database with --store. To use the copy all the same, delete %s",
		dataDir, cmp.Or(strings.TrimSpace(string(database)), "a database"), path)
}
