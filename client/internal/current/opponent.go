package current

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"strings"

	"github.com/gamesd/gamesd/client/internal/account/connection"
	"github.com/gamesd/gamesd/client/internal/account/opponents"
	"github.com/gamesd/gamesd/client/internal/failure"
	"github.com/gamesd/gamesd/client/internal/judge"
	"github.com/gamesd/gamesd/client/internal/judge/sandbox"
	"github.com/gamesd/gamesd/client/internal/output"
	"github.com/gamesd/gamesd/client/internal/protocol"
	"github.com/gamesd/gamesd/client/internal/render"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

// An Opponent makes the moves of the user's own programs, in the matches that package opponents
// knows. It keeps one running, and builds a program afresh whenever it needs one that is not. If
// a program fails to move, its match waits, so that the user can mend it and go on.
type Opponent struct {
	server  *connection.Connection
	matches gamesv1.MatchServiceClient
	out     *output.Printer

	running *judge.Opponent // nil if none is
	matchID string          // that it plays, or played last
	log     string          // its standard error for its last move there
	logMove int32           // the number of that move
}

// NewOpponent returns an Opponent with no program running.
func NewOpponent(server *connection.Connection, matches gamesv1.MatchServiceClient, out *output.Printer) *Opponent {
	return &Opponent{server: server, matches: matches, out: out}
}

// Programs returns the record of which program plays in which match.
func (o *Opponent) Programs() opponents.Store { return opponents.In(o.server.DataDir()) }

// logOf returns the program's standard error for the last move of m, if it made that here.
func (o *Opponent) logOf(m *gamesv1.Match) string {
	if m.GetId() == o.matchID && m.GetMoveCount() == o.logMove {
		return o.log
	}
	return ""
}

// Create builds a program and, if that can play, seats it in the match that create makes.
func (o *Opponent) Create(ctx context.Context, p opponents.Program, create func() (id string, err error)) (id string, err error) {
	if err := o.build(ctx, p); err != nil {
		return "", err
	}
	if o.matchID, err = create(); err != nil {
		return "", err
	}
	p.Name = o.running.Player
	return o.matchID, o.Programs().Save(o.matchID, p)
}

// Stop ends any program that is running.
func (o *Opponent) Stop() {
	if o.running != nil {
		o.running.Close()
		o.running = nil
	}
}

func (o *Opponent) build(ctx context.Context, p opponents.Program) error {
	o.Stop()
	o.matchID, o.log = "", ""
	if _, err := os.Stat(p.Path); errors.Is(err, fs.ErrNotExist) {
		return failure.Errorf(failure.InvalidRequest, "there is no program at %s", p.Path)
	}
	o.out.OnSuspend(sandbox.SetSuspended)
	settings := judge.Settings{Protocol: protocol.Protocol(p.Protocol), Limits: sandbox.DefaultLimits, NoSandbox: p.NoSandbox}
	built, notices, err := judge.BuildOpponent(ctx, o.server.DataDir(), settings, p.Path)
	if err != nil {
		return err
	}
	for _, notice := range notices {
		o.out.Notice(notice)
	}
	if !built.CanPlay() {
		built.Close()
		return o.explain(failure.InvalidRequest, built.Player+" cannot play", built.Problem.En)
	}
	o.running = built
	return nil
}

// explain writes a note that is too long for an error's one line. In JSON the error has it too.
func (o *Opponent) explain(reason gamesv1.ErrorReason, summary, note string) error {
	o.out.Notice(note)
	if o.out.JSON() {
		summary += ": " + note
	}
	return failure.Errorf(reason, "%s", summary)
}

// isProgramsTurn tells whether m waits for the user's program.
func isProgramsTurn(m *gamesv1.Match) bool {
	other := render.Opponent(m)
	return render.IsProgram(other) && other.GetNumber() == m.GetSeatToMove()
}

// reply makes the program's move, if f's match waits for one.
func (o *Opponent) reply(ctx context.Context, f *Follower) (err error) {
	if isProgramsTurn(f.Match()) {
		o.out.Print(o.out.Screen().Events(f.Match(), f.TakeEvents())) // it may think for long, or fail
		err = o.move(ctx, f)
	}
	if err != nil || IsOver(f.Match()) && f.Match().GetId() == o.matchID {
		o.Stop()
	}
	if err != nil && ctx.Err() == nil {
		return failure.Suggest(err, "Once that is mended, go on with:", "resume", f.Match().GetId())
	}
	return err
}

func (o *Opponent) move(ctx context.Context, f *Follower) error {
	id := f.Match().GetId()
	if o.running == nil || o.matchID != id {
		p, _ := o.Programs().Find(id) // it gave the match its program
		if err := o.build(ctx, p); err != nil {
			return err
		}
		o.matchID = id
	}
	response, err := o.matches.GetMatch(ctx, &gamesv1.GetMatchRequest{MatchId: id, IncludeLegalMoves: true})
	m := response.GetMatch()
	if err != nil || !isProgramsTurn(m) {
		return err
	}
	log, fault, err := o.running.Move(ctx, m, func(move string) error {
		return f.Act(ctx, &gamesv1.Action{ExpectedSequence: m.GetSequence(), Kind: &gamesv1.Action_Move{Move: &gamesv1.Move{Notation: move}}})
	})
	if fault != nil {
		return o.explain(failure.NotYourTurn, o.running.Player+" has failed to move", fault.Note(o.running.Player).En)
	}
	o.log, o.logMove = log, m.GetMoveCount()+1
	if log != "" && o.out.JSON() {
		o.out.Notice(strings.TrimSuffix(log, "\n"))
	}
	return err
}

// act is [Follower.Act] for the user. The server would take any action for that of the seat to
// move, even if a program has that seat.
func (o *Opponent) act(ctx context.Context, f *Follower, action *gamesv1.Action) error {
	switch m := f.Match(); {
	case !render.IsProgram(render.Opponent(m)) || IsOver(m) || action.GetAbandon() != nil:
	case action.GetUndo() != nil:
		return o.undo(ctx, f, action)
	case isProgramsTurn(m):
		return errProgramsTurn
	}
	return f.Act(ctx, action)
}

var errProgramsTurn = failure.Errorf(failure.NotYourTurn, "it is your program's turn, so you can only undo or abandon")

// undo takes back the user's move and any reply, as one event. The server takes back one at a time.
func (o *Opponent) undo(ctx context.Context, f *Follower, action *gamesv1.Action) error {
	undone := &gamesv1.Undone{Seat: f.Match().GetYourSeats()[0], Count: 1}
	if f.Match().GetYourTurn() {
		undone.Count++
	}
	if f.Match().GetMoveCount() < undone.GetCount() {
		return failure.Errorf(failure.NotAllowed, "there is nothing to undo: you have not moved yet")
	}
	o.Stop() // it may remember the moves
	for range undone.GetCount() {
		if err := f.Act(ctx, action); err != nil {
			return err
		}
	}
	f.events = []*gamesv1.MatchEvent{{Kind: &gamesv1.MatchEvent_Undone{Undone: undone}}}
	return nil
}
