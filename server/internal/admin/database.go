package admin

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"path/filepath"

	"github.com/gamesd/gamesd/server/disk"
	"github.com/gamesd/gamesd/server/internal/model/games"
	"github.com/gamesd/gamesd/server/internal/state"
	"github.com/gamesd/gamesd/server/internal/state/scores"
	"github.com/gamesd/gamesd/server/internal/store"
	"github.com/gamesd/gamesd/server/internal/store/datadir"
	"github.com/gamesd/gamesd/server/internal/store/journal"
	"github.com/gamesd/gamesd/server/internal/store/postgres"
)

// A Database is a store in PostgreSQL. Its methods are those of a [Store].
type Database struct {
	*postgres.Database
	FS    disk.FS // for backups
	Games games.List
}

func (d Database) scan(ctx context.Context, visit func(store.Record) error) (result journal.ScanResult, err error) {
	err = d.Snapshot(ctx, func(s postgres.Snapshot) error {
		result, err = scanSnapshot(ctx, s, visit)
		return err
	})
	return result, err
}

func scanSnapshot(ctx context.Context, s postgres.Snapshot, visit func(store.Record) error) (result journal.ScanResult, err error) {
	err = s.Records(ctx, func(r store.Record) error {
		result.Records++
		return visit(r)
	})
	return result, err
}

// Check replays every match by today's rules, and reads every save and the TLS certificate.
func (d Database) Check(ctx context.Context) (*Report, error) {
	report := &Report{}
	players, err := report.checkRecords(ctx, d.scan, d.Games, nil)
	if err != nil {
		return nil, err
	}
	report.checkCertificate(ctx, d.TLSFiles())
	saved := postgres.Saves{Database: d.Database}
	return report, report.checkSaves(ctx, saved, saved.Location, players, d.Games)
}

// State is [Store.State].
func (d Database) State(ctx context.Context) (*state.State, error) {
	st := state.New()
	return st, d.Snapshot(ctx, func(s postgres.Snapshot) error { return s.Fold(ctx, st) })
}

// Dump is [Store.Dump].
func (d Database) Dump(ctx context.Context, w io.Writer) error { return dump(ctx, d.scan, w) }

// Backup is [Store.Backup].
func (d Database) Backup(ctx context.Context, dest string) (records, files int, err error) {
	write := func(path string, data []byte) error {
		if !filepath.IsLocal(path) {
			return fmt.Errorf("%s has a file named %q, which no data directory can hold", d, path)
		}
		files++
		return disk.Replace(d.FS, filepath.Join(dest, path), data)
	}
	var folds *state.State
	format, err := d.Format(ctx)
	if err != nil {
		return 0, 0, err
	}
	err = writeBackup(d.FS, dest, uint32(format), func(builder *journal.Builder) error {
		err := d.Snapshot(ctx, func(s postgres.Snapshot) error {
			downtime, err := s.Downtime(ctx)
			if err == nil {
				err = write(datadir.PausesFile, datadir.EncodeDowntime(downtime))
			}
			if err != nil {
				return err
			}
			if err := s.TLSFiles(ctx, func(name string, data []byte) error { return write(filepath.Join(datadir.TLSDir, name), data) }); err != nil {
				return err
			}
			if err := s.Saves(ctx, func(key store.SaveKey, data []byte) error { return write(datadir.Saves{}.Location(key), data) }); err != nil {
				return err
			}
			scanAndFold := func(ctx context.Context, visit func(store.Record) error) (journal.ScanResult, error) {
				folds = state.New()
				return scanSnapshot(ctx, s, func(r store.Record) error {
					_ = store.Apply(folds, r) // a record that is damaged is copied all the same, for repair to deal with
					return visit(r)
				})
			}
			records, err = copyRecords(ctx, scanAndFold, builder, datadir.Saves{FS: d.FS, DataDir: dest})
			return err
		})
		if err != nil {
			return err
		}
		if after, err := d.Format(ctx); err != nil || after != format {
			return cmp.Or(err, errUpgraded)
		}
		written, err := d.writeScores(folds, dest)
		files += written
		return err
	})
	return records, files, err
}

func (d Database) writeScores(folds *state.State, dest string) (files int, err error) {
	for _, key := range scores.Keys(folds.Players.IDs(), d.Games.IDs()) {
		wrote, err := folds.Scores.UpdateFile(d.FS, dest, key)
		if err != nil {
			return files, err
		}
		if wrote {
			files++
		}
	}
	return files, nil
}
