package runner

import (
	"cmp"
	"context"
	"errors"
	"strings"
	"unicode/utf8"

	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"

	"github.com/gamesd/gamesd/client"
	"github.com/gamesd/gamesd/client/internal/failure"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

// byteOrderMark is what some Windows tools write before any text.
const byteOrderMark = "\uFEFF"

// A Result is how a match ended.
type Result struct {
	Match *gamesv1.Match
	Fault *Fault // nil unless the program lost by one
}

// Play has a program make the moves of c's player in a match, until it is over. It
// waits out any outage of the server. If it fails, or ctx ends, the match goes on.
//
// The program is started on its first turn. So it pays for its start-up from its own
// clock, in either seat.
func (r *Runner) Play(ctx context.Context, c *client.Client, program Program, matchID string) (Result, error) {
	session, err := Persist(ctx, func() (*client.Session, error) {
		return c.Play(ctx, &gamesv1.Attach{MatchId: matchID, IncludeLegalMoves: true})
	})
	if err != nil {
		return Result{}, err
	}
	defer session.Close()

	// The end of the session interrupts a program that is thinking.
	playing, stop := context.WithCancel(ctx)
	go func() {
		defer stop()
		for err := error(nil); err == nil; {
			_, err = session.Next(playing)
		}
	}()
	p := &player{runner: r, program: program, session: session, cpu: r.cpus.acquire(playing, matchID), processes: map[int32]*process{}}
	m, err := p.play(ctx, playing)
	stop()
	return Result{Match: m, Fault: p.finish(m)}, err
}

// A player is a program in one match.
type player struct {
	runner    *Runner
	program   Program
	session   *client.Session
	cpu       int
	processes map[int32]*process // by seat, since the user may hold both

	turn turn // the latest
}

// A turn is one exchange with the program.
type turn struct {
	seat, sequence int32
	sent           []byte
	answer         string
	fault          *Fault
	interrupted    bool // the match ended while the program was thinking
}

// play returns the finished match. The context playing ends with it, or with ctx.
func (p *player) play(ctx, playing context.Context) (*gamesv1.Match, error) {
	for {
		m, err := p.session.WaitTurn(ctx)
		if err != nil || m.GetState() == gamesv1.MatchState_MATCH_STATE_OVER {
			return m, err
		}
		// After an outage the same turn may come again, and the answer stands.
		if m.GetSequence() != p.turn.sequence {
			if err := p.ask(playing, m); err != nil {
				return nil, err
			}
		}
		if ctx.Err() != nil {
			return nil, ctx.Err()
		}
		if p.turn.interrupted {
			continue
		}
		switch _, err := p.session.Act(ctx, p.turn.action()); {
		case err == nil:
		case status.Code(err) == codes.InvalidArgument && p.turn.fault == nil:
			p.turn.fault = illegalAnswerFault(failure.Message(err))
		case isTransient(err) || isOvertaken(err):
			pauseBeforeRetry(playing)
		default:
			return nil, err
		}
	}
}

// isOvertaken tells whether an action was refused because the match had moved on.
func isOvertaken(err error) bool {
	reason := failure.Reason(err)
	return reason == failure.StaleSequence || reason == failure.MatchOver || reason == failure.NotYourTurn
}

// ask makes p.turn the program's turn in m.
func (p *player) ask(ctx context.Context, m *gamesv1.Match) error {
	line, err := p.program.Protocol.encode(m)
	if err != nil {
		return err
	}
	p.turn = turn{seat: m.GetSeatToMove(), sequence: m.GetSequence()}
	t := &p.turn
	running := p.processes[t.seat]
	isFirst := running == nil
	if isFirst {
		if running, err = p.runner.start(p.program.Command, environment(m), p.cpu); err != nil {
			t.fault = p.program.startFault(err)
			return nil
		}
		p.processes[t.seat] = running
	}
	t.sent = line
	t.answer, err = running.ask(ctx, line)
	t.interrupted = ctx.Err() != nil
	switch {
	case isFirst && errors.Is(err, errExited): // perhaps it was env that could not start it
		t.fault = cmp.Or(p.program.Check(), noAnswerFault(running, t.answer, err))
	case err != nil:
		t.fault = noAnswerFault(running, t.answer, err)
	case !utf8.ValidString(t.answer):
		t.fault = illegalAnswerFault("the line is not UTF-8 text")
	case t.move() == "":
		t.fault = illegalAnswerFault("the line is empty")
	}
	return nil
}

func (t turn) move() string { return strings.TrimSpace(strings.TrimPrefix(t.answer, byteOrderMark)) }

// action returns the program's move, or after a fault its resignation.
func (t turn) action() *gamesv1.Action {
	if t.fault != nil {
		return &gamesv1.Action{ExpectedSequence: t.sequence, Kind: &gamesv1.Action_Resign{Resign: &gamesv1.Resign{}}}
	}
	return &gamesv1.Action{ExpectedSequence: t.sequence, Kind: &gamesv1.Action_Move{Move: &gamesv1.Move{Notation: t.move()}}}
}

// finish stops the program, and returns the fault by which it lost m, if it did.
func (p *player) finish(m *gamesv1.Match) *Fault {
	t, stderr := p.turn, map[int32]string{}
	for seat, running := range p.processes {
		stderr[seat] = running.stop()
	}
	results := m.GetOutcome().GetResults()
	if t.seat == 0 || len(results) == 0 || results[t.seat-1] != gamesv1.Result_RESULT_LOSS {
		return nil
	}
	fault := t.fault
	if m.GetOutcome().GetReason() == gamesv1.OutcomeReason_OUTCOME_REASON_TIMED_OUT {
		fault = cmp.Or(fault, lateAnswerFault())
	} else if fault == nil || t.interrupted {
		return nil
	}
	fault.MatchID, fault.Sent, fault.Answer, fault.Stderr = m.GetId(), excerpt(string(t.sent)), excerpt(t.answer), stderr[t.seat]
	return fault
}
