// Package boards gives the engine's positions and moves as the API's messages, for the
// server's replies and for the judge's JSON protocol. A game that has a typed board and
// move has a file for them. Any other travels in its notation alone.
package boards

import (
	"cmp"

	"github.com/gamesd/gamesd/engine"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

// typed converts one game's boards and moves to and from their own messages, which
// the API offers beside the notation.
type typed interface {
	board(p engine.Position, into *gamesv1.Position)
	// previews adds to a converted board what each legal move would do.
	previews(p engine.Position, into *gamesv1.Position)
	move(m engine.Move, into *gamesv1.Move)
	// effect is given any position of the same game, for the board's size.
	effect(p engine.Position, e engine.Effect, into *gamesv1.Moved)
	// notation returns a caller's typed move as text, or why it cannot.
	notation(m *gamesv1.Move) (string, error)
}

// A slider is a typed game whose moves shift pieces in a way that their effect does not tell.
type slider interface {
	slides(before engine.Position, m engine.Move, into *gamesv1.Moved)
}

var typedGames = map[string]typed{
	"2048":        typed2048{},
	"2048-random": typed2048{},
	"diamantes":   typedDiamantes{},
	"alak":        typedAlak{},
}

// A Game converts one game's positions and moves.
type Game struct {
	typed    typed
	previews bool
}

// For returns the conversions of the game with this id.
func For(id string) Game { return Game{typed: cmp.Or[typed](typedGames[id], untyped{})} }

// WithPreviews returns the conversions for a request's include_previews.
func (g Game) WithPreviews(include bool) Game { return Game{g.typed, include} }

// Position converts a position.
func (g Game) Position(p engine.Position) *gamesv1.Position {
	status := p.Status()
	out := &gamesv1.Position{Notation: p.String(), SeatToMove: int32(status.Seat), Points: int32s(status.Points)}
	if status.Over() {
		out.Outcome = outcome(status)
	}
	g.typed.board(p, out)
	if g.previews {
		g.typed.previews(p, out)
	}
	return out
}

// Move converts a move.
func (g Game) Move(m engine.Move) *gamesv1.Move {
	out := &gamesv1.Move{Notation: m.String()}
	g.typed.move(m, out)
	return out
}

// Moves converts a position's legal moves.
func (g Game) Moves(p engine.Position) []*gamesv1.Move { return mapSlice(p.Moves(), g.Move) }

// Moved converts a step, which may be nil, of a game that reached p.
func (g Game) Moved(p engine.Position, step *engine.Step) *gamesv1.Moved {
	if step == nil {
		return nil
	}
	out := &gamesv1.Moved{Seat: int32(step.Seat), Move: g.Move(step.Move)}
	g.typed.effect(p, step.Effect, out)
	return out
}

// MovedFrom is Moved for a step whose position before is known, and so adds its slides.
func (g Game) MovedFrom(before engine.Position, step *engine.Step) *gamesv1.Moved {
	out := g.Moved(before, step)
	if s, ok := g.typed.(slider); ok && g.previews && step != nil {
		s.slides(before, step.Move, out)
	}
	return out
}

// LastMove converts a line's last move, if it has one.
func (g Game) LastMove(line engine.Line) *gamesv1.Moved {
	if g.previews {
		return g.MovedFrom(line.Back(1).Position(), line.Last())
	}
	return g.Moved(line.Position(), line.Last())
}

// Notation returns a typed move as text, or why it cannot.
func (g Game) Notation(m *gamesv1.Move) (string, error) { return g.typed.notation(m) }

func errOtherGame(field string) error {
	return engine.Refuse(engine.ErrIllegalMove, "the typed move is of another game: set the field %s", field)
}

var results = map[engine.Result]gamesv1.Result{
	engine.Win:  gamesv1.Result_RESULT_WIN,
	engine.Loss: gamesv1.Result_RESULT_LOSS,
	engine.Draw: gamesv1.Result_RESULT_DRAW,
}

// outcome converts the status of a finished position, which no rule on history has ended.
func outcome(status engine.Status) *gamesv1.Outcome {
	return &gamesv1.Outcome{
		Reason:  gamesv1.OutcomeReason_OUTCOME_REASON_PLAYED_OUT,
		Results: mapSlice(status.Results, func(r engine.Result) gamesv1.Result { return results[r] }),
	}
}

func mapSlice[From, To any](list []From, convert func(From) To) []To {
	out := make([]To, len(list))
	for i, item := range list {
		out[i] = convert(item)
	}
	return out
}

func int32s(list []int) []int32 { return mapSlice(list, func(n int) int32 { return int32(n) }) }
