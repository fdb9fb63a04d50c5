// Package admin is what an operator does to a store: read it, check it, dump it, back it up,
// repair it, and restore it into a database. All but the last two work beside a running server.
package admin

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"

	"github.com/gamesd/gamesd/server/disk"
	"github.com/gamesd/gamesd/server/internal/model/games"
	"github.com/gamesd/gamesd/server/internal/state"
	"github.com/gamesd/gamesd/server/internal/store"
	"github.com/gamesd/gamesd/server/internal/store/datadir"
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
	if damage := datadir.LostJournal(s.FS, s.Dir); damage != nil {
		return journal.ScanResult{Damage: []*store.DamageError{damage}}, nil
	}
	return journal.Scan(s.FS, s.journalDir(), func(r store.Record) error {
		if err := context.Cause(ctx); err != nil {
			return err
		}
		return visit(r)
	})
}

// Exists fails unless the directory holds a journal, or has held one. The error is a
// [*store.DamageError] if a repair or a backup of it was interrupted.
func (s Store) Exists() error {
	if err := journal.CheckInstalled(s.FS, s.journalDir()); err != nil {
		return err
	}
	_, err := s.FS.List(s.journalDir())
	switch {
	case err == nil:
	case !errors.Is(err, fs.ErrNotExist):
		return fmt.Errorf("cannot read the store (%w): give the server's directory with --data, as the server's user", err)
	case datadir.LostJournal(s.FS, s.Dir) == nil:
		return fmt.Errorf("%s %w", s.Dir, ErrNoStore)
	}
	return nil
}

// State returns the store's players, matches and the rest, as a server would have them now. It changes nothing.
func (s Store) State(context.Context) (*state.State, error) {
	if err := cmp.Or(s.Exists(), datadir.CheckServable(s.FS, s.Dir)); err != nil {
		return nil, err
	}
	st := state.New()
	return st, journal.Load(s.FS, s.journalDir(), st)
}
