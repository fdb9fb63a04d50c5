package destination

import (
	"crypto/rand"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/rogpeppe/go-internal/robustio"

	"github.com/gamesd/gamesd/client/internal/wording"
)

// absolutePath is filepath.Abs, except that ".." leads where it does for the system: out of
// the working directory itself, and not out of a link to it.
func absolutePath(path string) (string, error) {
	if !strings.HasPrefix(filepath.Clean(path), "..") {
		return filepath.Abs(path)
	}
	dir, err := os.Getwd()
	dir, _ = resolve(dir)
	return filepath.Join(dir, path), err
}

// ShortPath returns an absolute path for a message: from the working directory, if it is below that.
func ShortPath(path string) string {
	dir, _ := os.Getwd() // without it, Rel fails
	if relative, err := filepath.Rel(dir, path); err == nil && filepath.IsLocal(relative) {
		path = relative
	}
	return wording.Sanitize(path)
}

// isStandardOutput tells whether path is /dev/stdout or the like, or the file that the output
// is redirected to.
func isStandardOutput(path string) bool {
	file, fileErr := os.Stat(path)
	stdout, stdoutErr := os.Stdout.Stat()
	return fileErr == nil && stdoutErr == nil && os.SameFile(file, stdout)
}

func prepareFolder(dir string) error {
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return err
	}
	return checkWritable(dir)
}

// checkWritable tries to create a file in dir.
func checkWritable(dir string) error {
	temp, err := createTemp(dir)
	if err != nil {
		return err
	}
	return errors.Join(temp.Close(), os.Remove(temp.Name()))
}

// createTemp is os.CreateTemp with the permissions of an ordinary new file.
func createTemp(dir string) (*os.File, error) {
	return os.OpenFile(filepath.Join(dir, ".gamecli-"+rand.Text()), os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
}

// checkReplaceable returns the error that replaceFile is likely to meet. It also refuses
// a file that is read-only, or that a spreadsheet on Windows holds open.
func checkReplaceable(path string) error {
	path, info := resolve(path)
	if isDeviceOrPipe(info) {
		return nil
	}
	if file, err := os.OpenFile(path, os.O_WRONLY, 0); err == nil {
		file.Close()
	} else if !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return checkWritable(filepath.Dir(path))
}

// replaceFile writes a file so that it holds either all of data or what it held before.
// A file that exists keeps its permissions, and a link to it stays a link.
func replaceFile(path string, data []byte) error {
	path, info := resolve(path)
	if isDeviceOrPipe(info) {
		return os.WriteFile(path, data, 0o666)
	}
	temp, err := createTemp(filepath.Dir(path))
	if err != nil {
		return err
	}
	defer os.Remove(temp.Name())
	if info != nil {
		_ = temp.Chmod(info.Mode().Perm()) // not every file system has permissions
	}
	_, err = temp.Write(data)
	if err := errors.Join(err, temp.Sync(), temp.Close()); err != nil {
		return err
	}
	return robustio.Rename(temp.Name(), path)
}

// resolve follows links. The info is nil if there is no file.
func resolve(path string) (string, fs.FileInfo) {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	info, _ := os.Stat(path)
	return path, info
}

func isDeviceOrPipe(info fs.FileInfo) bool {
	return info != nil && info.Mode()&(fs.ModeDevice|fs.ModeNamedPipe) != 0
}
