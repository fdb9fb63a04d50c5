package commands

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/gamesd/gamesd/client/internal/session"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

var againCommand = command{
	usage:   "again",
	summary: "play the same opponent again, with the seats swapped",
	details: "Against a person, whoever types it first invites the other, who accepts by typing it too.",
	opens:   true,
	run:     (*app).again,
}

func (a *app) again(ctx context.Context, c call) error {
	if _, err := a.session.SignIn(ctx); err != nil {
		return err
	}
	id, err := a.lastPlayedID(ctx, c.named())
	if err != nil {
		return err
	}
	last, err := a.getMatch(ctx, &gamesv1.GetMatchRequest{MatchId: id})
	if err != nil {
		return err
	}
	if len(last.GetYourSeats()) == 0 {
		return session.Errorf(gamesv1.ErrorReason_ERROR_REASON_NOT_SEATED, "you did not play in match %s: start your own with: new %s", last.GetId(), last.GetGame())
	}
	a.offer.told = true
	request := rematch(last)
	if a.custom.matchID == last.GetId() && a.custom.position != "" {
		request.Position, request.Options = a.custom.position, nil
	}
	if id, err := a.rematchOffered(ctx, request); !errors.Is(err, errNoMatch) {
		if err != nil {
			return err
		}
		return a.joinMatch(ctx, id)
	}
	if waiting(last) {
		a.out.notice("Your last match has yet to begin, so here it is again.")
		return a.open(ctx, last.GetId())
	}
	return a.create(ctx, request)
}

// rematch asks for another match like the last, from the other seat.
func rematch(last *gamesv1.Match) *gamesv1.CreateMatchRequest {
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

// rematchOffered finds the opponent's own invitation to the match asked for.
func (a *app) rematchOffered(ctx context.Context, request *gamesv1.CreateMatchRequest) (string, error) {
	return a.findMatch(ctx, true, func(m *gamesv1.Match) bool {
		return m.GetInvited() && m.GetGame() == request.GetGame() && slices.ContainsFunc(m.GetSeats(), func(seat *gamesv1.Seat) bool {
			return seat.GetKind() == gamesv1.SeatKind_SEAT_KIND_PLAYER && seat.GetPlayer() == request.GetOpponent()
		})
	})
}
