// Package selection decides which match a command means, and finds the server and the name under
// which the user has a seat in it.
package selection

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/gamesd/gamesd/client/internal/account"
	"github.com/gamesd/gamesd/client/internal/account/api"
	"github.com/gamesd/gamesd/client/internal/failure"
	"github.com/gamesd/gamesd/client/internal/output"
	"github.com/gamesd/gamesd/client/internal/render"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

var (
	// ErrNoMatch says that a command names no match, and the user has no unfinished one.
	ErrNoMatch    = failure.Errorf(failure.UnknownMatch, "you have no match in progress")
	errNonePlayed = failure.Errorf(failure.UnknownMatch, "you have played no match yet")
)

func suggestNew(err error) error {
	return failure.Suggest(err, "Start one, such as with:", "new", "alak")
}

// A Target is what a command says about its match.
type Target struct {
	ID       string // "" if it names none
	ToChange bool   // it changes the match, so a guess must be beyond doubt
}

// A Selection remembers what the user has chosen so far in a run. It is not safe for concurrent use.
type Selection struct {
	// DefaultID is the match to act on while none is open: that of the command line's --match.
	DefaultID string

	account  *account.Account
	switcher *account.Switcher
	matches  gamesv1.MatchServiceClient
	out      *output.Printer

	openID      string
	guessed     bool   // nobody chose the open match: it was the user's latest
	leftDefault bool   // another match than the default has been opened
	studiedID   string // the match that the user has just gone back over
	failed      failedLines
}

// New returns a Selection with no open match.
func New(a *account.Account, matches gamesv1.MatchServiceClient, out *output.Printer) *Selection {
	return &Selection{account: a, switcher: account.NewSwitcher(a), matches: matches, out: out}
}

// OpenID returns the id of the open match, or "" if there is none.
func (s *Selection) OpenID() string { return s.openID }

// Opened records that a command has opened a match. The server and the name that were found for it stay.
func (s *Selection) Opened(id string) {
	s.openID, s.guessed, s.studiedID, s.failed.toOpen = id, false, "", ""
	s.leftDefault = s.leftDefault || !strings.EqualFold(id, s.DefaultID)
	s.switcher.Keep()
	s.switcher.RememberMatch(id)
}

// Followed records the match that a command which named none has acted on. It stays open.
func (s *Selection) Followed(id string) {
	if id != s.openID {
		s.openID, s.guessed, s.studiedID = id, s.isGuessing(), ""
	}
}

// Close leaves no match open.
func (s *Selection) Close() { s.openID, s.guessed, s.studiedID = "", false, "" }

// EndCommand goes back to the user's own server and name, if others were found for a match that the
// command has not opened: a look must not choose who makes the next move. It calls leave first.
func (s *Selection) EndCommand(leave func()) {
	if s.switcher.IsSwitched() {
		leave()
		s.Close()
		s.switcher.Undo()
	}
}

// ID returns the match to act on: the target's, else the open match,
// else the default, else the user's latest unfinished match.
func (s *Selection) ID(ctx context.Context, target Target) (string, error) {
	if id, err := s.explicitID(ctx, target); id != "" || err != nil {
		return id, err
	}
	if err := s.signInToList(ctx, ErrNoMatch); err != nil {
		return "", err
	}
	return s.latestID(ctx, target.ToChange)
}

// PeekID is ID for a completion: it prints nothing and changes nothing. It returns "" if it finds none.
func (s *Selection) PeekID(ctx context.Context, matches gamesv1.MatchServiceClient) string {
	if id := cmp.Or(s.openID, s.DefaultID); id != "" {
		return id
	}
	if list, _ := api.UnfinishedMatches(ctx, matches, 1); len(list.GetMatches()) > 0 {
		return list.GetMatches()[0].GetId()
	}
	return ""
}

// latestID returns the user's latest unfinished match. If a later one has ended behind their
// back, a change may be meant for that, and is refused.
func (s *Selection) latestID(ctx context.Context, toChange bool) (string, error) {
	list, err := api.UnfinishedMatches(ctx, s.matches, 1)
	switch {
	case err != nil:
		return "", err
	case toChange && list.InterruptedMatchId != nil:
		return "", s.interruptedError(ctx, list)
	case len(list.GetMatches()) == 0:
		return "", suggestNew(ErrNoMatch)
	}
	return list.GetMatches()[0].GetId(), nil
}

func (s *Selection) interruptedError(ctx context.Context, unfinished *gamesv1.ListMatchesResponse) error {
	ended, err := api.Match(ctx, s.matches, unfinished.GetInterruptedMatchId())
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
func (s *Selection) LastPlayedID(ctx context.Context, target Target) (string, error) {
	if id, err := s.explicitID(ctx, target); id != "" || err != nil {
		return id, err
	}
	if err := s.signInToList(ctx, errNonePlayed); err != nil {
		return "", err
	}
	list, err := api.OwnMatches(ctx, s.matches, api.MaxPageSize)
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
func (s *Selection) IDOrLastPlayed(ctx context.Context, target Target) (string, error) {
	id, err := s.ID(ctx, target)
	if errors.Is(err, ErrNoMatch) {
		return s.LastPlayedID(ctx, target)
	}
	return id, err
}

// signInToList signs in to look for the user's matches. A name that is not registered has none,
// so it fails with none, and with how to see those of any other name.
func (s *Selection) signInToList(ctx context.Context, none error) error {
	if _, err := s.account.SignInWithoutRegistering(ctx); !errors.Is(err, account.ErrNotRegistered) {
		return err
	}
	others := s.account.OtherNames()
	if len(others) == 0 {
		return suggestNew(none)
	}
	return fmt.Errorf("%w under this name, but you also have %s. For the matches of %s, give your shell: %s",
		none, strings.Join(others, " and "), others[0], s.out.CommandLineScreen(s.account.FlagsAs(others[0])).Command("matches"))
}

// explicitID returns the match that the user has chosen, and finds their seat in it. It
// returns "" if one may be guessed.
func (s *Selection) explicitID(ctx context.Context, target Target) (string, error) {
	if target.ID == "" && s.failed.toOpen != "" {
		return "", failedLineError(s.failed.toOpen)
	}
	if id := cmp.Or(target.ID, s.openID, s.DefaultID); id != "" {
		return id, s.FindSeat(ctx, Target{id, target.ToChange}, SeatsToPlay)
	}
	return "", nil
}
