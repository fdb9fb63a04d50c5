package submissions

import (
	"archive/zip"
	"bytes"
	"cmp"
	"errors"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"
)

// The limits on what is unpacked. Folders count as files.
const (
	maxMB         = 256
	maxFiles      = 10_000
	maxZipDepth   = 3 // zips within zips, besides the argument itself
	maxPathBytes  = 600
	maxClassGB    = 4
	maxClassFiles = 200_000
	// A longer name is cut, since no file system takes more than 255.
	maxNameBytes = 200
	// A zip's list of entries is read whole into memory.
	maxZipEntries = 20 * maxFiles
)

var (
	otherArchive = regexp.MustCompile(`(?i)\.(rar|7z|tgz|tar(\.\w+)?)$`)
	document     = regexp.MustCompile(`(?i)\.(pdf|docx?|odt|txt|md)$`)
	rooted       = regexp.MustCompile(`^([A-Za-z]:)?/`)
	// Some system refuses each of these in a name, or some tool reads it as a separator.
	awkward = regexp.MustCompile(`[\\:*?"<>|\pC\p{Zl}\p{Zp}]`)
)

type usage struct {
	bytes uint64
	files int
}

// An unpacker makes the private copy of one student's files.
type unpacker struct {
	dir      string
	used     usage
	isFolder map[string]bool // for each name that is taken
	written  []string
}

// unpack copies files to dir, and replaces each zip among them with a folder of its name.
// The error is a refusal if the files are at fault.
func unpack(files []file, dir string) (usage, error) {
	u := &unpacker{dir: dir, isFolder: map[string]bool{}}
	if err := u.copyAll(files, "", 0); err != nil {
		return usage{}, err
	}
	if len(u.written) == 0 {
		return usage{}, nothingHandedIn
	}
	if rest := slices.DeleteFunc(u.written, document.MatchString); len(rest) > 0 &&
		!slices.ContainsFunc(rest, func(name string) bool { return !otherArchive.MatchString(name) }) {
		return usage{}, notAZip(rest[0])
	}
	return u.used, nil
}

// copyAll checks all of files before it writes any, so that a refusal is quick.
func (u *unpacker) copyAll(files []file, folder string, depth int) error {
	files, err := u.admit(files, folder)
	if err != nil {
		return err
	}
	for _, f := range files {
		target := filepath.Join(u.dir, f.name)
		if err := write(f, target); err != nil {
			return err
		}
		if !isZip(f.name) {
			u.written = append(u.written, f.name)
		} else if err := u.unzip(f.name, depth+1); err != nil {
			return err
		}
	}
	return nil
}

// admit returns the regular files in files, with safe names below folder, and counts them.
func (u *unpacker) admit(files []file, folder string) (admitted []file, err error) {
	for _, f := range withoutVirtualEnvironment(files) {
		switch {
		case rooted.MatchString(f.name) || slices.Contains(strings.Split(f.name, "/"), ".."):
			if f.mode.IsDir() && f.name == "/" { // some tools list the zip's own root
				continue
			}
			return nil, badPath(f.name)
		case isClutter(f.name), f.mode.IsDir() && f.zipped != nil:
			continue
		case !f.mode.IsDir() && !f.mode.IsRegular():
			return nil, notAFile(cmp.Or(f.name, filepath.Base(f.path)))
		case f.zipped != nil && f.zipped.Flags&1 != 0:
			return nil, encrypted(f.name)
		}
		if f.mode.IsDir() {
			if len(f.name) > maxPathBytes {
				return nil, badPath(f.name)
			}
			inside, err := listFolder(f.path, f.name)
			if err == nil {
				inside, err = u.admit(inside, folder)
			}
			if err != nil {
				return nil, err
			}
			admitted = append(admitted, inside...)
			continue
		}
		f.name = path.Join(folder, portable(f.name))
		if err := u.reserve(f); err != nil {
			return nil, err
		}
		admitted = append(admitted, f)
	}
	return admitted, nil
}

// portable returns a path in the form in which source code would spell it, and that any
// file system takes.
func portable(name string) string {
	parts := strings.Split(norm.NFC.String(name), "/")
	for i, part := range parts {
		part = awkward.ReplaceAllString(part, "_")
		extension := path.Ext(part)
		parts[i] = printable(strings.TrimSuffix(part, extension), maxNameBytes) + printable(extension, 20)
	}
	return strings.Join(parts, "/")
}

// reserve takes a file's name, the folders above it, and its size.
func (u *unpacker) reserve(f file) error {
	if _, taken := u.isFolder[f.name]; taken {
		return duplicate(f.name)
	}
	if f.name == "." || len(f.name) > maxPathBytes || !filepath.IsLocal(f.name) {
		return badPath(f.name)
	}
	u.isFolder[f.name] = false
	for folder := path.Dir(f.name); folder != "." && !u.isFolder[folder]; folder = path.Dir(folder) {
		if _, taken := u.isFolder[folder]; taken {
			return duplicate(folder)
		}
		u.isFolder[folder] = true
	}
	if u.used.files = len(u.isFolder); u.used.files > maxFiles || f.size > maxMB<<20-u.used.bytes {
		return tooLarge
	}
	u.used.bytes += f.size
	return nil
}

// write copies no more than the size that was counted. Package zip fails an entry that is
// longer than its header says.
func write(f file, target string) error {
	if err := os.MkdirAll(filepath.Dir(target), 0o700); err != nil {
		return err
	}
	to, err := os.OpenFile(target, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600|f.mode&0o100)
	if errors.Is(err, fs.ErrExist) { // where letter case does not count
		return duplicate(f.name)
	} else if err != nil {
		return err
	}
	defer to.Close()
	from, err := f.open()
	if err == nil {
		defer from.Close()
		_, err = io.Copy(to, io.LimitReader(from, int64(f.size)+1)) // the checksum is checked at the end
	}
	if err != nil && !isHostError(err) {
		return damaged(f.name)
	} else if err != nil {
		return err
	}
	return to.Close()
}

// unzip replaces a zip that has been written with a folder of its contents.
func (u *unpacker) unzip(name string, depth int) error {
	if depth > maxZipDepth {
		return tooDeep
	}
	target := filepath.Join(u.dir, name)
	content, err := os.ReadFile(target)
	if err != nil {
		return err
	}
	if bytes.Count(content, []byte("PK\x01\x02")) > maxZipEntries { // each entry in the list begins so
		return tooLarge
	}
	z, err := zip.NewReader(bytes.NewReader(content), int64(len(content)))
	if err != nil {
		return damaged(name)
	}
	if err := os.Remove(target); err != nil {
		return err
	}
	u.isFolder[name] = true
	return u.copyAll(listZip(z), name, depth)
}
