// Package submissions turns a command's arguments into entrants: who handed in which
// files. It knows the downloads of course sites, and trusts nothing that is in them.
package submissions

import (
	"errors"
	"os"
	"path/filepath"
	"strconv"

	"github.com/gamesd/gamesd/client/internal/failure"
	"github.com/gamesd/gamesd/client/internal/wording"
)

const (
	maxEntrants  = 200
	maxTextBytes = 1000
)

// A Lineup is the entrants that some arguments name.
type Lineup struct {
	Levels   []string
	Entrants []Entrant
	// Notices tell the teacher what was left out.
	Notices []string
}

// An Entrant is a student's files, or a command.
type Entrant struct {
	// Player is a valid name that no other entrant has in any letter case.
	Player string
	// Name and ID are the student's, if a course site gave them.
	Name, ID string
	// Source is what a report calls it: the path, the entry in the download, or the command.
	Source string
	// Dir is the absolute path of a private copy of its files, which has no links. It is
	// "" if there is a Command or a Problem.
	Dir string
	// Command is what follows the = of NAME=COMMAND.
	Command string
	// Problem is why its files were refused, if they were.
	Problem wording.Text
	// ClassAdvice is for the teacher, if a plain folder or zip proves to hold several programs.
	ClassAdvice string
}

// A submission is an entrant whose files are still where they were found.
type submission struct {
	Entrant
	wantedName string // which need not be valid or free
	path       string // set if it is named after this argument
	files      []file
}

// Find reads each argument as one of levels, or else as a path, a NAME=COMMAND, or a
// pattern for paths that no shell has expanded. It copies each entrant's files to a
// numbered folder in dir. What is wrong with a student's files is that entrant's Problem;
// an error is the teacher's or the host's.
func Find(args, levels []string, dir string) (Lineup, error) {
	dir, err := filepath.Abs(dir)
	if err != nil {
		return Lineup{}, err
	}
	var f finder
	defer f.close()
	if err := f.readArguments(args, levels); err != nil {
		return Lineup{}, err
	}
	if n := len(f.levels) + len(f.submissions); n > maxEntrants {
		return Lineup{}, failure.Errorf(failure.LimitExceeded, "there are %d entrants, and the limit is %d: enter them in groups", n, maxEntrants)
	}
	namePlayers(f.submissions, levels)

	found := Lineup{Levels: f.levels, Notices: f.notices}
	var class usage
	for i, s := range f.submissions {
		if s.Command == "" && s.Problem == (wording.Text{}) {
			if err := s.copyTo(filepath.Join(dir, strconv.Itoa(i+1)), &class); err != nil {
				return Lineup{}, err
			}
		}
		s.Name, s.ID, s.Source = printable(s.Name, maxTextBytes), printable(s.ID, maxTextBytes), printable(s.Source, maxTextBytes)
		found.Entrants = append(found.Entrants, s.Entrant)
	}
	return found, nil
}

// copyTo sets either Dir or Problem, and adds what it leaves on the disk to class.
func (s *submission) copyTo(dir string, class *usage) error {
	used, err := unpack(s.files, dir)
	if refused, ok := errors.AsType[refusal](err); ok {
		s.Problem = wording.Text(refused)
		return os.RemoveAll(dir)
	} else if err != nil {
		return failure.Errorf(failure.InvalidRequest, "cannot copy the files of %s: %s", s.Player, wording.Sanitize(err.Error()))
	}
	s.Dir = dir
	class.bytes += used.bytes
	class.files += used.files
	if class.bytes > maxClassGB<<30 || class.files > maxClassFiles {
		return failure.Errorf(failure.LimitExceeded, "the entrants hold more than %d GB or %d files in all: enter them in groups", maxClassGB, maxClassFiles)
	}
	return nil
}

// printable returns text as one line of valid UTF-8, cut to a number of bytes.
func printable(text string, limit int) string { return wording.Cut(wording.Sanitize(text), limit) }
