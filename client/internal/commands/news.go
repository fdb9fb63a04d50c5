package commands

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"time"

	"github.com/gamesd/gamesd/client/internal/render"
	"github.com/gamesd/gamesd/client/internal/session"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

// No stream brings invitations, so after a match with a person the prompt looks
// for a rematch: this often, and for this long.
const (
	rematchPoll = time.Second
	rematchTime = 5 * time.Minute
)

// awaitNews runs beside the prompt, and so beside completion: it may change the
// table and the offer, which completion leaves alone, and nothing else.
func (a *app) awaitNews(ctx context.Context) {
	if a.table == nil || errors.Is(a.table.Await(ctx), io.EOF) && !a.awaitRematch(ctx, a.table.Match()) {
		<-ctx.Done()
	}
}

// awaitRematch tells whether the last opponent has sent a new invitation.
func (a *app) awaitRematch(ctx context.Context, last *gamesv1.Match) bool {
	people := !slices.ContainsFunc(last.GetSeats(), func(s *gamesv1.Seat) bool { return s.GetKind() != gamesv1.SeatKind_SEAT_KIND_PLAYER })
	if !people || len(last.GetSeats()) < 2 || len(last.GetYourSeats()) != 1 || a.session.Player() == nil {
		return false
	}
	for start := time.Now(); time.Since(start) < rematchTime; {
		if id, err := a.rematchOffered(ctx, rematch(last)); err == nil && id != a.offer.matchID {
			a.offer = offer{matchID: id}
			return true
		}
		select {
		case <-ctx.Done():
			return false
		case <-time.After(rematchPoll):
		}
	}
	return false
}

// An offer is the latest invitation to a rematch.
type offer struct {
	matchID string
	told    bool
}

// tellNews shows what has happened in the open match while nobody asked.
func (a *app) tellNews(ctx context.Context) {
	if a.table == nil {
		return
	}
	a.table.Poll()
	a.tellOutages(a.table)
	if events := a.table.TakeEvents(); len(events) > 0 {
		a.tellEvents(a.table.Match(), events)
	}
	if a.offer.matchID != "" && !a.offer.told {
		a.offer.told = true
		a.out.print(a.out.screen().Prose(rematch(a.table.Match()).GetOpponent() + " asks for another match. Type again to accept."))
	}
	if err := a.table.Broken(); err != nil {
		a.followAgain(ctx, err)
	}
}

// followAgain goes on with a match whose stream has broken, or else says what it would take.
func (a *app) followAgain(ctx context.Context, broken error) {
	shown := a.table.Match()
	a.leaveTable()
	if session.Reason(broken) == invalidToken { // another gamecli may have rotated it
		a.session.SignOut()
		t, err := a.attach(ctx, a.matchID)
		if broken = err; err == nil {
			if m := t.Match(); m.GetSequence() > shown.GetSequence() {
				a.out.print(a.out.screen().Moved(m, m.GetLastMove()) + a.out.screen().Match(m))
			}
			return
		}
	}
	if distrust := a.session.Distrust(broken); distrust != nil {
		a.out.notice("No longer following the match. Once this is mended, resume goes on.")
		a.out.report(distrust)
		return
	}
	a.out.notice(fmt.Sprintf("No longer following the match: %s. Type resume to go on.", sentence(broken)))
}

func (a *app) tellEvents(m *gamesv1.Match, events []*gamesv1.MatchEvent) {
	a.out.print(a.story(a.out.screen(), m, events))
}

func (a *app) tellOutages(t *session.Table) {
	for _, outage := range t.TakeOutages() {
		if outage.Lost {
			a.out.notice("Connection lost. Reconnecting...")
		} else {
			a.out.notice("Reconnected.")
		}
	}
}

// story tells of events, and draws the board unless they left it as last shown.
func (a *app) story(s render.Screen, m *gamesv1.Match, events []*gamesv1.MatchEvent) string {
	joined := slices.ContainsFunc(events, func(e *gamesv1.MatchEvent) bool { return e.GetJoined() != nil })
	moved := slices.ContainsFunc(events, func(e *gamesv1.MatchEvent) bool { return e.GetMoved() != nil || e.GetUndone() != nil })
	state := ""
	switch {
	case joined || moved || len(events) == 0:
		state = s.Match(m)
	case over(m):
		state = s.Status(m)
	// Below, all that happened was one's own offer of a draw.
	case m.GetYourTurn() && slices.ContainsFunc(m.GetSeats(), isMachine):
		state = s.Prose("Machines play on: make your move.")
	case m.GetYourTurn():
		state = s.Prose("Now make your move.")
	}
	return s.Events(m, events) + state + a.guidance(m)
}
