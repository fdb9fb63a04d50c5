package checkdiamantes

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/gamesd/gamesd/client/internal/judge/checks"
)

const saveFile, scoreFile = "tablero.dat", "score.dat"

// handedIn is the date of every copy, which tells it from a file that the program has written.
var handedIn = time.Date(2000, 1, 1, 0, 0, 0, 0, time.UTC)

// moveInto fills an empty folder so that a subject can start there, and returns the subject that does.
//
// A submission's files are copied. NAME=COMMAND starts among the user's own files: the files that it
// names are copied, the folders that it names are made anew, and the rest are linked, which leaves
// it to the sandbox what may be read.
func moveInto(folder string, s checks.Subject) (checks.Subject, error) {
	c := &s.Command
	// Our own program must not touch the user's saves, even through a link to a folder named players.
	c.Args, c.Env = slices.Clone(c.Args), append(slices.Clip(c.Env), "GAMECLI_DATA="+filepath.Join(folder, ".gamecli-check"))
	if s.Language == "" { // our program makes a socket there, whose path must be short
		c.Env = append(c.Env, "TMPDIR=/proc/self/cwd")
	}
	for i, arg := range c.Args {
		if strings.HasPrefix(arg, "../") {
			c.Args[i] = filepath.Join(c.Dir, arg)
		}
	}
	var copied int64
	var fill func(dir, target string, named bool) error
	fill = func(dir, target string, named bool) error {
		entries, err := os.ReadDir(dir)
		for _, entry := range entries {
			from, to := filepath.Join(dir, entry.Name()), filepath.Join(target, entry.Name())
			isNamed := slices.Contains(c.Read, from)
			holdsNamed := slices.ContainsFunc(c.Read, func(path string) bool { return strings.HasPrefix(path, from+"/") })
			switch {
			case s.Language != "" || entry.Type().IsRegular() && isNamed:
				err = errors.Join(err, copyTree(from, to, &copied))
			case entry.IsDir() && (named || isNamed || holdsNamed) && !strings.HasPrefix(folder, from+"/"):
				err = errors.Join(err, os.Mkdir(to, 0o700), fill(from, to, named || isNamed))
			case filepath.Ext(from) != ".dat":
				err = errors.Join(err, os.Symlink(from, to))
			}
		}
		return err
	}
	err := fill(c.Dir, folder, false)
	s.Limits.ScratchMB += int(copied >> 20)
	return s, err
}

// copyTree copies folders and regular files. It follows from if that is a link, as a build makes them, and no link below it.
func copyTree(from, to string, copied *int64) error {
	from, err := filepath.EvalSymlinks(from)
	if err != nil {
		return err
	}
	return filepath.WalkDir(from, func(path string, entry fs.DirEntry, err error) error {
		target := to + path[len(from):]
		switch {
		case err != nil:
			return err
		case entry.IsDir():
			return os.Mkdir(target, 0o700)
		case !entry.Type().IsRegular():
			return nil
		}
		data, err := os.ReadFile(path)
		*copied += int64(len(data))
		return errors.Join(err, os.WriteFile(target, data, 0o700), os.Chtimes(target, handedIn, handedIn))
	})
}

// wrote tells whether the program has written a file of this name, anywhere in its folder.
func wrote(folder, name string) (found bool) {
	_ = filepath.WalkDir(folder, func(_ string, entry fs.DirEntry, err error) error { // what cannot be read is not found
		if err == nil && strings.EqualFold(entry.Name(), name) {
			info, err := entry.Info()
			found = found || err == nil && info.Size() > 0 && info.ModTime().After(handedIn)
		}
		return nil
	})
	return found
}
