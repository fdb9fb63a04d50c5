package current

import (
	"cmp"

	"github.com/gamesd/gamesd/client/internal/failure"
)

// OpenFailed records that a line of a script or a paste failed to open a match. Until one is
// opened, commands must name theirs, so that the moves which follow cannot land in another. It
// does nothing in a script that has kept to the match of its --match.
func (t *Tracker) OpenFailed(line string) {
	if t.defaultID == "" || t.leftDefault || t.promptRunning {
		t.failedOpenLine = line
	}
}

// NotUnderstood records that a line of a script was not understood, and so may have been
// meant to choose a match. From then on a match that is guessed can only be looked at.
func (t *Tracker) NotUnderstood(line string) { t.notUnderstoodLine = line }

// ForgetFailedLines undoes [Tracker.OpenFailed] and [Tracker.NotUnderstood], once the user has
// had the chance to read the errors.
func (t *Tracker) ForgetFailedLines() { t.failedOpenLine, t.notUnderstoodLine = "", "" }

// RefuseGuess fails after [Tracker.NotUnderstood], if a command names no match and the one that
// it would get is in doubt.
func (t *Tracker) RefuseGuess(named string) error {
	if t.notUnderstoodLine != "" && named == "" && (t.isGuessing() || t.failedOpenLine != "") {
		return failedLineError(cmp.Or(t.failedOpenLine, t.notUnderstoodLine))
	}
	return nil
}

// isGuessing tells whether a command that names no match gets one that the user has not chosen.
func (t *Tracker) isGuessing() bool { return t.open.guessed || t.open.id == "" && t.defaultID == "" }

func failedLineError(line string) error {
	return failure.Errorf(failure.UnknownMatch, "no match is open, as %s failed: mend that line, or name a match with --match", line)
}
