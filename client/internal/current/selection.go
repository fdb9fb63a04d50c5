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
	if named == "" && t.failedOpenLine != "" {
		return "", failedLineError(t.failedOpenLine)
	}
	if id := cmp.Or(named, t.open.id, t.defaultID); id != "" {
		return id, t.findSeat(ctx, id, seatsToPlay)
	}
	return "", nil
}
