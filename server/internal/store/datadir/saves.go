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
