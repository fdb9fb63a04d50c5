package current

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/gamesd/gamesd/client/internal/account"
	"github.com/gamesd/gamesd/client/internal/failure"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

var errNoMatch = noMatchError("you have no match in progress")

func noMatchError(message string) error {
	return failure.Suggest(failure.Errorf(failure.UnknownMatch, "%s", message), "Start one, such as with:", "new", "alak")
}

// SetDefaultID sets the match to act on while none is open.
func (t *Tracker) SetDefaultID(id string) { t.defaultID = id }

// DefaultID returns the id given to SetDefaultID, or "".
func (t *Tracker) DefaultID() string { return t.defaultID }

// OpenFailed records that a line of a script failed to open a match. From then
// on no match is guessed, so that the script's moves cannot land in another.
func (t *Tracker) OpenFailed(line string) {
	t.lastStudied = studiedMatch{id: t.studied()} // it is only looked at, so it may stay
	t.Unfollow()
	t.open, t.failedOpenLine = openMatch{}, line
}

// NotUnderstood records that a line of a script was not understood, and so may have been
// meant to choose a match. From then on a match that is guessed can only be looked at.
func (t *Tracker) NotUnderstood(line string) { t.notUnderstoodLine = line }

// ForgetFailedLines undoes [Tracker.OpenFailed] and [Tracker.NotUnderstood], once the user has
// had the chance to read the errors.
func (t *Tracker) ForgetFailedLines() { t.failedOpenLine, t.notUnderstoodLine = "", "" }

// RefuseGuess fails after [Tracker.NotUnderstood], if the match that [Tracker.ID] selects
// is a guess. A command calls it before it changes that match, or makes anything of it.
func (t *Tracker) RefuseGuess(named string) error {
	if t.notUnderstoodLine != "" && named == "" && t.isGuessing() {
		return failedLineError(cmp.Or(t.failedOpenLine, t.notUnderstoodLine))
	}
	return nil
}

// isGuessing tells whether a command that names no match gets one that the user has not chosen.
func (t *Tracker) isGuessing() bool { return t.open.guessed || t.open.id == "" && t.defaultID == "" }

func failedLineError(line string) error {
	return failure.Errorf(failure.UnknownMatch, "no match is open, as %s failed: mend that line, or name a match with --match", line)
}

// ID returns the match to act on: named if it is not "", else the open match,
// else the default, else the user's latest unfinished match.
func (t *Tracker) ID(ctx context.Context, named string) (string, error) {
	if id, err := t.explicitID(ctx, named); id != "" || err != nil {
		return id, err
	}
	list, err := t.account.UnfinishedMatches(ctx, 1)
	if err != nil {
		return "", err
	}
	if len(list.GetMatches()) == 0 {
		return "", errNoMatch
	}
	return list.GetMatches()[0].GetId(), nil
}

// LastPlayedID is like ID, but its last resort is the match that was played most
// recently, finished or not.
func (t *Tracker) LastPlayedID(ctx context.Context, named string) (string, error) {
	if id, err := t.explicitID(ctx, named); id != "" || err != nil {
		return id, err
	}
	list, err := t.account.OwnMatches(ctx, account.MaxPageSize)
	if err != nil {
		return "", err
	}
	played := list.GetMatches()
	if len(played) == 0 {
		return "", noMatchError("you have played no match yet")
	}
	return slices.MaxFunc(played, func(m, n *gamesv1.Match) int {
		return m.GetUpdateTime().AsTime().Compare(n.GetUpdateTime().AsTime())
	}).GetId(), nil
}

// IDOrLastPlayed is ID, or LastPlayedID if the user has no unfinished match.
func (t *Tracker) IDOrLastPlayed(ctx context.Context, named string) (string, error) {
	id, err := t.ID(ctx, named)
	if errors.Is(err, errNoMatch) {
		return t.LastPlayedID(ctx, "")
	}
	return id, err
}

// explicitID returns the match that the user has chosen, and finds their seat in it. It
// returns "" if one may be guessed.
func (t *Tracker) explicitID(ctx context.Context, named string) (string, error) {
	switch id := cmp.Or(named, t.open.id, t.defaultID); {
	case id != "":
		return id, t.findSeat(ctx, id, seatsToPlay)
	case t.failedOpenLine != "":
		return "", failedLineError(t.failedOpenLine)
	}
	return "", nil
}
