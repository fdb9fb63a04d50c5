package referee

import (
	"context"
	"errors"
	"slices"
	"syscall"
	"time"

	"github.com/gamesd/gamesd/client/internal/process"
	"github.com/gamesd/gamesd/client/internal/protocol"
)

// shutdownGrace is how far apart a shutdown's signals to a program and to this process may be.
const shutdownGrace = 250 * time.Millisecond

// A seat is a player in one game.
type seat struct {
	Player
	time    time.Duration   // for its next move
	process process.Process // nil before a program's first turn
	stderr  process.Log
}

func (r *referee) stopPrograms() {
	for _, s := range r.seats {
		if s.process != nil {
			s.process.Stop()
		}
	}
}

// playProgram makes a program's move, or notes its fault.
func (r *referee) playProgram(ctx context.Context, s *seat) (err error) {
	g := &r.game
	if s.process == nil {
		if s.process, err = s.Program.Start(protocol.Environment(r.Match, r.id, g.Line.Status().Seat)); err != nil {
			return err
		}
	}
	if r.input, err = r.appendInput(r.input[:0]); err != nil {
		return err
	}
	reply, err := s.process.Ask(ctx, r.input, s.time)
	g.Turns = append(g.Turns, Turn{reply.Time, reply.Log})
	s.stderr.Add([]byte(reply.Log))
	switch {
	case err != nil:
		g.Fault, g.TimedOut = noAnswer(reply.Line, err), errors.Is(err, process.ErrTimeout)
		if g.Fault == nil {
			return err
		}
		awaitShutdown(ctx, err)
	case reply.Time > s.time:
		g.Fault, g.TimedOut = protocol.LateAnswer(), true
	default:
		g.Fault = r.playAnswer(reply.Line)
	}
	if g.Fault != nil {
		g.Fault.AddEvidence(r.input, reply.Line, &s.stderr)
		if _, exited := errors.AsType[*process.ExitError](err); exited {
			explainLimits(g.Fault, s.Program, reply.Log)
		}
	} else if bank := r.Match.GetBank(); bank != nil {
		s.time += bank.GetIncrement().AsDuration() - reply.Time
	}
	return nil
}

func (r *referee) playAnswer(answer string) *protocol.Fault {
	move, fault := protocol.ReadMove(answer)
	if fault != nil {
		return fault
	}
	line, err := r.game.Line.PlayText(move, r.chance())
	if err != nil {
		return protocol.IllegalMove(err.Error())
	}
	r.game.Line = line
	return nil
}

// awaitShutdown gives ctx a moment to end if a program was ended by a signal that may have been for
// every process, and so no fault of its own.
func awaitShutdown(ctx context.Context, err error) {
	exit, ok := errors.AsType[*process.ExitError](err)
	// Java, like a shell, ends with 128 more than the signal.
	if ok && (slices.Contains([]syscall.Signal{syscall.SIGTERM, syscall.SIGKILL, syscall.SIGHUP}, exit.Status.Signal()) || exit.Status.ExitStatus() > 128) {
		select {
		case <-ctx.Done():
		case <-time.After(shutdownGrace):
		}
	}
}
