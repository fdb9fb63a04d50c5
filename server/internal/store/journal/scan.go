package journal

import (
	"errors"
	"io/fs"

	"github.com/gamesd/gamesd/server/disk"
	"github.com/gamesd/gamesd/server/internal/store"
)

// A ScanResult is what Scan found.
type ScanResult struct {
	Records int
	// End says how many there must be at least. It is zero if that is not known.
	End End
	// Damage lists each place where records may be lost.
	Damage []*store.DamageError
	// Fragments are the keys and versions of what look like records within the
	// damage. No checksum confirms them: they are hints at what was lost.
	Fragments []store.Record
	// Torn is an unfinished last frame, which the next Open cuts off.
	Torn *store.DamageError
}

// Scan visits in order every record that is readable, around damage and within
// it, so a key's versions may have gaps. Data is valid only during the call. An
// error from visit ends the scan. Scan changes nothing, and may run beside an
// open journal: it sees at least all that was acknowledged before it began.
func Scan(fsys disk.FS, dir string, visit func(store.Record) error) (ScanResult, error) {
	var result ScanResult
	files, err := list(fsys, dir)
	if err != nil {
		return result, err
	}
	err = files.walk(1, func(s *segment) error {
		result.Damage = append(result.Damage, s.damage...)
		if len(s.torn()) > 0 {
			result.Torn = damaged(s.path, s.end, "the last frame is unfinished")
		}
		err := s.records(func(r linkedRecord) error {
			result.Records++
			return visit(r.Record)
		})
		result.Fragments = append(result.Fragments, s.fragments...)
		return err
	})
	if err != nil {
		return result, err
	}
	result.End, err = files.end, files.checkEnd()
	if damage, ok := errors.AsType[*store.DamageError](err); ok {
		result.Damage, err = append(result.Damage, damage), nil
	}
	return result, err
}

// CheckCheckpoint restores an empty fold from the checkpoint, and returns why
// Open would skip it, if it would.
func CheckCheckpoint(fsys disk.FS, dir string, fold store.Fold) error {
	files, err := list(fsys, dir)
	if err != nil {
		return err
	}
	_, skipped := restore(files, fold)
	return skipped
}

// DropCheckpoint deletes the checkpoint, which loses nothing.
func DropCheckpoint(fsys disk.FS, dir string) error {
	return errors.Join(fsys.Remove(checkpointPath(dir)), fsys.SyncDir(dir))
}

// Blank reports whether nothing in a journal's directory, which may be missing, shows that it has ever had a record, or been repaired.
func Blank(fsys disk.FS, dir string) bool {
	files, err := list(fsys, dir)
	if err != nil || files.checkpoint || files.end.at.segment > 0 || len(files.after(1)) > 0 {
		return false
	}
	b, err := readStart(fsys, segmentPath(dir, 1), headerSize+frameHeaderSize)
	return errors.Is(err, fs.ErrNotExist) || err == nil && len(trimZeros(b)) <= headerSize
}
