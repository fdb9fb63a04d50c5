package build

import (
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// The limits on what goes to a compiler, whose command line has a limit too.
const (
	maxSources   = 500
	maxSourceMB  = 32
	maxPathBytes = 100_000
)

var (
	// Folders that a build or a package manager filled, and the files that mark generated documentation.
	generated    = []string{"node_modules", "target", "CMakeFiles"}
	documentMark = []string{"element-list", "package-list", "doxygen.css"}

	testFile  = regexp.MustCompile(`(^|/)((?i:tests?|pruebas?)([_./])|Test[A-Z]|conftest\.)|(_test|Tests?|\.test|\.spec)\.\w+$`)
	buildFile = regexp.MustCompile(`(?i)(^|/)((build|compile|compilar|make|install|run|ejecutar)\.sh|setup\.py|build\.rs|gradlew|mvnw|configure|\w+-wrapper\.jar)$`)
	readsLoop = regexp.MustCompile(`\bwhile\b.*\bread\b`)
)

// A program is the one that a folder holds.
type program struct {
	dir      string
	language *language
	main     *source
	others   []*source // its sources, but for main and tests
	files    []string  // all but generated ones, relative to dir and with slashes
}

// How likely a file is to be where the program starts, the likeliest first.
const (
	rankMain = iota
	rankMentioned
	rankTest
	rankHelper
	rankBuilt
	rankBuildScript
)

func (s *source) rank() int {
	switch {
	case (s.compiles || buildFile.MatchString(s.name)) && !readsLoop.MatchString(s.code):
		return rankBuildScript
	case s.language == native || s.language == jar:
		return rankBuilt
	case !s.starts:
		return rankHelper
	case testFile.MatchString(s.name) || s.drives:
		return rankTest
	case s.mentioned:
		return rankMentioned
	}
	return rankMain
}

// choose finds the one program in dir, or the file that defines a Python function, if one is
// named. The error is a problem if there are none, or several.
func choose(dir, function string) (*program, error) {
	p := &program{dir: dir}
	sources, err := p.readSources()
	if err != nil {
		return nil, err
	}
	markMentioned(sources)
	candidates := markDefining(sources, function)
	if candidates == nil {
		candidates = sources
	}
	var best []string
	for _, s := range candidates {
		if p.main == nil || s.rank() < p.main.rank() {
			p.main, best = s, nil
		}
		if s.rank() == p.main.rank() {
			best = append(best, s.name)
		}
	}
	switch {
	case p.main == nil || len(best) > 1 && p.main.rank() == rankHelper:
		return nil, noProgram(p.files)
	case len(best) > 1:
		return nil, severalPrograms{best}
	}
	p.language = p.main.language
	p.others = slices.DeleteFunc(sources, func(s *source) bool { return s == p.main || testFile.MatchString(s.name) && !s.mentioned })
	return p, nil
}

// readSources lists the program's files, and returns those of any language. Of a file that
// was handed in twice, as it is and in a zip, say, it returns the first.
func (p *program) readSources() (sources []*source, err error) {
	var count, pathBytes int
	room := int64(maxSourceMB << 20)
	err = fs.WalkDir(os.DirFS(p.dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		if entry.IsDir() {
			if name != "." && (slices.Contains(generated, entry.Name()) ||
				slices.ContainsFunc(documentMark, func(mark string) bool { return exists(filepath.Join(p.dir, name, mark)) })) {
				return fs.SkipDir
			}
			return nil
		}
		p.files = append(p.files, name)
		s, err := readSource(p.dir, name, room)
		if err != nil || s == nil && !header.MatchString(name) {
			return err
		}
		if count, pathBytes = count+1, pathBytes+len(p.dir)+len(name); count > maxSources || pathBytes > maxPathBytes {
			return tooMuchSource
		}
		if s != nil && !slices.ContainsFunc(sources, s.isCopyOf) {
			room -= int64(len(s.text))
			sources = append(sources, s)
		}
		return nil
	})
	return sources, err
}

// markMentioned finds the files that are part of another's program. Tests and build scripts
// mention the program itself, so they do not count.
func markMentioned(sources []*source) {
	for _, user := range sources {
		if user.rank() == rankBuildScript || testFile.MatchString(user.name) {
			continue
		}
		for _, s := range sources {
			switch {
			case s == user:
			case user.language.name == "shell" && !strings.Contains(user.code, path.Base(s.name)):
			case user.language.name == "shell" && s.language.isCompiled():
				user.compiles = true
			case user.language.name == "shell":
				s.mentioned = true
			case s.language.name == "Python" && s.mentions[s.stem()]: // a random.py that imports random is not what that means
			case s.language.mention == user.language.mention && user.mentions[s.stem()] && s.stem() != user.stem():
				if s.isProgramFor(user) {
					user.drives = true
				} else {
					s.mentioned = true
				}
			}
		}
	}
}

// nearest returns the file of that name in the main file's folder or one above it, or "".
func (p *program) nearest(base string) string {
	for folder := p.main.name; folder != "."; {
		folder = path.Dir(folder)
		if name := path.Join(folder, base); slices.Contains(p.files, name) {
			return name
		}
	}
	return ""
}

// rename gives a source another name in its folder, if that is free.
func (p *program) rename(s *source, base string) error {
	name := path.Join(path.Dir(s.name), base)
	if exists(filepath.Join(p.dir, name)) {
		return nil
	}
	old := s.name
	s.name = name
	return os.Rename(filepath.Join(p.dir, old), filepath.Join(p.dir, name))
}

// linkFoldersAbove lets the program find from its main file's folder what it would from any folder
// above that, such as its project's, where an IDE starts it.
func (p *program) linkFoldersAbove() error {
	start := path.Dir(p.main.name)
	for folder, up := start, ".."; folder != "."; up += "/.." {
		folder = path.Dir(folder)
		entries, err := os.ReadDir(filepath.Join(p.dir, folder))
		if err != nil {
			return err
		}
		for _, entry := range entries {
			// It fails if the name is taken, and where a user may make no links.
			_ = os.Symlink(filepath.Join(up, entry.Name()), filepath.Join(p.dir, start, entry.Name()))
		}
	}
	return nil
}

// create adds a file, if its name is free.
func (p *program) create(name, text string) error {
	if name = filepath.Join(p.dir, name); exists(name) {
		return nil
	}
	return os.WriteFile(name, []byte(text), 0o600)
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}
