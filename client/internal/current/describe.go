package current

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/gamesd/gamesd/client/internal/render"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

// writeEvents writes the events that f has queued, and the match after them, as
// the command's result.
func (v *View) writeEvents(f *Follower) error {
	m, events := f.Match(), f.TakeEvents()
	v.ringFor(m, events)
	return v.WriteMatch(m, func(s render.Screen) string { return v.describeEvents(s, m, events) })
}

// WriteMatch writes m as the command's result. If the text has the open match's board, a push
// with an arrow key redraws it from there on.
func (v *View) WriteMatch(m *gamesv1.Match, format func(render.Screen) string) error {
	s, text := v.Screen(m), ""
	err := v.out.Match(m, func(render.Screen) string {
		text = format(s)
		return text
	})
	if v.out.Interactive() && v.isOpen(m) && render.KeyBindings(m.GetGame()) != nil {
		if board := strings.LastIndex(text, s.Match(v.AbovePrompt(m))); board >= 0 {
			v.console.StartBlock(text[board:])
		}
	}
	return err
}

// describeEvents returns a line for each event, and then the board, unless the
// events have left it unchanged.
func (v *View) describeEvents(s render.Screen, m *gamesv1.Match, events []*gamesv1.MatchEvent) string {
	needsBoard := len(events) == 0 || slices.ContainsFunc(events, func(e *gamesv1.MatchEvent) bool {
		return e.GetJoined() != nil || e.GetMoved() != nil || e.GetUndone() != nil
	})
	state := ""
	switch {
	case needsBoard:
		state = s.Match(v.AbovePrompt(m))
	case IsOver(m):
		state = s.Status(m)
	// In the remaining cases, the only event was the user's own offer of a draw.
	case m.GetYourTurn() && slices.ContainsFunc(m.GetSeats(), render.IsMachine):
		state = s.Paragraph("Machines play on: make your move.")
	case m.GetYourTurn():
		state = s.Paragraph("Now make your move.")
	}
	return s.Events(m, events) + state + v.Guidance(m)
}

// Guidance returns advice for a player at the prompt on what to type: once on
// their first turn, and when the match is over. Otherwise it returns "".
func (v *View) Guidance(m *gamesv1.Match) string {
	s := v.out.Screen()
	switch {
	case !v.isAtPrompt(m) || len(m.GetYourSeats()) == 0 || IsWaiting(m):
		return ""
	case IsOver(m) && m.GetContestId() != "":
		return s.Suggest(s.Faint("If you have another match in the contest, it will open here. For the standings, type:"), "contest", "show", m.GetContestId())
	case IsOver(m) && m.GetPuzzle() != nil:
		return s.AfterPuzzle(m)
	case IsOver(m) && render.NextTarget(m) > 0:
		return s.Paragraph(s.Faint(fmt.Sprintf("Type continue to go on to %d, again for another match, or review to go over this one.", render.NextTarget(m))))
	case IsOver(m) && m.GetMoveCount() > 0:
		return s.Paragraph(s.Faint("Type again for another match, or review to go over this one."))
	case v.showMoveHelp && m.GetYourTurn():
		v.showMoveHelp = false
		if render.KeyBindings(m.GetGame()) != nil && v.console.CanEdit() {
			return s.Paragraph(s.Faint("Push with the arrow keys, or type a command, such as hint or help."))
		}
		return s.HowToMove(m.GetGame(), v.exampleMoves(m))
	}
	return ""
}

// SkipMoveHelp stops Guidance from explaining how to move in the open match.
func (v *View) SkipMoveHelp() { v.showMoveHelp = false }

// exampleMoves returns the legal moves, or nil if the server does not answer
// promptly: an example is not worth a wait.
func (v *View) exampleMoves(m *gamesv1.Match) []*gamesv1.Move {
	ctx, cancel := context.WithTimeout(context.Background(), 2*time.Second)
	defer cancel()
	legal, _ := v.api.Rules.ListMoves(ctx, &gamesv1.ListMovesRequest{Game: m.GetGame(), Position: m.GetPosition().GetNotation()})
	return legal.GetMoves()
}
