package match

import (
	"slices"

	"google.golang.org/protobuf/proto"

	"github.com/gamesd/gamesd/server/internal/model/stored"
)

// A Summary is the state of a match without its board, which needs none of the game's
// rules. It is enough for listing a match and for knowing whose turn is due.
// The messages that it points to are shared, and never change.
type Summary struct {
	ID         ID
	Setup      *stored.Setup
	Sequence   int
	SeatToMove int // 0 unless the match is being played
	MoveCount  int
	UpdateTime int64         // of the newest event, in Unix milliseconds
	BankLeft   []int64       // by seat, in milliseconds, when this turn began; nil without a bank
	Ended      *stored.Ended // nil until the match is over

	// Each of these is a seat, or 0.
	DrawOffer    int8 // whose offer is open
	DeclinedDraw int8 // that turned an offer down, until the other seat moves
	EndedBy      int8 // whose action ended the match
}

// After returns the summary after r. The first record and the last one of a
// finished match need nothing of the summary before them but its ID.
func (s Summary) After(r *stored.Match) Summary {
	s.Sequence, s.SeatToMove, s.MoveCount = int(r.GetSequence()), int(r.GetSeatToMove()), int(r.GetMoveCount())
	s.UpdateTime, s.BankLeft = r.GetTime(), r.GetBankLeft()
	switch actor := int8(r.GetActor()); {
	case r.GetEnded() != nil:
		s.Setup, s.Ended, s.EndedBy = r.GetEnded().GetSetup(), r.GetEnded(), actor
		s.DrawOffer, s.DeclinedDraw = 0, 0
	case r.GetCreated() != nil:
		s.Setup = r.GetCreated().GetSetup()
	case r.GetJoined() != nil:
		s.Setup = seated(s.Setup, int(r.GetActor()), r.GetJoined())
	case r.GetUndone() != nil:
		s.DrawOffer, s.DeclinedDraw = 0, 0
	case r.GetDrawOffered() != nil:
		s.DrawOffer, s.DeclinedDraw = actor, 0
	case s.DrawOffer != 0 && s.DrawOffer != actor: // a move declines too
		s.DrawOffer, s.DeclinedDraw = 0, actor
	case s.DeclinedDraw != actor:
		s.DeclinedDraw = 0
	}
	return s
}

func seated(setup *stored.Setup, seat int, joined *stored.Joined) *stored.Setup {
	setup = proto.CloneOf(setup)
	if joined.GetSwapped() {
		slices.Reverse(setup.Seats)
	}
	setup.Seats[seat-1] = &stored.Seat{Player: joined.GetPlayer()}
	return setup
}

// Over reports whether the match has ended.
func (s Summary) Over() bool { return s.Ended != nil }

// Waiting reports whether the match has yet to begin.
func (s Summary) Waiting() bool { return !s.Over() && s.SeatToMove == 0 }

// Seat returns the seat with the given number, or nil if there is none.
func (s Summary) Seat(number int) *stored.Seat {
	if seats := s.Setup.GetSeats(); number >= 1 && number <= len(seats) {
		return seats[number-1]
	}
	return nil
}

// FirstPlayer returns the player in the first seat that has one, or "" if only machines and programs play.
func (s Summary) FirstPlayer() string {
	return Holder(s.Seat(s.findSeat(func(seat *stored.Seat) bool { return Holder(seat) != "" })))
}

// Holds reports whether the player sits in the given seat.
func (s Summary) Holds(player string, seat int) bool { return heldBy(s.Seat(seat), player) }

// IsTurnOf reports whether the player holds the seat to move.
func (s Summary) IsTurnOf(player string) bool { return s.Holds(player, s.SeatToMove) }

// SeatOf returns the seat for which the player acts now, or 0 for a watcher.
func (s Summary) SeatOf(player string) int {
	if s.IsTurnOf(player) {
		return s.SeatToMove
	}
	return s.findSeat(func(s *stored.Seat) bool { return heldBy(s, player) })
}

// ReservedFor returns the seat to which the player is invited, or 0.
func (s Summary) ReservedFor(player string) int {
	return s.findSeat(func(s *stored.Seat) bool { return s.GetReserved() && s.GetPlayer() == player })
}

// Alone reports whether the player is the only one in the match, with machines
// or the player again in any other seat.
func (s Summary) Alone(player string) bool {
	return s.findSeat(func(s *stored.Seat) bool { return s.GetLevel() == "" && !heldBy(s, player) }) == 0
}

// HasMachine reports whether the server plays a seat.
func (s Summary) HasMachine() bool {
	return s.findSeat(func(s *stored.Seat) bool { return s.GetLevel() != "" }) != 0
}

func (s Summary) findSeat(wanted func(*stored.Seat) bool) int {
	return slices.IndexFunc(s.Setup.GetSeats(), wanted) + 1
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
func Vacant(seat *stored.Seat) bool {
	return seat.GetLevel() == "" && seat.GetProgram() == "" && Holder(seat) == ""
}

// DeletedName is shown in place of a deleted player's name. Nobody can register it.
const DeletedName = "(deleted)"

// NameIn returns the name to show in one of the match's seats, given the one for each player's ID. The
// programs of a game record that a deleted player viewed show none, since it may be their own.
func (s Summary) NameIn(seat *stored.Seat, name func(id string) string) string {
	switch {
	case seat.GetProgram() == "":
		return name(seat.GetPlayer())
	case name(s.Ended.GetImporter()) == DeletedName:
		return DeletedName
	}
	return seat.GetProgram()
}
