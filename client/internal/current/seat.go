package current

import (
	"context"
	"slices"
	"strings"

	"github.com/gamesd/gamesd/client/internal/failure"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

// findSeat prepares for a command on a match that the user has named. If the match is on
// another server, or only another of the user's names sits in it or may see it, the account switches to
// that. Where it cannot, the user gets the command for their shell. The function usable
// picks the seats that the command could use, the best first.
func (t *Tracker) findSeat(ctx context.Context, id string, usable func(*gamesv1.Match) []*gamesv1.Seat) error {
	if strings.EqualFold(id, t.open.id) {
		return nil
	}
	lastName, err := t.findServer(ctx, id)
	if err != nil || !t.account.HasOtherNames() {
		return err
	}
	m, viewer, err := t.account.MatchUnderAnyName(ctx, id)
	if err != nil {
		return err
	}
	switch holders, err := t.account.OtherSeatHolders(ctx, usable(m)); {
	case err != nil:
		return err
	case len(holders) > 0:
		return t.takeName(m, holders, "Your seat in this match is under the name "+holders[0]+". To take it, give your shell:")
	case viewer != "":
		return t.takeName(m, []string{viewer}, "You may see this match under the name "+viewer+". To do so, give your shell:")
	case lastName != "" && !t.account.IsRegistered(ctx):
		return t.takeName(m, []string{lastName}, "You opened this match under the name "+lastName+". To do so again, give your shell:")
	}
	return nil
}

// takeName switches to the first of names, or else gives the advice and the command that does.
// Several people may share a profile, so a match is changed only under a name that is in no doubt.
func (t *Tracker) takeName(m *gamesv1.Match, names []string, advice string) error {
	inDoubt := len(names) > 1 || t.account.NameIsGiven()
	if t.open.id == "" && (!inDoubt || !t.command.changesMatch) {
		if switched, err := t.account.SwitchName(names[0]); switched || err != nil {
			t.out.Notice("You are " + names[0] + " in this match.")
			return err
		}
	}
	t.out.NoticeCommand(t.out.CommandLineScreen(t.account.FlagsAs(names[0])), advice, "resume", m.GetId())
	return nil
}

// FindView is findSeat for a spectator, who needs only the server and a name that may see the match.
func (t *Tracker) FindView(ctx context.Context, id string) error {
	return t.findSeat(ctx, id, func(*gamesv1.Match) []*gamesv1.Seat { return nil })
}

// findServer goes, for this command, to the server on which a match was last opened, if the
// account's own does not have it. If it switches, it returns the name that last opened the match.
func (t *Tracker) findServer(ctx context.Context, id string) (lastName string, err error) {
	location, found := t.account.OtherLocation(id)
	if !found {
		return "", nil
	}
	if _, err := t.account.GetMatch(ctx, &gamesv1.GetMatchRequest{MatchId: id}); failure.Reason(err) != failure.UnknownMatch {
		return "", err
	}
	if t.open.id == "" {
		if switched, err := t.account.SwitchServer(location); switched || err != nil {
			t.out.Tip("This match is on " + location.Server + ".")
			return location.Name, err
		}
	}
	advice := "To open it, give your shell: " + t.out.CommandLineScreen(t.account.FlagsAt(location)).Command("resume", location.MatchID)
	if t.account.TokenIsOverridden() {
		advice = "Unset GAMECLI_TOKEN before you go there, or that server gets your token for this one"
	}
	return "", failure.Errorf(failure.UnknownMatch, "match %s is on %s, not here. %s", location.MatchID, location.Server, advice)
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
