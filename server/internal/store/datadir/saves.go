package datadir

import (
	"context"
	"errors"
	"io/fs"
	"path/filepath"

	"github.com/gamesd/gamesd/server/disk"
	"github.com/gamesd/gamesd/server/internal/store"
)

const saveFile = "tablero.dat"

// Saves implements [store.Saves] with a file for each save.
type Saves struct {
	FS      disk.FS
	DataDir string
}

// Location returns the file's path, with slashes and relative to the data directory.
func (Saves) Location(key store.SaveKey) string { return PlayerFile(key.Player, key.Game, saveFile) }

// Path returns the file's full path.
func (s Saves) Path(key store.SaveKey) string { return filepath.Join(s.DataDir, s.Location(key)) }

// Write implements [store.Saves].
func (s Saves) Write(ctx context.Context, key store.SaveKey, data []byte) error {
	if err := context.Cause(ctx); err != nil {
		return err
	}
	if len(data) > store.MaxSaveSize {
		return store.ErrSaveTooLarge
	}
	return disk.Replace(s.FS, s.Path(key), data)
}

// Delete implements [store.Saves]. It removes the players' folders, with their score files.
func (s Saves) Delete(ctx context.Context, players ...string) error {
	if err := context.Cause(ctx); err != nil {
		return err
	}
	var failures []error
	for _, player := range players {
		// With an empty name, the folder would be everyone's.
		if dir := filepath.Join(s.DataDir, playerDir(player)); player != "" && s.FS.IsDir(dir) {
			failures = append(failures, removeAll(s.FS, dir), s.FS.SyncDir(filepath.Dir(dir)))
		}
	}
	return errors.Join(failures...)
}

// removeAll removes a file, or a directory with all that is in it. Of a symbolic link, it removes only the link.
func removeAll(fsys disk.FS, path string) error {
	if err := fsys.Remove(path); !errors.Is(err, fs.ErrExist) { // which a directory that is not empty gives
		return err
	}
	names, err := fsys.List(path)
	for _, name := range names {
		err = errors.Join(err, removeAll(fsys, filepath.Join(path, name)))
	}
	if err != nil {
		return err
	}
	return fsys.Remove(path)
}

// Read implements [store.Saves].
func (s Saves) Read(ctx context.Context, key store.SaveKey) ([]byte, error) {
	if err := context.Cause(ctx); err != nil {
		return nil, err
	}
	data, err := disk.ReadFile(s.FS, s.Path(key), store.MaxSaveSize)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil, store.ErrNoSave
	case errors.Is(err, disk.ErrTooLarge):
		return nil, store.ErrSaveTooLarge
	}
	return data, err
}
