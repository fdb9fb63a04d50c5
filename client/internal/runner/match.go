package runner

import (
	"cmp"
	"context"
	"errors"
	"strings"
	"time"
	"unicode/utf8"

	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"

	"github.com/gamesd/gamesd/client"
	"github.com/gamesd/gamesd/client/internal/failure"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

// byteOrderMark is what some Windows tools write before any text.
const byteOrderMark = "\uFEFF"

// watchDelay is how long a program thinks before the runner looks out for the match's end.
// Most answer sooner, and so cost no stream.
const watchDelay = 50 * time.Millisecond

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
	held, release := context.WithCancel(ctx)
	p := &player{runner: r, client: c, program: program, matchID: matchID, cpu: r.cpus.acquire(held, matchID), processes: map[int32]*process{}}
	m, err := p.play(ctx)
	release()
	return Result{Match: m, Fault: p.finish(m)}, err
}

// A player is a program in one match. It makes one call for each move, which costs both
// sides less than a session: that would bring the opponent's legal moves too.
type player struct {
	runner    *Runner
	client    *client.Client
	program   Program
	matchID   string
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
	response, err := persist(ctx, func() (*gamesv1.GetMatchResponse, error) {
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
	response, err := persist(ctx, func() (*gamesv1.ActResponse, error) {
		return p.client.Matches.Act(ctx, &gamesv1.ActRequest{MatchId: p.matchID, Action: p.turn.action(), WaitForTurn: true, IncludeLegalMoves: true})
	})
	switch {
	case status.Code(err) == codes.InvalidArgument && p.turn.fault == nil:
		p.turn.fault = illegalAnswerFault(failure.Message(err))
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
		session, err := persist(ctx, func() (*client.Session, error) { return p.client.Watch(ctx, &gamesv1.Attach{MatchId: p.matchID}) })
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
	ctx, cancel := p.untilOver(ctx)
	defer cancel()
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
	fault.MatchID, fault.Sent, fault.Answer, fault.Stderr = m.GetId(), excerpt(string(t.sent), sentRunes), excerpt(t.answer, answerRunes), stderr[t.seat]
	return fault
}
