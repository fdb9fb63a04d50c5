package datadir

import (
	"context"
	"fmt"
	"log/slog"
	"path/filepath"

	"github.com/gamesd/gamesd/server/internal/store"
	"github.com/gamesd/gamesd/server/internal/store/disk"
	"github.com/gamesd/gamesd/server/internal/store/journal"
)

// A LogConfig says how to open the journal of a data directory.
type LogConfig struct {
	FS          disk.FS
	DataDir     string
	Logger      *slog.Logger
	SegmentSize int64 // 0 for the journal's default
}

// Open is a [store.OpenFunc], whose log is a [*journal.Journal]. The caller holds the directory's [Lock].
func (c LogConfig) Open(_ context.Context, live store.Fold, newFold func() store.Fold) (store.Log, error) {
	if err := c.checkNotEmptied(); err != nil {
		return nil, err
	}
	j, err := journal.Open(journal.Config{
		FS: c.FS, Dir: JournalDir(c.DataDir), Logger: c.Logger, SegmentSize: c.SegmentSize,
		Fold: live, NewFold: newFold,
	})
	if err != nil {
		return nil, err
	}
	return j, nil
}

// checkNotEmptied refuses a journal that has lost all its files. A new one would
// let anyone register the old players' names, and load their saves.
func (c LogConfig) checkNotEmptied() error {
	dir := JournalDir(c.DataDir)
	if names, err := c.FS.List(dir); err == nil && len(names) == 0 && c.FS.IsDir(filepath.Join(c.DataDir, PlayersDir)) {
		return fmt.Errorf("%s is empty, though players have files beside it: restore a backup, or delete that folder to begin a new store", dir)
	}
	return nil
}
