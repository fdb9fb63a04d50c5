package referee

import (
	"context"

	"github.com/gamesd/gamesd/client/internal/judge/sandbox"
	"github.com/gamesd/gamesd/client/internal/protocol"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

// A ServerSeat is a program in one seat of a match that a server referees.
type ServerSeat struct {
	Program  *sandbox.Program
	Protocol protocol.Protocol

	seat seat
}

// Play asks the program for its move in m, which has the legal moves and the time left, and gives
// that to submit. It returns the program's standard error, or else the program's fault.
func (s *ServerSeat) Play(ctx context.Context, m *gamesv1.Match, submit func(move string) (*protocol.Fault, error)) (log string, fault *protocol.Fault, err error) {
	s.seat.Program, s.seat.time = s.Program, m.GetTimeLeft().AsDuration()
	if err := s.seat.start(m, m.GetId(), int(m.GetSeatToMove())); err != nil {
		return "", nil, err
	}
	var input []byte
	if s.Protocol != protocol.JSON {
		input = protocol.AppendLine(nil, m.GetPosition().GetNotation(), m.GetLegalMoves(), (*gamesv1.Move).GetNotation)
	} else if input, err = protocol.AppendJSON(nil, m); err != nil {
		return "", nil, err
	}
	answer, err := s.seat.ask(ctx, input, submit)
	switch {
	case ctx.Err() != nil:
		return "", nil, ctx.Err()
	case answer.fault != nil:
		return "", answer.fault, nil
	}
	return answer.Log, nil, err
}

// Stop ends the program, if it has been started.
func (s *ServerSeat) Stop() { s.seat.stop() }
