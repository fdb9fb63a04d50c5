package referee

import (
	"context"
	"errors"

	"github.com/gamesd/gamesd/client/internal/judge/sandbox"
	"github.com/gamesd/gamesd/client/internal/process"
	"github.com/gamesd/gamesd/client/internal/protocol"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

// A ServerSeat is a program in one seat of a match that a server referees.
type ServerSeat struct {
	Program  *sandbox.Program
	Protocol protocol.Protocol

	process process.Process // nil before its first turn
	stderr  process.Log
}

// Play asks the program for its move in m, which has the legal moves and the time left, and gives
// that to submit. It returns the program's standard error, or else the program's fault.
func (s *ServerSeat) Play(ctx context.Context, m *gamesv1.Match, submit func(move string) (*protocol.Fault, error)) (log string, fault *protocol.Fault, err error) {
	if s.process == nil {
		if s.process, err = s.Program.Start(protocol.Environment(m, m.GetId(), int(m.GetSeatToMove()))); err != nil {
			return "", nil, err
		}
	}
	var input []byte
	if s.Protocol != protocol.JSON {
		input = protocol.AppendLine(nil, m.GetPosition().GetNotation(), m.GetLegalMoves(), (*gamesv1.Move).GetNotation)
	} else if input, err = protocol.AppendJSON(nil, m); err != nil {
		return "", nil, err
	}
	reply, err := s.process.Ask(ctx, input, m.GetTimeLeft().AsDuration())
	s.stderr.Add([]byte(reply.Log))
	var move string
	switch {
	case ctx.Err() != nil:
		return "", nil, ctx.Err()
	case err != nil:
		fault = noAnswer(reply.Line, err)
	default:
		if move, fault = protocol.ReadMove(reply.Line); fault == nil {
			fault, err = submit(move)
		}
	}
	if fault == nil {
		return reply.Log, nil, err
	}
	fault.AddEvidence(input, reply.Line, &s.stderr)
	if _, exited := errors.AsType[*process.ExitError](err); exited {
		explainLimits(fault, s.Program, reply.Log)
	}
	return "", fault, nil
}

// Stop ends the program, if it has been started.
func (s *ServerSeat) Stop() {
	if s.process != nil {
		s.process.Stop()
	}
}
