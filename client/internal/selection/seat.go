package selection

import (
	"context"
	"slices"
	"strings"

	"github.com/gamesd/gamesd/client/internal/account/api"
	"github.com/gamesd/gamesd/client/internal/failure"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

// FindSeat prepares for a command on a match that the user has named. If the match is on another
// server, or only another of the user's names sits in it or may see it, the account switches to
// that. Where it cannot, as once a match is open, the user gets the command for their shell.
func (s *Selection) FindSeat(ctx context.Context, target Target, usable Seats) error {
	if strings.EqualFold(target.ID, s.openID) {
		return nil
	}
	maySwitch := s.openID == ""
	lastName, err := s.findServer(ctx, target.ID, maySwitch)
	if err != nil || !s.switcher.HasOtherNames() {
		return err
	}
	var m *gamesv1.Match
	viewer, err := s.switcher.LookUnderAnyName(ctx, func() (err error) {
		m, err = api.Match(ctx, s.matches, target.ID)
		return err
	})
	if err != nil {
		return err
	}
	names, err := s.switcher.OtherSeatHolders(ctx, usable(m))
	var advice string
	switch {
	case err != nil:
		return err
	case len(names) > 0:
		advice = "Your seat in this match is under the name " + names[0] + ". To take it, give your shell:"
	case viewer != "":
		names, advice = []string{viewer}, "You may see this match under the name "+viewer+". To do so, give your shell:"
	case lastName != "" && !s.account.IsRegistered(ctx):
		names, advice = []string{lastName}, "You opened this match under the name "+lastName+". To do so again, give your shell:"
	default:
		return nil
	}
	// Several people may share a profile, so a match is changed only under a name that is in no doubt.
	inDoubt := len(names) > 1 || s.account.Settings().Name != ""
	if maySwitch && (!inDoubt || !target.ToChange) {
		if switched, err := s.switcher.ToName(names[0]); switched || err != nil {
			s.out.Notice("You are " + names[0] + " in this match.")
			return err
		}
	}
	s.out.NoticeCommand(s.out.CommandLineScreen(s.account.FlagsAs(names[0])), advice, "resume", m.GetId())
	return nil
}

// findServer goes, for this command, to the server on which a match was last opened, if the
// account's own does not have it. If it switches, it returns the name that last opened the match.
func (s *Selection) findServer(ctx context.Context, id string, maySwitch bool) (lastName string, err error) {
	location, found := s.switcher.OtherLocation(id)
	if !found {
		return "", nil
	}
	if _, err := api.Match(ctx, s.matches, id); failure.Reason(err) != failure.UnknownMatch {
		return "", err
	}
	if maySwitch {
		if switched, err := s.switcher.ToServer(location); switched || err != nil {
			s.out.Tip("This match is on " + location.Server + ".")
			return location.Name, err
		}
	}
	advice := "To open it, give your shell: " + s.out.CommandLineScreen(s.switcher.FlagsAt(location)).Command("resume", location.MatchID)
	if s.account.TokenIsOverridden() {
		advice = "Unset GAMECLI_TOKEN before you go there, or that server gets your token for this one"
	}
	return "", failure.Errorf(failure.UnknownMatch, "match %s is on %s, not here. %s", location.MatchID, location.Server, advice)
}

// Seats picks the seats of a match that a command could use, the best first.
type Seats func(*gamesv1.Match) []*gamesv1.Seat

// NoSeats is for a spectator, who needs only the server and a name that may see the match.
func NoSeats(*gamesv1.Match) []*gamesv1.Seat { return nil }

// SeatsToPlay returns the seats of m, with the one to move first.
func SeatsToPlay(m *gamesv1.Match) []*gamesv1.Seat {
	seats := slices.Clone(m.GetSeats())
	if i := int(m.GetSeatToMove()) - 1; i > 0 && i < len(seats) && m.GetState() != gamesv1.MatchState_MATCH_STATE_WAITING {
		seats[0], seats[i] = seats[i], seats[0]
	}
	return seats
}

// SeatsToJoin is SeatsToPlay, without the creator's seat while m waits: whoever joins
// then means to take the other.
func SeatsToJoin(m *gamesv1.Match) []*gamesv1.Seat {
	return slices.DeleteFunc(SeatsToPlay(m), func(seat *gamesv1.Seat) bool {
		return m.GetState() == gamesv1.MatchState_MATCH_STATE_WAITING && seat.GetKind() == gamesv1.SeatKind_SEAT_KIND_PLAYER
	})
}
