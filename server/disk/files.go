package disk

import (
	"errors"
	"io"
	"io/fs"
	"path/filepath"
	"strconv"
	"sync"
)

// ErrTooLarge means that a file is longer than its reader allows.
var ErrTooLarge = errors.New("file too large")

// ReadFile returns a whole file of at most limit bytes.
func ReadFile(fsys FS, path string, limit int64) ([]byte, error) {
	f, err := fsys.Open(path)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	size, err := f.Size()
	if err != nil {
		return nil, err
	}
	if size > limit {
		return nil, &fs.PathError{Op: "read", Path: path, Err: ErrTooLarge}
	}
	data := make([]byte, size)
	n, err := f.ReadAt(data, 0)
	if err != nil && !errors.Is(err, io.EOF) {
		return nil, err
	}
	return data[:n], nil
}

// Replace makes data the durable contents of path, creating any missing
// parents. Readers, and whoever looks after a crash, see all of the old
// contents or all of the new. Goroutines may replace one path at once, but
// processes must take turns.
func Replace(fsys FS, path string, data []byte) error {
	return ReplaceWith(fsys, path, writeAll(data))
}

// ReplaceWith is Replace for contents that are written piece by piece.
func ReplaceWith(fsys FS, path string, write func(io.Writer) error) error {
	dir := filepath.Dir(path)
	// A file that is there shows that its directory was made durable.
	if old, err := fsys.Open(path); err == nil {
		_ = old.Close()
	} else if err := MakeDirs(fsys, dir); err != nil {
		return err
	}
	temp := claimTempName(path)
	defer tempFiles.Delete(temp)
	f, err := fsys.OpenWrite(temp)
	if err != nil {
		return err
	}
	if err := writeAndRename(fsys, f, temp, path, write); err != nil {
		return err
	}
	return fsys.SyncDir(dir)
}

// writeAndRename fills and closes f, which is open at temp, and then moves it to path.
func writeAndRename(fsys FS, f File, temp, path string, write func(io.Writer) error) error {
	err := errors.Join(writeSynced(f, write), f.Close())
	if err == nil {
		err = fsys.Rename(temp, path)
	}
	if err != nil {
		_ = fsys.Remove(temp) // the first error is the one to report
	}
	return err
}

func writeSynced(f File, write func(io.Writer) error) error {
	if err := f.Truncate(0); err != nil {
		return err
	}
	if err := write(io.NewOffsetWriter(f, 0)); err != nil {
		return err
	}
	return f.Sync()
}

func writeAll(data []byte) func(io.Writer) error {
	return func(w io.Writer) error {
		_, err := w.Write(data)
		return err
	}
}

// TempSuffix ends the name of a file that Replace has not finished.
const TempSuffix = ".tmp"

// tempFiles holds the paths of the temporary files that this process is writing.
var tempFiles sync.Map

// claimTempName picks the first free name of a fixed series, so that what a crash
// leaves behind is used again and does not pile up.
func claimTempName(path string) string {
	for n := 0; ; n++ {
		temp := path + "." + strconv.Itoa(n) + TempSuffix
		if _, taken := tempFiles.LoadOrStore(temp, nil); !taken {
			return temp
		}
	}
}

// MakeDirs creates dir and any missing parents, durably.
func MakeDirs(fsys FS, dir string) error {
	dir = filepath.Clean(dir)
	parent := filepath.Dir(dir)
	if parent == dir {
		return nil
	}
	// Whoever made a directory that is there may not have synced it yet. They
	// did sync its parent first, so one level is all that can be missing.
	if fsys.IsDir(dir) {
		if err := fsys.SyncDir(parent); !errors.Is(err, fs.ErrPermission) {
			return err
		}
		return nil
	}
	if err := MakeDirs(fsys, parent); err != nil {
		return err
	}
	if err := fsys.Mkdir(dir); err != nil && !fsys.IsDir(dir) {
		return err
	}
	return fsys.SyncDir(parent)
}
