package referee

import (
	"context"
	"errors"
	"slices"
	"syscall"
	"time"

	"github.com/gamesd/gamesd/client/internal/process"
	"github.com/gamesd/gamesd/client/internal/protocol"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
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
		s.stop()
	}
}

func (s *seat) stop() {
	if s.process != nil {
		s.process.Stop()
	}
}

// playProgram makes a program's move, or notes its fault.
func (r *referee) playProgram(ctx context.Context, s *seat) (err error) {
	g := &r.game
	if err := s.start(r.Match, r.id, g.Line.Status().Seat); err != nil {
		return err
	}
	if r.input, err = r.appendInput(r.input[:0]); err != nil {
		return err
	}
	answer, err := s.ask(ctx, r.input, r.playMove)
	g.Turns, g.Fault, g.TimedOut = append(g.Turns, answer.Turn), answer.fault, answer.timedOut
	if bank := r.Match.GetBank(); bank != nil {
		s.time += bank.GetIncrement().AsDuration() - answer.Time
	}
	return err
}

// start starts the seat's program, unless it is running.
func (s *seat) start(m *gamesv1.Match, id string, number int) (err error) {
	if s.process == nil {
		s.process, err = s.Program.Start(protocol.Environment(m, id, number))
	}
	return err
}

// An answer is what came of a program's turn.
type answer struct {
	Turn
	fault    *protocol.Fault
	timedOut bool
}

// ask sends the program its input, and gives its move to play, which may find a fault in it.
func (s *seat) ask(ctx context.Context, input []byte, play func(move string) (*protocol.Fault, error)) (a answer, err error) {
	reply, failure := s.process.Ask(ctx, input, s.time)
	a.Turn = Turn{reply.Time, reply.Log}
	s.stderr.Add([]byte(reply.Log))
	switch {
	case failure != nil:
		a.fault, a.timedOut = noAnswer(reply.Line, failure), errors.Is(failure, process.ErrTimeout)
		if a.fault == nil {
			return a, failure
		}
		awaitShutdown(ctx, failure)
	case reply.Time > s.time:
		a.fault, a.timedOut = protocol.LateAnswer(), true
	default:
		var move string
		if move, a.fault = protocol.ReadMove(reply.Line); a.fault == nil {
			a.fault, err = play(move)
		}
	}
	if a.fault != nil {
		a.fault.AddEvidence(input, reply.Line, &s.stderr)
		if _, exited := errors.AsType[*process.ExitError](failure); exited {
			explainLimits(a.fault, s.Program, reply.Log)
		}
	}
	return a, err
}

func (r *referee) playMove(move string) (*protocol.Fault, error) {
	line, refusal := r.game.Line.PlayText(move, r.chance())
	if refusal != nil {
		return protocol.IllegalMove(refusal.Error()), nil
	}
	r.game.Line = line
	return nil, nil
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
