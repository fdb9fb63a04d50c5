package runner

import (
	"cmp"
	"context"
	"errors"
	"math"
	"time"

	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"

	"github.com/gamesd/gamesd/client"
	"github.com/gamesd/gamesd/client/internal/failure"
	"github.com/gamesd/gamesd/client/internal/process"
	"github.com/gamesd/gamesd/client/internal/protocol"
	"github.com/gamesd/gamesd/client/internal/retry"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

// watchDelay is how long a program thinks before the runner looks out for the match's end.
// Most answer sooner, and so cost no stream.
const watchDelay = 50 * time.Millisecond

// A Result is how a match ended.
type Result struct {
	Match *gamesv1.Match
	Fault *protocol.Fault // nil unless the program lost by one
}

// Play has a program make the moves of c's player in a match, until it is over. It
// waits out any outage of the server. If it fails, or ctx ends, the match goes on.
//
// The program is started on its first turn. So it pays for its start-up from its own
// clock, in either seat.
func (r *Runner) Play(ctx context.Context, c *client.Client, program Program, matchID string) (Result, error) {
	p := &player{runner: r, client: c, program: program, matchID: matchID, seats: map[int32]*seat{}}
	m, err := p.play(ctx)
	return Result{Match: m, Fault: p.finish(m)}, err
}

// A player is a program in one match. It makes one call for each move, which costs both
// sides less than a session: that would bring the opponent's legal moves too.
type player struct {
	runner  *Runner
	client  *client.Client
	program Program
	matchID string
	seats   map[int32]*seat // by number, since the user may hold both

	turn turn // the latest
}

// A seat is the program's process for one seat.
type seat struct {
	process.Process
	stderr process.Log
}

// A turn is one exchange with the program.
type turn struct {
	seat, sequence int32
	sent           []byte
	answer, move   string
	fault          *protocol.Fault
	interrupted    bool // the match ended while the program was thinking
}

// play returns the finished match.
func (p *player) play(ctx context.Context) (*gamesv1.Match, error) {
	m, err := p.waitForTurn(ctx)
	for err == nil && isPlaying(m) {
		if err = p.ask(ctx, m); err == nil {
			m, err = p.act(ctx)
		}
	}
	return m, err
}

func (p *player) waitForTurn(ctx context.Context) (*gamesv1.Match, error) {
	response, err := retry.Forever(ctx, func() (*gamesv1.GetMatchResponse, error) {
		return p.client.Matches.GetMatch(ctx, &gamesv1.GetMatchRequest{MatchId: p.matchID, WaitForTurn: true, IncludeLegalMoves: true})
	})
	return response.GetMatch(), err
}

// act sends the outcome of the latest turn, and returns the match at the next turn or at its
// end. The action has its sequence, so it is applied once however often it is sent.
func (p *player) act(ctx context.Context) (*gamesv1.Match, error) {
	if p.turn.interrupted {
		return p.waitForTurn(ctx)
	}
	response, err := retry.Forever(ctx, func() (*gamesv1.ActResponse, error) {
		return p.client.Matches.Act(ctx, &gamesv1.ActRequest{MatchId: p.matchID, Action: p.turn.action(), WaitForTurn: true, IncludeLegalMoves: true})
	})
	switch {
	case status.Code(err) == codes.InvalidArgument && p.turn.fault == nil:
		p.turn.fault = protocol.IllegalMove(failure.Message(err))
		return p.act(ctx)
	case isOvertaken(err):
		return p.waitForTurn(ctx)
	}
	return response.GetMatch(), err
}

// untilOver returns a context that also ends when the match does.
func (p *player) untilOver(ctx context.Context) (context.Context, context.CancelFunc) {
	ctx, cancel := context.WithCancel(ctx)
	watching := time.AfterFunc(watchDelay, func() {
		defer cancel()
		session, err := retry.Forever(ctx, func() (*client.Session, error) { return p.client.Watch(ctx, &gamesv1.Attach{MatchId: p.matchID}) })
		if err != nil {
			return // the next call meets the same error
		}
		defer session.Close()
		for err == nil {
			_, err = session.Next(ctx)
		}
	})
	return ctx, func() {
		watching.Stop()
		cancel()
	}
}

// isOvertaken tells whether an action was refused because the match had moved on.
func isOvertaken(err error) bool {
	reason := failure.Reason(err)
	return reason == failure.StaleSequence || reason == failure.MatchOver || reason == failure.NotYourTurn
}

// ask makes p.turn the program's turn in m.
func (p *player) ask(ctx context.Context, m *gamesv1.Match) (err error) {
	p.turn = turn{seat: m.GetSeatToMove(), sequence: m.GetSequence()}
	t := &p.turn
	s, isFirst := p.seats[t.seat], p.seats[t.seat] == nil
	if isFirst {
		s = &seat{}
		p.seats[t.seat] = s
		if s.Process, err = p.runner.supervisor.Start(p.program.Command, "", protocol.Environment(m, m.GetId(), int(t.seat))); err != nil {
			t.fault = p.program.startFault(err)
			return nil
		}
	}
	if p.program.Protocol != protocol.JSON {
		t.sent = protocol.AppendLine(nil, m.GetPosition().GetNotation(), m.GetLegalMoves(), (*gamesv1.Move).GetNotation)
	} else if t.sent, err = protocol.AppendJSON(nil, m); err != nil {
		return err
	}
	ctx, cancel := p.untilOver(ctx)
	defer cancel()
	reply, err := s.Ask(ctx, t.sent, math.MaxInt64) // the server keeps the clock
	s.stderr.Add([]byte(reply.Log))
	t.answer, t.interrupted = reply.Line, ctx.Err() != nil
	switch _, exited := errors.AsType[*process.ExitError](err); {
	case isFirst && exited: // perhaps it was env that could not start it
		t.fault = cmp.Or(p.program.Check(), protocol.NoAnswer(t.answer, err))
	case err != nil:
		t.fault = protocol.NoAnswer(t.answer, err)
	default:
		t.move, t.fault = protocol.ReadMove(t.answer)
	}
	return nil
}

// action returns the program's move, or after a fault its resignation.
func (t turn) action() *gamesv1.Action {
	if t.fault != nil {
		return &gamesv1.Action{ExpectedSequence: t.sequence, Kind: &gamesv1.Action_Resign{Resign: &gamesv1.Resign{}}}
	}
	return &gamesv1.Action{ExpectedSequence: t.sequence, Kind: &gamesv1.Action_Move{Move: &gamesv1.Move{Notation: t.move}}}
}

// finish stops the program, and returns the fault by which it lost m, if it did.
func (p *player) finish(m *gamesv1.Match) *protocol.Fault {
	for _, s := range p.seats {
		if s.Process != nil {
			s.Stop()
		}
	}
	t := p.turn
	results := m.GetOutcome().GetResults()
	if t.seat == 0 || len(results) == 0 || results[t.seat-1] != gamesv1.Result_RESULT_LOSS {
		return nil
	}
	fault := t.fault
	if m.GetOutcome().GetReason() == gamesv1.OutcomeReason_OUTCOME_REASON_TIMED_OUT {
		fault = cmp.Or(fault, protocol.LateAnswer())
	} else if fault == nil || t.interrupted {
		return nil
	}
	fault.AddEvidence(t.sent, t.answer, &p.seats[t.seat].stderr)
	return fault
}
