package current

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/gamesd/gamesd/client/internal/account"
	"github.com/gamesd/gamesd/client/internal/failure"
	"github.com/gamesd/gamesd/client/internal/render"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

// No stream carries invitations, so after a match against a person the prompt
// polls for a rematch.
const (
	rematchPollInterval = time.Second
	rematchPollTimeout  = 5 * time.Minute
)

// A rematchOffer is the latest invitation from the last opponent.
type rematchOffer struct {
	match     *gamesv1.Match // nil if there is none
	announced bool
}

// RematchRequest returns the request for a match like last, with the seats swapped.
func RematchRequest(last *gamesv1.Match) *gamesv1.CreateMatchRequest {
	request := &gamesv1.CreateMatchRequest{Game: last.GetGame(), Options: last.GetOptions(), Clock: last.GetClock(), IsPublic: last.GetIsPublic()}
	if len(last.GetYourSeats()) > 1 {
		request.Opponent = "me"
	}
	for _, seat := range last.GetSeats() {
		if !slices.Contains(last.GetYourSeats(), seat.GetNumber()) {
			request.Seat, request.Opponent = seat.GetNumber(), cmp.Or(seat.GetLevel(), seat.GetPlayer(), "anyone")
		}
	}
	return request
}

// FindRematchOffer returns a match of last's game to which last's opponent has
// invited the user, or nil if there is none. Last must be freshly fetched, since
// the opponent is recognised by today's name.
func (t *Tracker) FindRematchOffer(ctx context.Context, last *gamesv1.Match) (*gamesv1.Match, error) {
	opponent := RematchRequest(last).GetOpponent()
	request := &gamesv1.ListMatchesRequest{UnfinishedOnly: true, PageSize: account.MaxPageSize}
	offers, err := t.account.FindMatches(ctx, request, 1, func(m *gamesv1.Match) bool {
		return m.GetInvited() && m.GetGame() == last.GetGame() && render.Creator(m) == opponent
	})
	if len(offers.GetMatches()) == 0 {
		return nil, err
	}
	return offers.GetMatches()[0], nil
}

// DismissRematchOffer stops the prompt from announcing the offer that it has found.
func (t *Tracker) DismissRematchOffer() { t.rematchOffer.announced = true }

// pollForRematch waits for a new offer from last's opponent, if that is a person,
// and tells whether there is something to show: an offer, or a ban.
func (t *Tracker) pollForRematch(ctx context.Context, last *gamesv1.Match) bool {
	allPeople := !slices.ContainsFunc(last.GetSeats(), func(s *gamesv1.Seat) bool { return s.GetKind() != gamesv1.SeatKind_SEAT_KIND_PLAYER })
	if !allPeople || len(last.GetSeats()) < 2 || len(last.GetYourSeats()) != 1 {
		return false
	}
	// Tab completion may be using the account too. Listing matches calls SignIn,
	// which changes the account unless it is signed in already.
	if t.account.Player() == nil {
		return false
	}
	for start := time.Now(); time.Since(start) < rematchPollTimeout; {
		switch offer, err := t.fetchRematchOffer(ctx, last.GetId()); {
		case failure.Reason(err) == failure.Banned: // after any other error, the next poll tries again
			t.banned = err
			return true
		case offer != nil && offer.GetId() != t.rematchOffer.match.GetId():
			t.rematchOffer = rematchOffer{match: offer}
			return true
		}
		select {
		case <-ctx.Done():
			return false
		case <-time.After(rematchPollInterval):
		}
	}
	return false
}

func (t *Tracker) fetchRematchOffer(ctx context.Context, lastID string) (*gamesv1.Match, error) {
	last, err := t.account.GetMatch(ctx, &gamesv1.GetMatchRequest{MatchId: lastID})
	if err != nil {
		return nil, err
	}
	return t.FindRematchOffer(ctx, last)
}

func (t *Tracker) announceRematch() {
	offer := t.rematchOffer.match
	if offer == nil || t.rematchOffer.announced {
		return
	}
	t.rematchOffer.announced = true
	advice := "Type again to accept."
	if HasChosenStart(offer) {
		advice = render.ChosenStart(offer) + " Type again to see it."
	}
	t.out.Print(t.out.Screen().Paragraph(render.Creator(offer) + " asks for another match. " + advice))
}
