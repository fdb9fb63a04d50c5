package convert

import (
	"time"

	"google.golang.org/protobuf/types/known/durationpb"
	"google.golang.org/protobuf/types/known/timestamppb"

	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
	"github.com/gamesd/gamesd/server/internal/model/match"
	"github.com/gamesd/gamesd/server/internal/model/stored"
	"github.com/gamesd/gamesd/server/internal/play/clocks"
	"github.com/gamesd/gamesd/server/internal/state/players"
)

// A Viewer converts matches as one caller sees them.
type Viewer struct {
	Player     string // the ID; "" for a caller without a token
	LegalMoves bool
	Players    *players.Registry // for the names to show
	Clocks     *clocks.Clocks
}

// Summaries converts matches for a list, without their boards.
func (v Viewer) Summaries(summaries []match.Summary) []*gamesv1.Match {
	return mapSlice(summaries, v.summary)
}

func (v Viewer) summary(s match.Summary) *gamesv1.Match {
	out := &gamesv1.Match{
		Id:         s.ID.String(),
		Game:       s.Setup.GetGame(),
		Seats:      v.Seats(s.Setup.GetSeats()),
		State:      state(s),
		SeatToMove: int32(s.SeatToMove),
		Sequence:   int32(s.Sequence),
		CreateTime: timestamp(s.Setup.GetCreateTime()),
		UpdateTime: timestamp(s.UpdateTime),
		YourTurn:   s.IsTurnOf(v.Player),
		Invited:    s.Waiting() && s.ReservedFor(v.Player) != 0,
		MoveCount:  int32(s.MoveCount),
		TimeLeft:   v.timeLeft(s),
		IsPublic:   s.Setup.GetPublic(),

		ChosenPosition: s.Setup.GetChosenPosition(),
		ChosenSeed:     s.Setup.GetChosenSeed(),
	}
	for _, seat := range out.GetSeats() {
		if s.Holds(v.Player, int(seat.GetNumber())) {
			out.YourSeats = append(out.YourSeats, seat.GetNumber())
		}
	}
	if s.Over() {
		out.Outcome = outcome(s.Ended.GetReason(), s.Ended.GetResults())
	}
	if s.Clock() > 0 {
		out.Clock = durationpb.New(s.Clock())
	}
	return out
}

// Match converts a match in full.
func (v Viewer) Match(m *match.Match) *gamesv1.Match {
	g, position := forMatch(m), m.Line.Position()
	out := v.summary(m.Summary)
	out.Position, out.LegalMoves = g.Position(position), v.legalMoves(m)
	out.LastMove, out.DrawOfferSeat, out.Options = g.Moved(position, m.Line.Last()), int32(m.DrawOffer), g.typed.options(position)
	return out
}

// Event converts the event of m with the given sequence. The newest event also
// carries the match's current state.
func (v Viewer) Event(m *match.Match, sequence int) *gamesv1.MatchEvent {
	g, position, e := forMatch(m), m.Line.Position(), m.Events[sequence-1]
	out := &gamesv1.MatchEvent{Sequence: int32(sequence), Time: timestamp(e.Time)}
	switch actor := int32(e.Seat); e.Kind {
	case match.Created:
		out.Kind = &gamesv1.MatchEvent_Created{Created: &gamesv1.Created{Start: g.Position(m.Line.Start()), Seats: v.Seats(m.InitialSeats())}}
	case match.Joined:
		out.Kind = &gamesv1.MatchEvent_Joined{Joined: &gamesv1.Joined{Seat: v.Seats(m.Setup.GetSeats())[actor-1]}}
	case match.Moved:
		out.Kind = &gamesv1.MatchEvent_Moved{Moved: g.Moved(position, e.Step)}
	case match.Undone:
		out.Kind = &gamesv1.MatchEvent_Undone{Undone: &gamesv1.Undone{Seat: actor, Count: e.Count, LastMove: g.Moved(position, e.Step)}}
	case match.DrawOffered:
		out.Kind = &gamesv1.MatchEvent_DrawOffered{DrawOffered: &gamesv1.DrawOffered{Seat: actor}}
	case match.Ended:
		out.Kind = &gamesv1.MatchEvent_Ended{Ended: &gamesv1.Ended{Outcome: outcome(m.Ended.GetReason(), m.Ended.GetResults())}}
	}
	if sequence == m.Sequence {
		out.Position, out.LegalMoves = g.Position(position), v.legalMoves(m)
		out.State, out.SeatToMove, out.YourTurn = state(m.Summary), int32(m.SeatToMove), m.IsTurnOf(v.Player)
		out.MoveCount, out.DrawOfferSeat, out.TimeLeft = int32(m.MoveCount), int32(m.DrawOffer), v.timeLeft(m.Summary)
	}
	return out
}

func (v Viewer) legalMoves(m *match.Match) []*gamesv1.Move {
	if !v.LegalMoves || m.SeatToMove == 0 {
		return nil
	}
	return forMatch(m).Moves(m.Line.Position())
}

func (v Viewer) timeLeft(s match.Summary) *durationpb.Duration {
	left, running := v.Clocks.Left(s)
	if !running {
		return nil
	}
	return durationpb.New(left.Round(time.Millisecond))
}

func state(s match.Summary) gamesv1.MatchState {
	switch {
	case s.Over():
		return gamesv1.MatchState_MATCH_STATE_OVER
	case s.Waiting():
		return gamesv1.MatchState_MATCH_STATE_WAITING
	}
	return gamesv1.MatchState_MATCH_STATE_PLAYING
}

// Seats converts seats, with their players' present names.
func (v Viewer) Seats(stored []*stored.Seat) []*gamesv1.Seat {
	out := make([]*gamesv1.Seat, len(stored))
	for i, seat := range stored {
		kind := gamesv1.SeatKind_SEAT_KIND_PLAYER
		switch {
		case seat.GetLevel() != "":
			kind = gamesv1.SeatKind_SEAT_KIND_MACHINE
		case seat.GetReserved():
			kind = gamesv1.SeatKind_SEAT_KIND_RESERVED
		case seat.GetPlayer() == "":
			kind = gamesv1.SeatKind_SEAT_KIND_OPEN
		}
		out[i] = &gamesv1.Seat{Number: int32(i + 1), Kind: kind, Player: v.Players.Name(seat.GetPlayer()), Level: seat.GetLevel()}
	}
	return out
}

func timestamp(unixMilli int64) *timestamppb.Timestamp {
	return timestamppb.New(time.UnixMilli(unixMilli))
}
