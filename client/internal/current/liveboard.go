package current

import (
	"cmp"
	"context"
	"slices"

	"github.com/gamesd/gamesd/client/internal/failure"
	"github.com/gamesd/gamesd/client/internal/render"
	"github.com/gamesd/gamesd/client/internal/terminal/console"
	"github.com/gamesd/gamesd/client/internal/terminal/input"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

// directions holds the cursor's step for each arrow key.
var directions = map[string]render.Cursor{console.Up: {Row: -1}, console.Down: {Row: 1}, console.Left: {Column: -1}, console.Right: {Column: 1}}

// A LiveBoard is a match at the end of the screen, which is redrawn in place and played by the
// arrows and Enter. The prompt has one, and so has the command "keys".
type LiveBoard struct {
	view    *View
	aliases map[string]string // further keys that stand for arrows

	// active is the match in which an arrow has been pressed since the last command, or nil. Only
	// there does the cursor show, so that an idle Enter plays nothing.
	active  *Follower
	cursor  render.Cursor
	matchID string // that the cursor is in
	message string // in answer to the last key
}

// NewLiveBoard returns the board of a view's open match.
func NewLiveBoard(v *View) *LiveBoard { return &LiveBoard{view: v} }

// Prompt adds the open match to a prompt, and the keys that play it.
func (b *LiveBoard) Prompt(p console.Prompt) console.Prompt {
	f, m := b.view.follower, b.view.Match()
	if !b.view.isLive(m) {
		return p
	}
	legend := ""
	switch {
	case b.active == f || !m.GetYourTurn():
	case render.ArrowsAreMoves(m.GetGame()):
		legend = "Push with the arrow keys, or type a command, such as hint or help."
	default:
		legend = "The arrow keys pick a move, and Enter plays it."
	}
	p.Above = b.frame(f, b.note(legend))
	if len(m.GetYourSeats()) > 0 {
		p.Keys = b.keys(f)
	}
	return p
}

// keys returns those that Press takes.
func (b *LiveBoard) keys(f *Follower) []string {
	keys := []string{console.Up, console.Down, console.Left, console.Right}
	if b.active == f && !render.ArrowsAreMoves(f.match.GetGame()) {
		keys = append(keys, console.Enter)
	}
	return keys
}

// isKey returns a test for the board's keys and their aliases.
func (b *LiveBoard) isKey(f *Follower) func(string) bool {
	return func(key string) bool { return slices.Contains(b.keys(f), cmp.Or(b.aliases[key], key)) }
}

// activate shows the cursor, where it last was in f's match.
func (b *LiveBoard) activate(f *Follower) {
	if id := f.match.GetId(); id != b.matchID {
		b.cursor, b.matchID = render.Cursor{}, id
	}
	b.active, b.message = f, ""
}

// Deactivate hides the cursor, and has moves told in lines again.
func (b *LiveBoard) Deactivate() { b.active, b.message = nil, "" }

// note returns the answer to the last key, or else legend.
func (b *LiveBoard) note(legend string) string {
	return b.view.out.Screen().Faint(cmp.Or(b.message, legend))
}

// frame draws f's match with any cursor, above any note and the clock.
func (b *LiveBoard) frame(f *Follower, note string) string {
	v, m := b.view, f.match
	s, footer := v.Screen(m), ""
	if note != "" {
		footer = s.Paragraph(note)
	}
	if clock := v.clock(f); clock != nil && v.console.CanRedraw() {
		clock.warn()
		m, footer = render.WithoutTimeLeft(m), footer+s.TimeLeft(clock.now(), clock.isLow())+"\n"
	} else if clock != nil {
		m = clock.now()
	} else if f.lost {
		m = render.WithoutTimeLeft(m)
	}
	switch {
	case b.active != f && !v.fits(m): // then it has been written whole
		return footer
	case b.active == f && !render.ArrowsAreMoves(m.GetGame()):
		if m.GetYourTurn() {
			s.Cursor = b.cursor.Move(m)
		}
		footer = s.Moved(m, m.GetLastMove()) + s.Preview(m) + footer
	}
	if v.console.CanRedraw() {
		s.HiddenRows = v.console.Overflow(s.Match(m) + footer)
	}
	return s.Match(m) + footer
}

// showEvents is [View.ShowEvents], except that an active board shows moves by itself.
func (b *LiveBoard) showEvents(f *Follower) {
	if b.active == f && !IsOver(f.match) && f.hasOnlyMoves() {
		b.view.ringFor(f.match, f.TakeEvents())
	}
	b.view.ShowEvents(f)
}

// dropHeldKeys keeps the keys that were meant for a match that has just ended from the prompt, and
// from a contest's next match. There that includes any Enter, which would ask for the next.
func (b *LiveBoard) dropHeldKeys(ctx context.Context, f *Follower) {
	inContest := f.match.GetContestId() != ""
	if IsOver(f.match) && (b.active == f || inContest && !f.keysDropped) {
		b.view.console.DropHeldKeys(ctx, func(key string) bool { return b.isKey(f)(key) || inContest && key == console.Enter })
		b.Deactivate()
		f.keysDropped = true
	}
}

// Press does what one of the keys of Prompt stands for.
func (b *LiveBoard) Press(ctx context.Context, key string) error {
	return b.press(ctx, b.view.follower, key)
}

func (b *LiveBoard) press(ctx context.Context, f *Follower, key string) error {
	m, wasActive := f.match, b.active == f
	b.activate(f)
	switch {
	case !m.GetYourTurn() || f.HasUpdates(): // the key was meant for the board as it was
	case render.ArrowsAreMoves(m.GetGame()):
		return b.play(ctx, f, key)
	case key == console.Enter:
		defer b.view.console.DropTypedAhead(ctx, b.isKey(f)) // they would pick a move on a board that is not drawn yet
		return b.play(ctx, f, b.cursor.Move(m).GetNotation())
	case wasActive:
		b.cursor = b.cursor.Step(m, directions[key])
	}
	return nil
}

// play makes a move on the board that the user saw, after asking if it loses needlessly.
func (b *LiveBoard) play(ctx context.Context, f *Follower, move string) error {
	action := MoveAction(move)
	action.ExpectedSequence = f.match.GetSequence()
	warning, err := b.view.LosingMoveWarning(ctx, f.match, move)
	if err != nil {
		return err
	}
	if warning != "" {
		if answer, err := b.readKey(ctx, f, b.view.out.Screen().Warning(warning)); err != nil || !input.IsYes(answer) {
			b.message = "Not played."
			return nil
		}
	}
	return b.act(ctx, f, action)
}

func (b *LiveBoard) act(ctx context.Context, f *Follower, action *gamesv1.Action) error {
	if err := b.view.opponent.act(ctx, f, action); err != nil {
		return b.explain(err)
	}
	return b.view.waitForMachine(ctx, f)
}

// explain shows below the board an error after which play can go on, and returns any other.
func (b *LiveBoard) explain(err error) error {
	if !slices.Contains([]gamesv1.ErrorReason{failure.IllegalMove, failure.NotAllowed, failure.AnalysisOff, failure.MatchOver, failure.StaleSequence}, failure.Reason(err)) {
		return err
	}
	b.message = failure.Message(err)
	return nil
}

// MoveAction returns the action that plays a move.
func MoveAction(notation string) *gamesv1.Action {
	return &gamesv1.Action{Kind: &gamesv1.Action_Move{Move: &gamesv1.Move{Notation: notation}}}
}
