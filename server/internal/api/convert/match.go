package convert

import (
	"time"

	"google.golang.org/protobuf/types/known/timestamppb"

	"github.com/gamesd/gamesd/engine"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
	"github.com/gamesd/gamesd/server/boards"
	"github.com/gamesd/gamesd/server/internal/model/contest"
	"github.com/gamesd/gamesd/server/internal/model/match"
	"github.com/gamesd/gamesd/server/internal/model/stored"
	"github.com/gamesd/gamesd/server/internal/play/clocks"
	"github.com/gamesd/gamesd/server/internal/state/contests"
	"github.com/gamesd/gamesd/server/internal/state/players"
	"github.com/gamesd/gamesd/server/internal/state/ratings"
	"github.com/gamesd/gamesd/server/internal/store"
)

// A Viewer converts matches as one caller sees them.
type Viewer struct {
	Player       string // the ID; "" for a caller without a token
	LegalMoves   bool
	Previews     bool
	EventMatch   bool              // whether the newest event carries the match
	Analysis     bool              // whether the server analyzes for this caller
	Players      *players.Registry // for the names to show
	Clocks       clocks.Clocks
	Log          store.Log // for its time
	Ratings      *ratings.Table
	ContestTable *contests.Table
}

// Summaries converts matches for a list, without their boards.
func (v Viewer) Summaries(summaries []match.Summary) []*gamesv1.Match {
	return mapSlice(summaries, v.Summary)
}

// Summary converts a match without its board.
func (v Viewer) Summary(s match.Summary) *gamesv1.Match {
	out := &gamesv1.Match{
		Id:         s.ID.String(),
		Game:       s.Setup.GetGame(),
		Seats:      v.seats(s, s.Setup.GetSeats()),
		Sequence:   int32(s.Sequence),
		CreateTime: timestamp(s.Setup.GetCreateTime()),
		UpdateTime: timestamp(s.UpdateTime),
		YourSeats:  v.YourSeats(s),
		Invited:    s.Waiting() && s.ReservedFor(v.Player) != 0,
		IsPublic:   s.Setup.GetPublic(),
		Rated:      s.Setup.GetRated(),
		Komi:       s.Setup.GetKomi(),

		ChosenPosition: s.Setup.GetChosenPosition(),
		ChosenSeed:     s.Setup.GetChosenSeed(),

		DeclinedDrawSeat: int32(s.DeclinedDraw),
	}
	v.setTurn(out, s)
	out.Clock, out.Bank = clock(s.Setup)
	if s.Over() {
		out.Outcome = outcome(s.Ended.GetReason(), s.Ended.GetResults())
		out.EndedBy, out.Points = int32(s.EndedBy), s.Ended.GetPoints()
	}
	if id, ok := contest.Of(s); ok {
		out.ContestId = id.String()
	}
	if s.Setup != nil && s.Setup.RematchOf != nil {
		out.RematchOf = match.ID(s.Setup.GetRematchOf()).String()
	}
	if id := s.RetryOf(); id != nil {
		out.RetryOf = id.String()
	}
	if puzzle := s.Setup.GetPuzzle(); puzzle != nil {
		out.Puzzle = &gamesv1.PuzzleId{Level: puzzle.GetLevel(), Seed: puzzle.GetSeed()}
	}
	return out
}

// setTurn sets the fields of a summary that a move can change, and that an event repeats.
func (v Viewer) setTurn(out *gamesv1.Match, s match.Summary) {
	out.State, out.SeatToMove, out.YourTurn = state(s), int32(s.SeatToMove), s.IsTurnOf(v.Player)
	out.MoveCount, out.TimeLeft, out.BankLeft, out.Ratings = int32(s.MoveCount), v.timeLeft(s), bankLeft(s), v.seatRatings(s)
	out.DrawOfferSeat = int32(s.DrawOffer)
}

// setBoard is setTurn for the fields that a summary lacks.
func (v Viewer) setBoard(out *gamesv1.Match, g Game, m *match.Match) {
	position := m.Line.Position()
	out.Position = g.visible(m, position)
	if v.LegalMoves && m.SeatToMove != 0 {
		out.LegalMoves = forMatch(m).Moves(position)
	}
}

// YourSeats returns the numbers of the viewer's seats.
func (v Viewer) YourSeats(s match.Summary) (numbers []int32) {
	for i := range s.Setup.GetSeats() {
		if s.Holds(v.Player, i+1) {
			numbers = append(numbers, int32(i+1))
		}
	}
	return numbers
}

// Match converts a match in full.
func (v Viewer) Match(m *match.Match) *gamesv1.Match {
	g, out := forMatch(m).WithPreviews(v.Previews), v.Summary(m.Summary)
	v.setBoard(out, g, m)
	out.LastMove, out.Options, out.Allowed = g.LastMove(m.Line), boards.Options(m.Line.Position().Options()), v.allowed(m)
	return out
}

// allowed lists the viewer's permissions. The API numbers them from 1, which a test checks.
func (v Viewer) allowed(m *match.Match) []gamesv1.Permission {
	out := make([]gamesv1.Permission, 0, match.PermissionCount)
	for p := range match.PermissionCount {
		if m.Allows(v.Player, p) && v.serverAllows(m, p) {
			out = append(out, gamesv1.Permission(p+1))
		}
	}
	return out
}

// serverAllows makes the checks that need more than the match.
func (v Viewer) serverAllows(m *match.Match, p match.Permission) bool {
	switch p {
	case match.MayHint, match.MayReview:
		return v.Analysis && v.ContestTable.RequireAnalysable(m.Summary) == nil
	case match.MayRematch:
		return !v.Players.IsDeleted(m.Opponent(v.Player))
	case match.MayRetry:
		return v.ContestTable.RequireAnalysable(m.Summary) == nil
	}
	return true
}

// Event converts the event of m with the given sequence. The newest event also
// carries the match's current state.
func (v Viewer) Event(m *match.Match, sequence int) *gamesv1.MatchEvent {
	g, position, e := forMatch(m).WithPreviews(v.Previews), m.Line.Position(), m.Events[sequence-1]
	out := &gamesv1.MatchEvent{Sequence: int32(sequence), Time: timestamp(e.Time)}
	switch actor := int32(e.Seat); e.Kind {
	case match.Created:
		out.Kind = &gamesv1.MatchEvent_Created{Created: &gamesv1.Created{Start: g.visible(m, m.Line.Start()), Seats: v.seats(m.Summary, m.InitialSeats())}}
	case match.Joined:
		out.Kind = &gamesv1.MatchEvent_Joined{Joined: &gamesv1.Joined{Seat: v.Seats(m.Setup.GetSeats())[actor-1]}}
	case match.Moved:
		if line, ok := v.recentLine(m, sequence); ok {
			out.Kind, out.Position = &gamesv1.MatchEvent_Moved{Moved: g.LastMove(line)}, g.Position(line.Position())
		} else {
			out.Kind = &gamesv1.MatchEvent_Moved{Moved: g.Moved(position, e.Step)}
		}
	case match.Undone:
		out.Kind = &gamesv1.MatchEvent_Undone{Undone: &gamesv1.Undone{Seat: actor, Count: e.Count, LastMove: g.Moved(position, e.Step)}}
	case match.DrawOffered:
		out.Kind = &gamesv1.MatchEvent_DrawOffered{DrawOffered: &gamesv1.DrawOffered{Seat: actor}}
	case match.DrawDeclined:
		out.Kind = &gamesv1.MatchEvent_DrawDeclined{DrawDeclined: &gamesv1.DrawDeclined{Seat: actor}}
	case match.Ended:
		out.Kind = &gamesv1.MatchEvent_Ended{Ended: &gamesv1.Ended{Outcome: outcome(m.Ended.GetReason(), m.Ended.GetResults())}}
	}
	if sequence == m.Sequence {
		v.addMatch(out, g, m)
	}
	return out
}

// addMatch says in the newest event how the match stands.
func (v Viewer) addMatch(e *gamesv1.MatchEvent, g Game, m *match.Match) {
	now := &gamesv1.Match{}
	if v.EventMatch {
		e.Match = v.Match(m)
		now = e.Match
	} else {
		v.setTurn(now, m.Summary)
		v.setBoard(now, g, m)
	}
	e.Position, e.LegalMoves, e.State, e.SeatToMove, e.YourTurn = now.Position, now.LegalMoves, now.State, now.SeatToMove, now.YourTurn
	e.MoveCount, e.DrawOfferSeat, e.TimeLeft, e.BankLeft, e.Ratings = now.MoveCount, now.DrawOfferSeat, now.TimeLeft, now.BankLeft, now.Ratings
}

// recentMoves is how many of a match's last moves have their position in a stream with previews.
const recentMoves = 4

// recentLine returns the line that ends in the move of an event, if the viewer is to get
// its position: it is one of the last moves, and no undo has followed it.
func (v Viewer) recentLine(m *match.Match, sequence int) (line engine.Line, ok bool) {
	if !v.Previews {
		return line, false
	}
	later := 0
	for _, e := range m.Events[sequence:m.Sequence] {
		if e.Kind == match.Moved {
			later++
		}
		if e.Kind == match.Undone || later == recentMoves {
			return line, false
		}
	}
	return m.Line.Back(later), true
}

// visible converts one of m's positions, or returns nil while its deal is hidden.
func (g Game) visible(m *match.Match, p engine.Position) *gamesv1.Position {
	if m.DealHidden() {
		return nil
	}
	return g.Position(p)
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
func (v Viewer) Seats(stored []*stored.Seat) []*gamesv1.Seat { return v.seats(match.Summary{}, stored) }

// seats is Seats for a match that may only show a game record.
func (v Viewer) seats(s match.Summary, stored []*stored.Seat) []*gamesv1.Seat {
	out := make([]*gamesv1.Seat, len(stored))
	for i, seat := range stored {
		kind := gamesv1.SeatKind_SEAT_KIND_PLAYER
		switch {
		case seat.GetLevel() != "":
			kind = gamesv1.SeatKind_SEAT_KIND_MACHINE
		case seat.GetProgram() != "":
			kind = gamesv1.SeatKind_SEAT_KIND_PROGRAM
		case seat.GetReserved():
			kind = gamesv1.SeatKind_SEAT_KIND_RESERVED
		case seat.GetPlayer() == "":
			kind = gamesv1.SeatKind_SEAT_KIND_OPEN
		}
		out[i] = &gamesv1.Seat{Number: int32(i + 1), Kind: kind, Player: s.NameIn(seat, v.Players.Name), Level: seat.GetLevel()}
	}
	return out
}

func timestamp(unixMilli int64) *timestamppb.Timestamp {
	return timestamppb.New(time.UnixMilli(unixMilli))
}
