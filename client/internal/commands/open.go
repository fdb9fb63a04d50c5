package commands

import (
	"context"
	"errors"
	"strings"

	"github.com/gamesd/gamesd/client/internal/render"
	"github.com/gamesd/gamesd/client/internal/session"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

// An openMatch is the match last opened in this run, if there is one.
type openMatch struct {
	matchID  string
	table    *session.Table // nil if it is not being followed
	untaught bool           // the person has yet to be told how to move
}

func over(m *gamesv1.Match) bool { return m.GetState() == gamesv1.MatchState_MATCH_STATE_OVER }

func waiting(m *gamesv1.Match) bool { return m.GetState() == gamesv1.MatchState_MATCH_STATE_WAITING }

func isMachine(seat *gamesv1.Seat) bool { return seat.GetKind() == gamesv1.SeatKind_SEAT_KIND_MACHINE }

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

// currentOrLast is current, for a command that only looks. With no match in
// progress it takes the one last played, which may have ended unseen.
func (a *app) currentOrLast(ctx context.Context, named string) (*session.Table, error) {
	t, err := a.current(ctx, named)
	if !errors.Is(err, errNoMatch) {
		return t, err
	}
	id, err := a.lastPlayedID(ctx, "")
	if err != nil {
		return nil, err
	}
	return a.current(ctx, id)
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

var resumeCommand = command{
	usage:    "resume [ID]",
	summary:  "go on with your latest match, or another",
	most:     1,
	opens:    true,
	complete: first(completeLiveMatches),
	run: func(a *app, ctx context.Context, c call) error {
		if a.table != nil && over(a.table.Match()) { // there is nothing to go on with there
			a.leaveTable()
			a.matchID, a.given.match = "", ""
		}
		a.failedOpen = 0 // this asks for the latest match in so many words
		id, err := a.currentID(ctx, c.named())
		if err != nil {
			return err
		}
		return a.open(ctx, id)
	},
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
	a.untaught = true
	a.staying = a.console.Interactive() && !a.out.json && !over(m)
	return a.answerMatch(m, func(s render.Screen) string {
		return s.Heading(m, game) + s.Moved(m, m.GetLastMove()) + s.Match(m) + a.invitation(m) + a.guidance(m)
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
