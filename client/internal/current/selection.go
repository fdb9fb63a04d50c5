package current

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/gamesd/gamesd/client/internal/account"
	"github.com/gamesd/gamesd/client/internal/failure"
	"github.com/gamesd/gamesd/client/internal/render"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

var (
	errNoMatch    = failure.Errorf(failure.UnknownMatch, "you have no match in progress")
	errNonePlayed = failure.Errorf(failure.UnknownMatch, "you have played no match yet")
)

func suggestNew(err error) error {
	return failure.Suggest(err, "Start one, such as with:", "new", "alak")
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
	if err := t.signInToList(ctx, errNoMatch); err != nil {
		return "", err
	}
	return t.latestID(ctx, t.command.changesMatch)
}

// PeekID is ID for a registered user's completion: it prints nothing and changes nothing.
func (t *Tracker) PeekID(ctx context.Context) (string, error) {
	if id := cmp.Or(t.open.id, t.defaultID); id != "" {
		return id, nil
	}
	return t.latestID(ctx, false)
}

// latestID returns the user's latest unfinished match. If a later one has ended behind their
// back, a change may be meant for that, and is refused.
func (t *Tracker) latestID(ctx context.Context, toChange bool) (string, error) {
	list, err := t.account.UnfinishedMatches(ctx, 1)
	switch {
	case err != nil:
		return "", err
	case toChange && list.InterruptedMatchId != nil:
		return "", t.interruptedError(ctx, list)
	case len(list.GetMatches()) == 0:
		return "", suggestNew(errNoMatch)
	}
	return list.GetMatches()[0].GetId(), nil
}

func (t *Tracker) interruptedError(ctx context.Context, unfinished *gamesv1.ListMatchesResponse) error {
	ended, err := t.account.GetMatch(ctx, &gamesv1.GetMatchRequest{MatchId: unfinished.GetInterruptedMatchId()})
	if err != nil {
		return err
	}
	err = failure.Errorf(failure.MatchOver, "your latest match, %s, is over: %s", ended.GetId(), render.Ending(ended))
	if earlier := unfinished.GetMatches(); len(earlier) > 0 {
		return failure.Suggest(err, "To go on with an earlier one, add --match "+earlier[0].GetId()+". See them all with:", "matches")
	}
	return suggestNew(err)
}

// LastPlayedID is like ID, but its last resort is the match that was played most
// recently, finished or not.
func (t *Tracker) LastPlayedID(ctx context.Context, named string) (string, error) {
	if id, err := t.explicitID(ctx, named); id != "" || err != nil {
		return id, err
	}
	if err := t.signInToList(ctx, errNonePlayed); err != nil {
		return "", err
	}
	list, err := t.account.OwnMatches(ctx, account.MaxPageSize)
	if err != nil {
		return "", err
	}
	played := slices.DeleteFunc(list.GetMatches(), func(m *gamesv1.Match) bool { // it ends just after the puzzle that replaces it begins
		return m.GetPuzzle() != nil && m.GetOutcome().GetReason() == gamesv1.OutcomeReason_OUTCOME_REASON_ABANDONED
	})
	if len(played) == 0 {
		return "", suggestNew(errNonePlayed)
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

// signInToList signs in to look for the user's matches. A name that is not registered has none,
// so it fails with none, and with how to see those of any other name.
func (t *Tracker) signInToList(ctx context.Context, none error) error {
	if err := t.account.SignInWithoutRegistering(ctx); !errors.Is(err, account.ErrNotRegistered) {
		return err
	}
	others := t.account.OtherNames()
	if len(others) == 0 {
		return suggestNew(none)
	}
	return fmt.Errorf("%w under this name, but you also have %s. For the matches of %s, give your shell: %s",
		none, strings.Join(others, " and "), others[0], t.out.CommandLineScreen(t.account.FlagsAs(others[0])).Command("matches"))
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
