package submissions

import (
	"archive/zip"
	"errors"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
)

// A file is an entry of a folder or a zip. A folder on the disk stands for all that is in it.
type file struct {
	name string // with slashes; it may lead anywhere
	mode fs.FileMode
	size uint64
	// One of these says where it is.
	path   string
	zipped *zip.File
}

// clutter is what tools leave among a student's files, besides hidden ones.
var clutter = []string{"__MACOSX", "__pycache__", "venv", "Thumbs.db", "desktop.ini"}

func isClutter(name string) bool {
	return slices.ContainsFunc(strings.Split(name, "/"), func(part string) bool {
		return slices.Contains(clutter, part) || strings.HasPrefix(part, ".") && part != "." && part != ".."
	})
}

// withoutVirtualEnvironment leaves out Python's, whatever its name: it is large, full of
// links, and of no use on another computer.
func withoutVirtualEnvironment(files []file) []file {
	for _, f := range files {
		if folder, ok := strings.CutSuffix(f.name, "/pyvenv.cfg"); ok && !isClutter(folder) {
			return slices.DeleteFunc(slices.Clone(files), func(f file) bool { return strings.HasPrefix(f.name, folder+"/") })
		}
	}
	return files
}

func isZip(name string) bool { return strings.EqualFold(path.Ext(name), ".zip") }

// isHostError tells an error of the system from one of a zip's contents.
func isHostError(err error) bool {
	_, ok := errors.AsType[syscall.Errno](err)
	return ok
}

func (f file) open() (io.ReadCloser, error) {
	if f.zipped != nil {
		return f.zipped.Open()
	}
	return os.Open(f.path)
}

func diskFile(path, name string) (file, error) {
	info, err := os.Lstat(path)
	if err != nil {
		return file{}, err
	}
	return file{name: name, mode: info.Mode(), size: uint64(info.Size()), path: path}, nil
}

// listFolder returns a folder's entries but for clutter, with their names below prefix.
func listFolder(folder, prefix string) ([]file, error) {
	entries, err := os.ReadDir(folder)
	if err != nil {
		return nil, err
	}
	var files []file
	for _, entry := range entries {
		if isClutter(entry.Name()) {
			continue
		}
		f, err := diskFile(filepath.Join(folder, entry.Name()), path.Join(prefix, entry.Name()))
		if err != nil {
			return nil, err
		}
		files = append(files, f)
	}
	return files, nil
}

// listTwoLevels looks far enough into a folder to see a class that another folder wraps.
func listTwoLevels(folder string) ([]file, error) {
	top, err := listFolder(folder, "")
	if err != nil || isClass(top) {
		return top, err
	}
	var files []file
	for _, f := range top {
		inside := []file{f}
		if f.mode.IsDir() {
			if inside, err = listFolder(f.path, f.name); err != nil {
				return nil, err
			}
		}
		files = append(files, inside...)
	}
	return files, nil
}

// listZip returns all of a zip's entries.
func listZip(z *zip.Reader) []file {
	files := make([]file, len(z.File))
	for i, zipped := range z.File {
		name, mode := zipped.Name, zipped.Mode()
		if !utf8.ValidString(name) {
			name, _ = charmap.CodePage437.NewDecoder().String(name) // the format's other encoding, in which any byte is valid
		}
		if name = strings.ReplaceAll(name, `\`, "/"); strings.HasSuffix(name, "/") {
			mode = fs.ModeDir
		}
		files[i] = file{name: strings.TrimPrefix(name, "./"), mode: mode, size: zipped.UncompressedSize64, zipped: zipped}
	}
	return files
}
