package current

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/gamesd/gamesd/client/internal/failure"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

// findSeat prepares for a command on a match that the user has named. If the match is on
// another server, or only another of the user's names sits in it, the account switches to
// that. Where it cannot, the user gets the command for their shell. The function usable
// picks the seats that the command could use, the best first.
func (t *Tracker) findSeat(ctx context.Context, id string, usable func(*gamesv1.Match) []*gamesv1.Seat) error {
	if strings.EqualFold(id, t.open.id) {
		return nil
	}
	if err := t.findServer(ctx, id); err != nil || !t.account.HasOtherNames() {
		return err
	}
	m, err := t.account.GetMatch(ctx, &gamesv1.GetMatchRequest{MatchId: id})
	if err != nil {
		return err
	}
	holder, err := t.account.OtherSeatHolder(ctx, usable(m))
	if holder == "" {
		return err
	}
	if t.open.id == "" {
		if switched, err := t.account.SwitchName(holder); switched || err != nil {
			t.out.Tip("You are " + holder + " in this match.")
			return err
		}
	}
	t.out.NoticeCommand(t.out.CommandLineScreen(t.account.FlagsAs(holder)),
		"Your seat in this match is under the name "+holder+". To take it, give your shell:", "resume", m.GetId())
	return nil
}

// findServer goes to the server on which a match was last opened, if the account's own
// does not have it.
func (t *Tracker) findServer(ctx context.Context, id string) error {
	location, found := t.account.OtherLocation(id)
	if !found {
		return nil
	}
	if _, err := t.account.GetMatch(ctx, &gamesv1.GetMatchRequest{MatchId: id}); failure.Reason(err) != failure.UnknownMatch {
		return err
	}
	server := cmp.Or(location.Server, "the built-in server")
	if t.open.id == "" {
		if switched, err := t.account.SwitchServer(location); switched || err != nil {
			t.out.Tip("This match is on " + server + ".")
			return err
		}
	}
	return failure.Errorf(failure.UnknownMatch, "match %s is on %s, not here. To open it, give your shell: %s",
		location.MatchID, server, t.out.CommandLineScreen(t.account.FlagsAt(location)).Command("resume", location.MatchID))
}

// seatsToPlay returns the seats of m, with the one to move first.
func seatsToPlay(m *gamesv1.Match) []*gamesv1.Seat {
	seats := slices.Clone(m.GetSeats())
	if i := int(m.GetSeatToMove()) - 1; i > 0 && i < len(seats) && !IsWaiting(m) {
		seats[0], seats[i] = seats[i], seats[0]
	}
	return seats
}

// seatsToJoin is seatsToPlay, without the creator's seat while m waits: whoever joins
// then means to take the other.
func seatsToJoin(m *gamesv1.Match) []*gamesv1.Seat {
	return slices.DeleteFunc(seatsToPlay(m), func(seat *gamesv1.Seat) bool {
		return IsWaiting(m) && seat.GetKind() == gamesv1.SeatKind_SEAT_KIND_PLAYER
	})
}
