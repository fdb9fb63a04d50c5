package admin

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"math"
	"path/filepath"
	"slices"
	"strings"

	"github.com/gamesd/gamesd/server/disk"
	"github.com/gamesd/gamesd/server/internal/play/saves"
	"github.com/gamesd/gamesd/server/internal/store"
	"github.com/gamesd/gamesd/server/internal/store/datadir"
	"github.com/gamesd/gamesd/server/internal/store/journal"
)

var errUpgraded = errors.New("a newer server has begun to use the store meanwhile")

// Backup copies the store to dest, which must be missing or empty, and makes it
// a data directory like any other. It holds all that was acknowledged before
// Backup began, but for the names of deleted players. Until it is complete, no server starts on it.
func (s Store) Backup(ctx context.Context, dest string) (records, files int, err error) {
	if err := cmp.Or(s.Exists(), datadir.CheckNotMoved(s.FS, s.Dir)); err != nil {
		return 0, 0, err
	}
	// A folder that is missing would pass for a file, and the server may make it at any time.
	folders := slices.DeleteFunc([]string{datadir.PlayersDir, datadir.TLSDir}, func(name string) bool { return !s.FS.IsDir(filepath.Join(s.Dir, name)) })
	paths, err := s.filesBelow(append(folders, datadir.PausesFile)...)
	if err != nil {
		return 0, 0, err
	}
	// The copy keeps the store's format, so that the release which wrote it can open it.
	format := journal.Format(s.FS, s.journalDir())
	err = writeBackup(s.FS, dest, format, func(builder *journal.Builder) error {
		// Saves go first, so that the journal holds every move that one of them names.
		if files, err = s.copyFiles(ctx, paths, dest); err == nil {
			records, err = copyRecords(ctx, s.scan, builder, datadir.Saves{FS: s.FS, DataDir: dest})
		}
		if err == nil && journal.Format(s.FS, s.journalDir()) != format {
			err = errUpgraded
		}
		return err
	})
	return records, files, err
}

// writeBackup has fill write a data directory at dest, and installs its journal last.
func writeBackup(fsys disk.FS, dest string, format uint32, fill func(*journal.Builder) error) error {
	if dest == "" {
		return errors.New("the backup's directory is an empty word: name a new directory")
	}
	if names, err := fsys.List(dest); len(names) > 0 {
		return fmt.Errorf("%s is not empty, and a backup never overwrites: name a new directory", dest)
	} else if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("cannot use %s (%w): name a new directory", dest, err)
	}
	builder, err := journal.NewBuilderOfFormat(fsys, datadir.JournalDir(dest), format)
	if err != nil {
		return fmt.Errorf("cannot write to %s: %w", dest, err)
	}
	if err = cmp.Or(fill(builder), builder.Close()); err == nil {
		err = journal.Install(fsys, datadir.JournalDir(dest))
	}
	if err != nil {
		return fmt.Errorf("the backup in %s is incomplete, so delete it: %w", dest, err)
	}
	return nil
}

// copyRecords fills a backup's journal, and takes the deleted players out of that and of the saves that
// have been copied. Only a store that has such players is read twice.
func copyRecords(ctx context.Context, scan scanFunc, to *journal.Builder, copied store.Saves) (records int, err error) {
	add := func(r store.Record) error {
		records++
		return to.Add(r.Key, r.Data)
	}
	var p pseudonyms
	read, err := scanSound(ctx, scan, func(r store.Record) error {
		if p.note(r); p.needed() {
			return nil
		}
		return add(r)
	})
	if err != nil || !p.needed() {
		return records, err
	}
	if err := to.Reset(); err != nil {
		return 0, err
	}
	records, add = 0, p.applyTo(add)
	_, err = scanSound(ctx, scan, func(r store.Record) error {
		if read--; read < 0 { // a later record could be another deletion
			return nil
		}
		return add(r)
	})
	return records, cmp.Or(err, saves.Delete(ctx, copied, slices.Collect(maps.Keys(p.deleted))))
}

// scanSound is a scan that fails if it meets damage.
func scanSound(ctx context.Context, scan scanFunc, visit func(store.Record) error) (records int, err error) {
	result, err := scan(ctx, visit)
	if err == nil && len(result.Damage) > 0 {
		err = result.Damage[0]
	}
	return result.Records, err
}

// filesBelow returns the files at and below the given paths, without temporary ones.
// All paths are relative to the store.
func (s Store) filesBelow(paths ...string) (files []string, err error) {
	for _, path := range paths {
		full := filepath.Join(s.Dir, path)
		if !s.FS.IsDir(full) {
			if !strings.HasSuffix(path, disk.TempSuffix) {
				files = append(files, path)
			}
			continue
		}
		names, err := s.FS.List(full)
		if err != nil && !errors.Is(err, fs.ErrNotExist) { // its player may just have been deleted
			return nil, err
		}
		for i, name := range names {
			names[i] = filepath.Join(path, name)
		}
		below, err := s.filesBelow(names...)
		if err != nil {
			return nil, err
		}
		files = append(files, below...)
	}
	return files, nil
}

func (s Store) copyFiles(ctx context.Context, paths []string, dest string) (copied int, err error) {
	for _, path := range paths {
		if err := context.Cause(ctx); err != nil {
			return 0, err
		}
		from, err := s.FS.Open(filepath.Join(s.Dir, path))
		if errors.Is(err, fs.ErrNotExist) {
			continue // People may delete a save at any time.
		} else if err != nil {
			return 0, err
		}
		err = disk.ReplaceWith(s.FS, filepath.Join(dest, path), func(to io.Writer) error {
			_, err := io.Copy(to, io.NewSectionReader(from, 0, math.MaxInt64))
			return err
		})
		if err = errors.Join(err, from.Close()); err != nil {
			return 0, err
		}
		copied++
	}
	return copied, nil
}
