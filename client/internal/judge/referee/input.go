package referee

import (
	"time"

	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/types/known/durationpb"
	"google.golang.org/protobuf/types/known/timestamppb"

	"github.com/gamesd/gamesd/client/internal/protocol"
	"github.com/gamesd/gamesd/engine"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
	"github.com/gamesd/gamesd/server/boards"
)

// appendInput appends the line for the program to move.
func (r *referee) appendInput(input []byte) ([]byte, error) {
	if r.Protocol == protocol.JSON {
		return protocol.AppendJSON(input, r.match())
	}
	position := r.game.Line.Position()
	return protocol.AppendLine(input, position.String(), position.Moves(), engine.Move.String), nil
}

// match returns the game as a server would show it to the seat to move.
func (r *referee) match() *gamesv1.Match {
	m, line, convert := proto.CloneOf(r.Match), r.game.Line, boards.For(r.Match.GetGame())
	position, toMove := line.Position(), line.Status().Seat
	m.Id, m.State, m.CreateTime, m.UpdateTime = r.id, gamesv1.MatchState_MATCH_STATE_PLAYING, timestamppb.New(r.began), timestamppb.New(time.Now())
	m.SeatToMove, m.YourSeats, m.YourTurn = int32(toMove), []int32{int32(toMove)}, true
	m.MoveCount, m.Sequence, m.Komi = int32(line.Len()), int32(line.Len()+1), int32(line.Status().Komi)
	m.Position, m.LegalMoves, m.LastMove, m.Options = convert.Position(position), convert.Moves(position), convert.LastMove(line), boards.Options(position.Options())
	m.TimeLeft = durationpb.New(r.seats[toMove-1].time)
	for i, s := range r.seats {
		seat := &gamesv1.Seat{Number: int32(i + 1), Kind: gamesv1.SeatKind_SEAT_KIND_PROGRAM, Player: s.Name}
		if s.Program == nil {
			seat.Kind, seat.Player, seat.Level = gamesv1.SeatKind_SEAT_KIND_MACHINE, "", string(s.Level)
		}
		m.Seats = append(m.Seats, seat)
		if m.GetBank() != nil {
			m.BankLeft = append(m.BankLeft, durationpb.New(s.time))
		}
	}
	return m
}
