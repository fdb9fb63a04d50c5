package match

import (
	"slices"
	"time"

	"google.golang.org/protobuf/proto"

	"github.com/gamesd/gamesd/server/internal/model/stored"
)

// A Head is how a match stands, as far as its records say without the game's
// rules. It is enough for listing a match and for knowing whose turn is due.
// The messages that it points to are shared, and never change.
type Head struct {
	ID         ID
	Setup      *stored.Setup
	Sequence   int
	SeatToMove int // 0 unless the match is being played
	MoveCount  int
	UpdateTime int64         // of the newest event, in Unix milliseconds
	TurnTime   int64         // when the seat to move got the turn, likewise
	Ended      *stored.Ended // nil until the match is over
}

// After returns the head once r has happened. The first record and the last
// one of a finished match need no head before them but its ID.
func (h Head) After(r *stored.Match) Head {
	h.Sequence, h.SeatToMove, h.MoveCount = int(r.GetSequence()), int(r.GetSeatToMove()), int(r.GetMoveCount())
	h.UpdateTime = r.GetTime()
	if r.GetDrawOffered() == nil {
		h.TurnTime = r.GetTime()
	}
	switch {
	case r.GetEnded() != nil:
		h.Setup, h.Ended = r.GetEnded().GetSetup(), r.GetEnded()
	case r.GetCreated() != nil:
		h.Setup = r.GetCreated().GetSetup()
	case r.GetJoined() != nil:
		h.Setup = seated(h.Setup, int(r.GetActor()), r.GetJoined().GetPlayer())
	}
	return h
}

func seated(setup *stored.Setup, seat int, player string) *stored.Setup {
	setup = proto.CloneOf(setup)
	setup.Seats[seat-1] = &stored.Seat{Player: player}
	return setup
}

// Over reports whether the match has ended.
func (h Head) Over() bool { return h.Ended != nil }

// Waiting reports whether the match has yet to begin.
func (h Head) Waiting() bool { return !h.Over() && h.SeatToMove == 0 }

// Clock returns the time allowed for each move, or 0 if there is no clock.
func (h Head) Clock() time.Duration { return time.Duration(h.Setup.GetClock()) * time.Millisecond }

// Seat returns the seat with the given number, or nil if there is none.
func (h Head) Seat(number int) *stored.Seat {
	if seats := h.Setup.GetSeats(); number >= 1 && number <= len(seats) {
		return seats[number-1]
	}
	return nil
}

// Holds reports whether the player sits in the given seat.
func (h Head) Holds(player string, seat int) bool { return heldBy(h.Seat(seat), player) }

// IsTurnOf reports whether the player holds the seat to move.
func (h Head) IsTurnOf(player string) bool { return h.Holds(player, h.SeatToMove) }

// SeatOf returns the seat for which the player acts now, or 0 for a watcher.
func (h Head) SeatOf(player string) int {
	if h.IsTurnOf(player) {
		return h.SeatToMove
	}
	return h.findSeat(func(s *stored.Seat) bool { return heldBy(s, player) })
}

// ReservedFor returns the seat to which the player is invited, or 0.
func (h Head) ReservedFor(player string) int {
	return h.findSeat(func(s *stored.Seat) bool { return s.GetReserved() && s.GetPlayer() == player })
}

// Alone reports whether the player is the only one in the match, with machines
// or the player again in any other seat.
func (h Head) Alone(player string) bool {
	return h.findSeat(func(s *stored.Seat) bool { return s.GetLevel() == "" && !heldBy(s, player) }) == 0
}

func (h Head) findSeat(wanted func(*stored.Seat) bool) int {
	return slices.IndexFunc(h.Setup.GetSeats(), wanted) + 1
}

func heldBy(seat *stored.Seat, player string) bool {
	return Holder(seat) == player && player != ""
}

// Holder returns the player who sits in a seat, or "" if nobody does.
func Holder(seat *stored.Seat) string {
	if seat.GetReserved() {
		return ""
	}
	return seat.GetPlayer()
}

// Vacant reports whether a seat has yet to be taken.
func Vacant(seat *stored.Seat) bool { return seat.GetLevel() == "" && Holder(seat) == "" }
