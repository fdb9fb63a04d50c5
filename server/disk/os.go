package disk

import (
	"errors"
	"io/fs"
	"os"

	"github.com/rogpeppe/go-internal/robustio"
)

// OS is the real file system.
var OS FS = osFS{}

type osFS struct{}

func (osFS) Open(path string) (File, error)      { return openFile(path, os.O_RDONLY) }
func (osFS) OpenWrite(path string) (File, error) { return openFile(path, os.O_RDWR|os.O_CREATE) }
func (osFS) Remove(path string) error            { return os.Remove(path) }
func (osFS) Mkdir(path string) error             { return os.Mkdir(path, 0o700) }

// Rename waits up to two seconds on Windows, which refuses to replace a file, or
// to move its directory, while anyone has it open.
func (osFS) Rename(from, to string) error { return robustio.Rename(from, to) }

func (osFS) IsDir(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

func (osFS) List(dir string) ([]string, error) {
	entries, err := os.ReadDir(dir)
	names := make([]string, len(entries))
	for i, entry := range entries {
		names[i] = entry.Name()
	}
	return names, err
}

type osFile struct{ *os.File }

var errNotRegular = errors.New("not a regular file")

func openFile(path string, flag int) (File, error) {
	f, err := open(path, flag)
	if err != nil {
		return nil, err
	}
	info, err := f.Stat()
	if err == nil && !info.Mode().IsRegular() {
		err = &fs.PathError{Op: "open", Path: path, Err: errNotRegular}
	}
	if err != nil {
		return nil, errors.Join(err, f.Close())
	}
	return osFile{f}, nil
}

func (f osFile) Size() (int64, error) {
	info, err := f.Stat()
	if err != nil {
		return 0, err
	}
	return info.Size(), nil
}
