// Package admin is what an operator does to a store: check it, dump it, back it up,
// repair it, and restore it into a database. The first three work beside a running server.
package admin

import (
	"context"
	"errors"
	"fmt"
	"io/fs"

	"github.com/gamesd/gamesd/server/internal/model/games"
	"github.com/gamesd/gamesd/server/internal/store"
	"github.com/gamesd/gamesd/server/internal/store/datadir"
	"github.com/gamesd/gamesd/server/internal/store/disk"
	"github.com/gamesd/gamesd/server/internal/store/journal"
)

// ErrNoStore ends a sentence that begins with a directory.
var ErrNoStore = errors.New("holds no store: give the server's directory with --data, or its database with --store")

// A Store is a data directory.
type Store struct {
	FS    disk.FS
	Dir   string
	Games games.List
}

func (s Store) journalDir() string { return datadir.JournalDir(s.Dir) }

func (s Store) String() string { return s.Dir }

// A scanFunc visits a store's readable records in order, and says what else it found.
type scanFunc func(context.Context, func(store.Record) error) (journal.ScanResult, error)

// scan is journal.Scan, with a plain word for a directory that is no store.
func (s Store) scan(ctx context.Context, visit func(store.Record) error) (journal.ScanResult, error) {
	if err := s.Exists(); err != nil {
		return journal.ScanResult{}, err
	}
	return journal.Scan(s.FS, s.journalDir(), func(r store.Record) error {
		if err := context.Cause(ctx); err != nil {
			return err
		}
		return visit(r)
	})
}

// Exists fails unless the directory holds a journal. The error is a
// [*store.DamageError] if a repair or a backup of it was interrupted.
func (s Store) Exists() error {
	if err := journal.CheckInstalled(s.FS, s.journalDir()); err != nil {
		return err
	}
	_, err := s.FS.List(s.journalDir())
	if errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("%s %w", s.Dir, ErrNoStore)
	} else if err != nil {
		return fmt.Errorf("cannot read the store (%w): give the server's directory with --data, as the server's user", err)
	}
	return nil
}
