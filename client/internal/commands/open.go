package commands

import (
	"cmp"
	"context"
	"errors"
	"io"
	"slices"
	"strings"
	"time"

	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"

	"github.com/gamesd/gamesd/client/internal/render"
	"github.com/gamesd/gamesd/client/internal/session"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

// patience is how long a command waits for a lost connection.
const patience = 10 * time.Second

var errNoMatch = session.Errorf(unknownMatch, "you have no match in progress: start one, such as with: new alak")

// An openMatch is the match last opened in this run, if there is one.
type openMatch struct {
	matchID string
	table   *session.Table // nil if it is not being followed
}

func over(m *gamesv1.Match) bool { return m.GetState() == gamesv1.MatchState_MATCH_STATE_OVER }

func waiting(m *gamesv1.Match) bool { return m.GetState() == gamesv1.MatchState_MATCH_STATE_WAITING }

// named returns the match that a call names, by an argument or by its own --match.
func (c call) named() string { return cmp.Or(c.arg(0), c.text("match")) }

// currentID returns the match to act on: the one named, else the one last opened,
// else that of --match, else the player's latest live match.
func (a *app) currentID(ctx context.Context, named string) (string, error) {
	if id, err := a.chosenID(named); id != "" || err != nil {
		return id, err
	}
	return a.findMatch(ctx, true, func(m *gamesv1.Match) bool { return !m.GetInvited() })
}

// chosenID returns the match that the person has chosen, or nothing if one may be guessed.
func (a *app) chosenID(named string) (string, error) {
	id := cmp.Or(named, a.matchID, a.given.match)
	if id == "" && a.failedOpen > 0 {
		return "", session.Errorf(unknownMatch, "no match is open, as line %d failed: mend that line, or name a match with --match", a.failedOpen)
	}
	return id, nil
}

// lastPlayedID prefers, where no match is open, the one that has just ended to an
// older one that was left unfinished.
func (a *app) lastPlayedID(ctx context.Context, named string) (string, error) {
	if id, err := a.chosenID(named); id != "" || err != nil {
		return id, err
	}
	list, err := a.listMatches(ctx, &gamesv1.ListMatchesRequest{PageSize: largestPage})
	if err != nil {
		return "", err
	}
	played := slices.DeleteFunc(list.GetMatches(), func(m *gamesv1.Match) bool { return len(m.GetYourSeats()) == 0 })
	if len(played) == 0 {
		return "", session.Errorf(unknownMatch, "you have played no match yet: start one, such as with: new alak")
	}
	return slices.MaxFunc(played, func(m, n *gamesv1.Match) int {
		return m.GetUpdateTime().AsTime().Compare(n.GetUpdateTime().AsTime())
	}).GetId(), nil
}

// findMatch returns the first of the player's matches that is wanted, or errNoMatch.
func (a *app) findMatch(ctx context.Context, unfinishedOnly bool, wanted func(*gamesv1.Match) bool) (string, error) {
	request := &gamesv1.ListMatchesRequest{UnfinishedOnly: unfinishedOnly}
	for {
		page, err := a.listMatches(ctx, request)
		if err != nil {
			return "", err
		}
		if i := slices.IndexFunc(page.GetMatches(), wanted); i >= 0 {
			return page.GetMatches()[i].GetId(), nil
		}
		if request.PageToken = page.GetNextPageToken(); request.PageToken == "" {
			return "", errNoMatch
		}
	}
}

// current opens the match of currentID, if it is not open. One that is named is
// open for this command only.
func (a *app) current(ctx context.Context, named string) (*session.Table, error) {
	id, err := a.currentID(ctx, named)
	if err != nil {
		return nil, err
	}
	if named != "" && !strings.EqualFold(named, a.matchID) && a.aside == nil {
		a.aside, a.openMatch = new(a.openMatch), openMatch{}
	}
	return a.sit(ctx, id)
}

// comeBack opens again the match that current set aside, if it did.
func (a *app) comeBack() {
	if a.aside != nil {
		a.leaveTable()
		a.openMatch, a.aside = *a.aside, nil
	}
}

// sit makes a match the open one, if it is not being followed already.
func (a *app) sit(ctx context.Context, id string) (*session.Table, error) {
	if a.table != nil && a.table.Broken() == nil && strings.EqualFold(id, a.matchID) {
		a.table.Poll()
		return a.table, nil
	}
	return a.attach(ctx, id)
}

// attach makes a match the open one, and follows it. On failure the old one stays.
func (a *app) attach(ctx context.Context, id string) (*session.Table, error) {
	c, err := a.session.SignIn(ctx)
	if err != nil {
		return nil, err
	}
	live, err := c.Play(ctx, &gamesv1.Attach{MatchId: id})
	if err != nil {
		return nil, err
	}
	a.leaveTable()
	a.table = session.NewTable(live)
	a.matchID = a.table.Match().GetId()
	return a.table, nil
}

func (a *app) leaveTable() {
	if a.table != nil {
		a.table.Close()
		a.table = nil
	}
}

// open makes a match the open one and introduces it. From the command line of a
// terminal, the person then stays to play.
func (a *app) open(ctx context.Context, id string) error {
	t, err := a.attach(ctx, id) // afresh, to see all that the caller has just done
	if err != nil {
		return err
	}
	if err := a.awaitMachine(ctx, t); err != nil {
		return err
	}
	t.TakeEvents()
	m := t.Match()
	game, err := a.session.Game(ctx, m.GetGame())
	if err != nil {
		return err
	}
	a.staying = a.console.Interactive() && !a.out.json && !over(m)
	return a.answerMatch(m, func(s render.Screen) string {
		return s.Heading(m, game) + s.Moved(m, m.GetLastMove()) + s.Match(m) + a.invitation(m) + a.guidance(m, true)
	})
}

func (a *app) getMatch(ctx context.Context, request *gamesv1.GetMatchRequest) (*gamesv1.Match, error) {
	c, err := a.session.Client(ctx)
	if err != nil {
		return nil, err
	}
	response, err := c.Matches.GetMatch(ctx, request)
	if err != nil {
		return nil, err
	}
	render.Scrub(response)
	return response.GetMatch(), nil
}

// catchUp waits until the table has heard all that the server has by now, and
// returns the match with its clock as it stands.
func (a *app) catchUp(ctx context.Context, t *session.Table) (*gamesv1.Match, error) {
	now, err := a.getMatch(ctx, &gamesv1.GetMatchRequest{MatchId: t.Match().GetId()})
	if err != nil {
		return nil, err
	}
	if err := a.await(ctx, t, patience, func(m *gamesv1.Match) bool { return m.GetSequence() >= now.GetSequence() }); err != nil {
		return nil, err
	}
	if t.Match().GetSequence() > now.GetSequence() {
		return t.Match(), nil
	}
	return now, nil
}

// errDoneUnseen is a token refused after a command took effect, so that the
// command must not be run again.
var errDoneUnseen = session.Errorf(invalidToken, "that is done, but your token was replaced before the machine moved: type board to go on")

// awaitMachine follows a change to a match, until no machine is to move.
func (a *app) awaitMachine(ctx context.Context, t *session.Table) error {
	err := a.await(ctx, t, patience, func(m *gamesv1.Match) bool {
		return !slices.ContainsFunc(m.GetSeats(), func(seat *gamesv1.Seat) bool {
			return seat.GetNumber() == m.GetSeatToMove() && seat.GetKind() == gamesv1.SeatKind_SEAT_KIND_MACHINE
		})
	})
	if session.Reason(err) == invalidToken {
		return errDoneUnseen
	}
	return err
}

// await follows a match until it is ready or over. It gives up on a connection
// that stays lost for the limit, unless that is 0.
func (a *app) await(ctx context.Context, t *session.Table, limit time.Duration, ready func(*gamesv1.Match) bool) error {
	for a.tellOutages(t); !t.UpToDate() || !ready(t.Match()) && !over(t.Match()); a.tellOutages(t) {
		limited, cancel := ctx, context.CancelFunc(func() {})
		if t.Lost() && limit > 0 {
			limited, cancel = context.WithTimeout(ctx, limit)
		}
		err := t.Await(limited)
		cancel()
		switch {
		case errors.Is(err, io.EOF):
			return nil
		case errors.Is(err, context.DeadlineExceeded):
			return status.Error(codes.Unavailable, "the connection is still lost: the match is kept, so try again when the server is back")
		case err != nil:
			return err
		}
	}
	return nil
}
