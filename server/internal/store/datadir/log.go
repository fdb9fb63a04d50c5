package datadir

import (
	"context"
	"log/slog"
	"path/filepath"

	"github.com/gamesd/gamesd/server/disk"
	"github.com/gamesd/gamesd/server/internal/store"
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
	if err := CheckServable(c.FS, c.DataDir); err != nil {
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

// CheckServable fails if the directory has lost its whole journal, or its store has moved to a database.
func CheckServable(fsys disk.FS, dataDir string) error {
	if err := CheckNotMoved(fsys, dataDir); err != nil {
		return err
	}
	if err := journal.CheckInstalled(fsys, JournalDir(dataDir)); err != nil {
		return err
	}
	if damage := LostJournal(fsys, dataDir); damage != nil {
		return damage
	}
	return nil
}

// LostJournal returns the damage of a directory that has players' files and no records, or nil. A new
// journal there would let anyone register those players' names, and load their saves.
func LostJournal(fsys disk.FS, dataDir string) *store.DamageError {
	dir, players := JournalDir(dataDir), filepath.Join(dataDir, PlayersDir)
	if !fsys.IsDir(players) || !journal.Blank(fsys, dir) {
		return nil
	}
	return &store.DamageError{File: dir, Offset: store.NoOffset, Reason: "it is missing or has no records, though " + players + " shows that the store had players"}
}
