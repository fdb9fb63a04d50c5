package disk

import (
	"errors"
	"io/fs"
	"os"
	"runtime"
	"syscall"
)

// OS is the real file system.
var OS FS = osFS{}

type osFS struct{}

func (osFS) Open(path string) (File, error)      { return openFile(path, os.O_RDONLY) }
func (osFS) OpenWrite(path string) (File, error) { return openFile(path, os.O_RDWR|os.O_CREATE) }
func (osFS) Rename(from, to string) error        { return os.Rename(from, to) }
func (osFS) Remove(path string) error            { return os.Remove(path) }
func (osFS) Mkdir(path string) error             { return os.Mkdir(path, 0o700) }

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

func (osFS) SyncDir(dir string) error {
	if runtime.GOOS == "windows" {
		return nil // Windows has no call for it.
	}
	f, err := os.Open(dir)
	if err != nil {
		return err
	}
	defer f.Close()
	err = f.Sync()
	if errors.Is(err, syscall.EINVAL) || errors.Is(err, errors.ErrUnsupported) {
		return nil // Nor have some network and read-only file systems.
	}
	return err
}

type osFile struct{ *os.File }

var errNotRegular = errors.New("not a regular file")

func openFile(path string, flag int) (File, error) {
	// Without O_NONBLOCK, opening a named pipe would wait for ever.
	f, err := os.OpenFile(path, flag|syscall.O_NONBLOCK, 0o600)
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
