package destination

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/gamesd/gamesd/client/internal/wording"
	"github.com/gamesd/gamesd/server/disk"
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
	temp, err := disk.CreateTemp(dir)
	if err != nil {
		return err
	}
	return errors.Join(temp.Close(), os.Remove(temp.Name()))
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
	return disk.ReplaceUserFile(path, data)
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
