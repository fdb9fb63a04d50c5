package selection

import (
	"cmp"

	"github.com/gamesd/gamesd/client/internal/failure"
)

// failedLines names the latest lines of a script or a paste that failed, or has "" for none.
type failedLines struct{ toOpen, toBeUnderstood string }

// OpenFailed records that a line of a script or a paste failed to open a match. Until one is
// opened, commands must name theirs, so that the moves which follow cannot land in another.
func (s *Selection) OpenFailed(line string) { s.failed.toOpen = line }

// KeepsToDefault tells whether there is a default match, and no other has been opened.
func (s *Selection) KeepsToDefault() bool { return s.DefaultID != "" && !s.leftDefault }

// NotUnderstood records that a line of a script was not understood, and so may have been
// meant to choose a match. From then on a match that is guessed can only be looked at.
func (s *Selection) NotUnderstood(line string) { s.failed.toBeUnderstood = line }

// ForgetFailedLines undoes [Selection.OpenFailed] and [Selection.NotUnderstood], once the user has
// had the chance to read the errors.
func (s *Selection) ForgetFailedLines() { s.failed = failedLines{} }

// GuessAfresh undoes [Selection.OpenFailed], closes the match which that put in doubt, and tells
// whether it had to.
func (s *Selection) GuessAfresh() (closed bool) {
	if closed = s.failed.toOpen != ""; closed {
		s.failed.toOpen = ""
		s.Close()
	}
	return closed
}

// RefuseGuess fails after [Selection.NotUnderstood], if a command would change a match that it does
// not name, and that is in doubt.
func (s *Selection) RefuseGuess(target Target) error {
	if s.failed.toBeUnderstood != "" && target.ToChange && target.ID == "" && (s.isGuessing() || s.failed.toOpen != "") {
		return failedLineError(cmp.Or(s.failed.toOpen, s.failed.toBeUnderstood))
	}
	return nil
}

// isGuessing tells whether a command that names no match gets one that the user has not chosen.
func (s *Selection) isGuessing() bool { return s.guessed || s.openID == "" && s.DefaultID == "" }

func failedLineError(line string) error {
	return failure.Errorf(failure.UnknownMatch, "no match is open, as %s failed: mend that line, or name a match with --match", line)
}
