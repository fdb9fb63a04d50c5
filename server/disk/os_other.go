//go:build !windows

package disk

import (
	"errors"
	"os"
	"syscall"
)

func open(path string, flag int) (*os.File, error) {
	// Without O_NONBLOCK, opening a named pipe would wait for ever.
	return os.OpenFile(path, flag|syscall.O_NONBLOCK, 0o600)
}

func (osFS) SyncDir(dir string) error {
	f, err := os.Open(dir)
	if err != nil {
		return err
	}
	defer f.Close()
	err = f.Sync()
	if errors.Is(err, syscall.EINVAL) || errors.Is(err, errors.ErrUnsupported) {
		return nil // Some network and read-only file systems have no call for it.
	}
	return err
}
