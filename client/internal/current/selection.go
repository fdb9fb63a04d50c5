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

var errNoMatch = failure.Errorf(failure.UnknownMatch, "you have no match in progress: start one, such as with: new alak")

// SetDefaultID sets the match to act on while none is open.
func (t *Tracker) SetDefaultID(id string) { t.defaultID = id }

// DefaultID returns the id given to SetDefaultID, or "".
func (t *Tracker) DefaultID() string { return t.defaultID }

// OpenFailed records that a line of a script failed to open a match. From then
// on no match is guessed, so that the script's moves cannot land in another.
func (t *Tracker) OpenFailed(line int) {
	t.Unfollow()
	t.open.id, t.failedOpenLine = "", line
}

// ID returns the match to act on: named if it is not "", else the open match,
// else the default, else the user's latest unfinished match.
func (t *Tracker) ID(ctx context.Context, named string) (string, error) {
	if id, err := t.explicitID(named); id != "" || err != nil {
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
	if id, err := t.explicitID(named); id != "" || err != nil {
		return id, err
	}
	list, err := t.account.OwnMatches(ctx, account.MaxPageSize)
	if err != nil {
		return "", err
	}
	played := list.GetMatches()
	if len(played) == 0 {
		return "", failure.Errorf(failure.UnknownMatch, "you have played no match yet: start one, such as with: new alak")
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

// explicitID returns the match that the user has chosen, or "" if one may be guessed.
func (t *Tracker) explicitID(named string) (string, error) {
	id := cmp.Or(named, t.open.id, t.defaultID)
	if id == "" && t.failedOpenLine > 0 {
		return "", failure.Errorf(failure.UnknownMatch, "no match is open, as line %d failed: mend that line, or name a match with --match", t.failedOpenLine)
	}
	return id, nil
}
