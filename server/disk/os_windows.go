package disk

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"

	"golang.org/x/sys/windows"
)

// open goes through os.Root because that shares the right to delete, which
// os.OpenFile does not. Without it, a file cannot be opened while a rename is
// finishing, nor moved or removed while it is open. A symbolic link that leads
// out of the file's directory is refused.
func open(path string, flag int) (*os.File, error) {
	dir, err := os.OpenRoot(filepath.Dir(path))
	if err != nil {
		return nil, err
	}
	defer dir.Close()
	f, err := dir.OpenFile(filepath.Base(path), flag, 0o600)
	if failed, ok := errors.AsType[*fs.PathError](err); ok {
		failed.Path = path
	}
	return f, err
}

func (osFS) SyncDir(dir string) error {
	// Windows flushes only what is open for writing.
	f, err := os.OpenFile(dir, os.O_WRONLY|windows.O_FILE_FLAG_BACKUP_SEMANTICS, 0)
	if err == nil {
		defer f.Close()
		err = f.Sync()
	}
	// A user may be allowed to make a folder in one that they cannot write to, such
	// as C:\. The other errors are those of file systems that flush no directory.
	for _, refusal := range []error{fs.ErrPermission, errors.ErrUnsupported, windows.ERROR_INVALID_FUNCTION, windows.ERROR_INVALID_PARAMETER} {
		if errors.Is(err, refusal) {
			return nil
		}
	}
	return err
}
