package convert

import (
	"time"

	"google.golang.org/protobuf/types/known/durationpb"
	"google.golang.org/protobuf/types/known/timestamppb"

	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
	"github.com/gamesd/gamesd/server/internal/model/match"
	"github.com/gamesd/gamesd/server/internal/model/stored"
)

// A Viewer converts matches as one caller sees them.
type Viewer struct {
	Player     string // "" for a caller without a token
	LegalMoves bool
	Deadline   func(match.Summary) (deadline time.Time, ticking bool)
}

// Summaries converts matches for a list.
func (v Viewer) Summaries(summaries []match.Summary) []*gamesv1.Match {
	return mapSlice(summaries, v.summary)
}

func (v Viewer) summary(h match.Summary) *gamesv1.Match {
	out := &gamesv1.Match{
		Id:         h.ID.String(),
		Game:       h.Setup.GetGame(),
		Seats:      seats(h.Setup.GetSeats()),
		State:      state(h),
		SeatToMove: int32(h.SeatToMove),
		Sequence:   int32(h.Sequence),
		CreateTime: timestamp(h.Setup.GetCreateTime()),
		UpdateTime: timestamp(h.UpdateTime),
		YourTurn:   h.IsTurnOf(v.Player),
		Invited:    h.Waiting() && h.ReservedFor(v.Player) != 0,
		MoveCount:  int32(h.MoveCount),
		TimeLeft:   v.timeLeft(h),
		IsPublic:   h.Setup.GetPublic(),
	}
	for _, seat := range out.GetSeats() {
		if h.Holds(v.Player, int(seat.GetNumber())) {
			out.YourSeats = append(out.YourSeats, seat.GetNumber())
		}
	}
	if h.Over() {
		out.Outcome = outcome(h.Ended.GetReason(), h.Ended.GetResults())
	}
	if h.Clock() > 0 {
		out.Clock = durationpb.New(h.Clock())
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
// says how the match stands.
func (v Viewer) Event(m *match.Match, sequence int) *gamesv1.MatchEvent {
	g, position, e := forMatch(m), m.Line.Position(), m.Events[sequence-1]
	out := &gamesv1.MatchEvent{Sequence: int32(sequence), Time: timestamp(e.Time)}
	switch actor := int32(e.Seat); e.Kind {
	case match.Created:
		out.Kind = &gamesv1.MatchEvent_Created{Created: &gamesv1.Created{Start: g.Position(m.Line.Start()), Seats: seats(m.InitialSeats())}}
	case match.Joined:
		out.Kind = &gamesv1.MatchEvent_Joined{Joined: &gamesv1.Joined{Seat: seats(m.Setup.GetSeats())[actor-1]}}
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

func (v Viewer) timeLeft(h match.Summary) *durationpb.Duration {
	deadline, ticking := v.Deadline(h)
	if !ticking {
		return nil
	}
	return durationpb.New(max(0, time.Until(deadline)).Round(time.Millisecond))
}

func state(h match.Summary) gamesv1.MatchState {
	switch {
	case h.Over():
		return gamesv1.MatchState_MATCH_STATE_OVER
	case h.Waiting():
		return gamesv1.MatchState_MATCH_STATE_WAITING
	}
	return gamesv1.MatchState_MATCH_STATE_PLAYING
}

func seats(stored []*stored.Seat) []*gamesv1.Seat {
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
		out[i] = &gamesv1.Seat{Number: int32(i + 1), Kind: kind, Player: seat.GetPlayer(), Level: seat.GetLevel()}
	}
	return out
}

func timestamp(unixMilli int64) *timestamppb.Timestamp {
	return timestamppb.New(time.UnixMilli(unixMilli))
}
