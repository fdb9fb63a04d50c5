package current

import (
	"fmt"
	"slices"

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

// WriteMatch writes m as the command's result.
func (v *View) WriteMatch(m *gamesv1.Match, format func(render.Screen) string) error {
	return v.out.Match(m, func(render.Screen) string { return format(v.Screen(m)) })
}

// Board draws how m stands. It returns "" if the prompt's [LiveBoard] is about to.
func (v *View) Board(m *gamesv1.Match) string {
	if v.isLive(m) && v.fits(m) {
		return ""
	}
	return v.Screen(m).Match(m)
}

// isLive tells whether m is being played at a prompt that has a [LiveBoard].
func (v *View) isLive(m *gamesv1.Match) bool {
	return m.GetState() == gamesv1.MatchState_MATCH_STATE_PLAYING && v.hasLiveBoard(m)
}

func (v *View) hasLiveBoard(m *gamesv1.Match) bool {
	return v.isAtPrompt(m) && v.out.Interactive() && v.console.CanEdit()
}

// fits tells whether m shows whole above a legend, a clock and the prompt.
func (v *View) fits(m *gamesv1.Match) bool {
	return v.console.Overflow(v.Screen(m).Match(render.WithoutTimeLeft(m))+"\n\n") == 0
}

// describeEvents returns a line for each event, and then the board, unless the
// events have left it unchanged.
func (v *View) describeEvents(s render.Screen, m *gamesv1.Match, events []*gamesv1.MatchEvent) string {
	needsBoard := len(events) == 0 || slices.ContainsFunc(events, func(e *gamesv1.MatchEvent) bool {
		return e.GetJoined() != nil || e.GetMoved() != nil || e.GetUndone() != nil
	})
	state := ""
	switch {
	case needsBoard, IsOver(m) && m.GetMoveCount() > 0 && v.hasLiveBoard(m): // which has been erased
		state = v.Board(m)
	case IsOver(m):
		state = s.Status(m)
	// In the remaining cases, the user has only offered a draw, or declined one.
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
	case IsOver(m) && m.GetContestId() != "": // the prompt's entries tell what comes next
		return ""
	case IsOver(m) && m.GetPuzzle() != nil:
		return s.AfterPuzzle(m)
	case Allows(m, gamesv1.Permission_PERMISSION_CONTINUE):
		return s.Paragraph(s.Faint(fmt.Sprintf("Type continue to go on to %d, again for another match, or review to go over this one.", render.NextTarget(m))))
	case IsOver(m) && m.GetMoveCount() > 0 && Allows(m, gamesv1.Permission_PERMISSION_REVIEW):
		return s.Paragraph(s.Faint("Type again for another match, or review to go over this one."))
	case IsOver(m) && m.GetMoveCount() > 0:
		return s.Paragraph(s.Faint("Type again for another match."))
	case v.showMoveHelp && m.GetYourTurn():
		v.showMoveHelp = false
		if !render.ArrowsAreMoves(m.GetGame()) || !v.isLive(m) {
			return s.HowToMove(m)
		}
	}
	return ""
}
