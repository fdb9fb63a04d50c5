package submissions

import (
	"archive/zip"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/gamesd/gamesd/client/internal/failure"
	"github.com/gamesd/gamesd/client/internal/wording"
	"github.com/gamesd/gamesd/engine/phrase"
)

// A finder gathers what the arguments name, in their order.
type finder struct {
	levels      []string
	submissions []*submission
	notices     []string
	zips        []*os.File // open until their files are copied
}

func (f *finder) close() {
	for _, z := range f.zips {
		z.Close()
	}
}

func (f *finder) notify(format string, args ...any) {
	f.notices = append(f.notices, printable(fmt.Sprintf(format, args...), maxTextBytes))
}

func (f *finder) readArguments(args, levels []string) error {
	var paths []string // a run of them, which a shell may have made of one pattern
	for _, arg := range args {
		name, command, hasName := strings.Cut(arg, "=")
		switch _, err := os.Lstat(arg); {
		case slices.Contains(levels, strings.ToLower(arg)):
			f.levels = append(f.levels, strings.ToLower(arg))
		case err == nil:
			paths = append(paths, arg)
		case hasName && name != "" && !strings.ContainsAny(name, `/\`):
			if command = strings.TrimSpace(command); command == "" {
				return failure.Usagef("%s has no command after its =", phrase.Quote(name))
			}
			if err := f.addPaths(paths); err != nil {
				return err
			}
			paths = nil
			f.submissions = append(f.submissions, &submission{Entrant: Entrant{Source: command, Command: command}, wantedName: name})
		default:
			matches := glob(arg)
			if len(matches) == 0 {
				return unknownEntrantError(arg, levels)
			}
			paths = append(paths, matches...)
		}
	}
	return f.addPaths(paths)
}

// glob leaves out hidden files, as a shell does.
func glob(pattern string) []string {
	paths, _ := filepath.Glob(pattern) // a malformed pattern matches nothing
	return slices.DeleteFunc(paths, func(path string) bool { return strings.HasPrefix(filepath.Base(path), ".") })
}

func unknownEntrantError(arg string, levels []string) error {
	advice := "an entrant is a file, a folder, a zip, NAME=COMMAND, or a level: " + strings.Join(levels, ", ")
	if len(levels) == 0 {
		advice = "an entrant is a file, a folder, a zip or NAME=COMMAND"
	} else if level := wording.Suggest(strings.ToLower(arg), levels); level != "" {
		advice = "did you mean the level " + level + "?"
	}
	return failure.Errorf(failure.InvalidRequest, "there is no file %s: %s", wording.ShellQuote(arg), advice)
}

// addPaths takes neighbours in one folder together, since they may be a class.
func (f *finder) addPaths(paths []string) error {
	folderOf := func(path string) string { return filepath.Dir(filepath.Clean(path)) }
	for rest := paths; len(rest) > 0; {
		folder := folderOf(rest[0])
		var neighbours []file
		for ; len(rest) > 0 && folderOf(rest[0]) == folder; rest = rest[1:] {
			found, err := diskFile(rest[0], filepath.Base(rest[0]))
			if err != nil {
				return failure.File("read", rest[0], err)
			}
			if !slices.Contains(clutter, found.name) {
				neighbours = append(neighbours, found)
			}
		}
		if err := f.addNeighbours(folder, neighbours, len(paths) == 1); err != nil {
			return err
		}
	}
	return nil
}

func (f *finder) addNeighbours(folder string, files []file, alone bool) error {
	all, err := listFolder(folder, "")
	wholeFolder := err == nil && len(all) == len(files) // as from FOLDER/*
	if wholeFolder && isClass(files) {
		f.addClass(folder, files)
		return nil
	}
	var students []file
	var others []*submission
	classes := 0
	for _, found := range files {
		if _, ok := parseEntry(found.name); ok {
			students = append(students, found)
			continue
		}
		s, err := f.readPath(found, alone)
		if err != nil {
			return err
		}
		if others = append(others, s); isClass(s.files) {
			classes++
		}
	}
	// In a folder of students' work, what looks like a download is one more student's.
	ofStudents := wholeFolder && folder != "." && len(others) > 2*classes
	for _, s := range others {
		if isClass(s.files) && !ofStudents {
			f.addClass(s.path, s.files)
		} else {
			f.submissions = append(f.submissions, s)
		}
	}
	f.addClass(folder, students)
	return nil
}

// readPath returns a path as one submission. A damaged zip that is alone is taken for
// a download, and one among other paths for a student's.
func (f *finder) readPath(found file, alone bool) (*submission, error) {
	path := found.path
	s := &submission{Entrant: Entrant{Source: path}, path: path, files: []file{found}}
	switch {
	case found.mode.IsDir():
		files, err := listTwoLevels(path)
		if err != nil {
			return nil, failure.File("read", path, err)
		}
		s.files = files
		s.ClassAdvice = fmt.Sprintf("If %s holds a whole class, write %s to enter each program by itself.",
			wording.Sanitize(path), wording.ShellCommand([]string{filepath.Join(path, "*")}))
	case found.mode.IsRegular() && isZip(path):
		z, err := f.openZip(found)
		if err != nil && (alone || isHostError(err)) {
			return nil, failure.Errorf(failure.InvalidRequest, "cannot read %s (%s): check that it was downloaded whole", path, failure.WithoutPath(err))
		} else if err != nil {
			s.Problem = wording.Text(damaged(found.name))
			break
		}
		s.files = listZip(z)
		s.ClassAdvice = fmt.Sprintf("If %s holds a whole class, unpack it, and write 'FOLDER/*' to enter each program by itself.", wording.Sanitize(path))
	case found.mode&os.ModeSymlink != 0:
		// A pattern such as */bot.py finds the links that students made.
		f.notify("%s is a link, and links are not followed. If it is yours, give the path that it leads to.", path)
	default:
		s.files[0].name = strings.TrimLeft(found.name, ".") // asked for by name, so not hidden
	}
	return s, nil
}

func (f *finder) openZip(found file) (*zip.Reader, error) {
	opened, err := os.Open(found.path)
	if err != nil {
		return nil, err
	}
	f.zips = append(f.zips, opened)
	// The section keeps a wild offset in the zip from becoming an error of the system's.
	return zip.NewReader(io.NewSectionReader(opened, 0, int64(found.size)), int64(found.size))
}
