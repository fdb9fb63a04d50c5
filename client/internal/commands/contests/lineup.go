package contests

import (
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"github.com/gamesd/gamesd/client/internal/cli"
	"github.com/gamesd/gamesd/client/internal/failure"
	"github.com/gamesd/gamesd/client/internal/runner"
	"github.com/gamesd/gamesd/client/internal/terminal/repl"
	"github.com/gamesd/gamesd/client/internal/wording"
)

// A lineup is the entrants that the arguments of contest run name.
type lineup struct {
	levels   []string
	programs []*entry
}

// An entry is a program in a contest.
type entry struct {
	program
	wantedName string // which need not be valid or free
	isFile     bool   // it was given as a path alone, and is named after that
}

// parseLineup reads each argument as one of levels, or else as a path, a NAME=COMMAND, or
// a pattern for paths that no shell has expanded. It refuses a program that does not exist.
func parseLineup(args, levels []string, protocol runner.Protocol) (lineup, error) {
	var l lineup
	for _, arg := range args {
		path := cli.ExpandHome(arg)
		name, command, hasName := strings.Cut(arg, "=")
		switch {
		case slices.Contains(levels, strings.ToLower(arg)):
			l.levels = append(l.levels, strings.ToLower(arg))
		case exists(path):
			l.addFile(path)
		case hasName && name != "" && !strings.ContainsAny(name, `/\`):
			if err := l.addCommand(name, strings.TrimSpace(command)); err != nil {
				return l, err
			}
		default:
			paths := glob(path)
			if len(paths) == 0 {
				return l, unknownEntrantError(arg, levels)
			}
			for _, path := range paths {
				l.addFile(path)
			}
		}
	}
	for _, e := range l.programs {
		if e.Protocol = protocol; e.isFile {
			e.wantedName = l.distinctName(e)
		}
	}
	return l, nil
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

// glob leaves out hidden files, as a shell does.
func glob(pattern string) []string {
	paths, _ := filepath.Glob(pattern) // a malformed pattern matches nothing
	return slices.DeleteFunc(paths, func(path string) bool { return strings.HasPrefix(filepath.Base(path), ".") })
}

func unknownEntrantError(arg string, levels []string) error {
	advice := "an entrant is a program's path, NAME=COMMAND, or a level: " + strings.Join(levels, ", ")
	if level := wording.Suggest(strings.ToLower(arg), levels); level != "" {
		advice = "did you mean the level " + level + "?"
	}
	return failure.Errorf(failure.InvalidRequest, "there is no file %s: %s", wording.ShellQuote(arg), advice)
}

func (l *lineup) addFile(path string) {
	e := &entry{program: program{label: path}, isFile: true}
	e.Command = []string{asPath(path)}
	l.programs = append(l.programs, e)
}

// asPath keeps a file in this folder from being looked up in PATH.
func asPath(path string) string {
	if filepath.Base(path) == path {
		return "." + string(filepath.Separator) + path
	}
	return path
}

func (l *lineup) addCommand(name, command string) error {
	e := &entry{program: program{label: command}, wantedName: name}
	words, err := repl.Split(command)
	switch {
	case exists(command) && filepath.Base(command) != command: // its spaces need no quotes
		e.Command = []string{command}
	case err != nil:
		return failure.Usagef("in the command of %s, %v", wording.Quote(name), err)
	case len(words) == 0:
		return failure.Usagef("%s has no command after its =", wording.Quote(name))
	case runtime.GOOS != "windows" && needsShell(command, words):
		e.Command = []string{"/bin/sh", "-c", command}
	case len(words) == 1 && exists(words[0]):
		e.Command = []string{asPath(words[0])}
	default:
		e.Command = words
	}
	if !e.Exists() {
		fault := e.Check()
		return failure.Errorf(failure.InvalidRequest, "%s, the command of %s, %s. %s", wording.ShellQuote(e.Command[0]), wording.Quote(name), fault.Cause, fault.Advice)
	}
	l.programs = append(l.programs, e)
	return nil
}

// needsShell tells whether a command is more than a program and its arguments. One that
// is not is started directly, which lets a failure to start be explained.
func needsShell(command string, words []string) bool {
	return strings.ContainsAny(command, "|&;<>()$`*?[~\n") || strings.Contains(words[0], "=") || words[0] == "exec"
}

// distinctName returns a file's name without its extension. If another file has that too, it
// returns what tells them apart: the folder's name, or the name with its extension.
func (l *lineup) distinctName(e *entry) string {
	name := stem(e.label)
	for _, other := range l.programs {
		switch {
		case !other.isFile || other.label == e.label || !strings.EqualFold(stem(other.label), stem(e.label)):
		case folderName(other.label) != folderName(e.label):
			return folderName(e.label)
		default:
			name = filepath.Base(e.label)
		}
	}
	return name
}

func stem(path string) string {
	base := filepath.Base(path)
	return strings.TrimSuffix(base, filepath.Ext(base))
}

func folderName(path string) string {
	absolute, _ := filepath.Abs(path) // without it the name is merely less apt
	return filepath.Base(filepath.Dir(absolute))
}
