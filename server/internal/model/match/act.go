package match

import (
	"time"

	"github.com/gamesd/gamesd/engine"
	"github.com/gamesd/gamesd/server/internal/model/refusal"
	"github.com/gamesd/gamesd/server/internal/model/stored"
)

// An Action is something that a player does in a match.
type Action struct {
	Kind     ActionKind
	Move     string // for a Move, as it was typed
	Expected int    // the sequence that the player last saw; 0 for unchecked

	// Spent is how long the clock of the seat to move had run when the action came.
	Spent time.Duration
}

// An ActionKind says what an Action is.
type ActionKind int

// The kinds of action.
const (
	Move ActionKind = iota
	Resign
	Undo
	OfferDraw
	Abandon
	DeclineDraw
)

// Act returns the record of a player's action. It returns nil if this is a
// retry, which the event after a.Expected shows to have been done.
func (m *Match) Act(player string, a Action, now time.Time) (*stored.Match, error) {
	seat := m.actingSeat(player, a.Kind)
	if seat != 0 && a.Expected != 0 && a.Expected != m.Sequence {
		if m.isRetry(player, a) {
			return nil, nil
		}
		return nil, refusal.StaleSequence.Because("match %s is at sequence %d, not %d: look at it again before you act", m.ID, m.Sequence, a.Expected)
	}
	switch d := m.checkAction(player, a.Kind); {
	case d != allowed:
		return nil, m.explain(d, player)
	case a.Kind == Resign && m.Waiting():
		return m.newRecord(seat, now).ended(stored.Reason_REASON_CANCELLED, nil), nil
	case a.Kind == Resign:
		return m.newRecord(seat, now).lost(stored.Reason_REASON_RESIGNED, seat), nil
	case a.Kind == Abandon:
		return m.newRecord(seat, now).ended(stored.Reason_REASON_ABANDONED, nil), nil
	case a.Kind == Undo:
		return m.undo(player, seat, a.Spent, now), nil
	case a.Kind == OfferDraw:
		return m.offerDraw(seat, now), nil
	case a.Kind == DeclineDraw:
		b := m.newRecord(seat, now)
		b.Change = &stored.Match_DrawDeclined{DrawDeclined: &stored.DrawDeclined{}}
		return b.changed(), nil
	}
	move, err := m.Line.Position().ParseMove(a.Move)
	if err != nil {
		return nil, err
	}
	return m.play(move, a.Spent, now)
}

// actingSeat returns the seat for which the player would act, or 0. One who is invited may decline.
func (s Summary) actingSeat(player string, kind ActionKind) int {
	seat := s.SeatOf(player)
	if seat == 0 && kind == Resign {
		return s.ReservedFor(player)
	}
	return seat
}

// Play returns the record of a move by the seat to move, whoever sits there, made at once.
func (m *Match) Play(move engine.Move, now time.Time) (*stored.Match, error) {
	return m.play(move, 0, now)
}

func (m *Match) play(move engine.Move, spent time.Duration, now time.Time) (*stored.Match, error) {
	b, err := m.newMoveRecord(move, spent, now)
	if err != nil {
		return nil, err
	}
	return b.changed(), nil
}

// newMoveRecord begins the record of a move.
func (m *Match) newMoveRecord(move engine.Move, spent time.Duration, now time.Time) (recordBuilder, error) {
	line, err := m.Line.Play(move, engine.Chance{Rand: m.creation.seed.Move(m.Line.Len() + 1)})
	if err != nil {
		return recordBuilder{}, err
	}
	b := m.newRecord(m.SeatToMove, now)
	b.Change, b.line = &stored.Match_Moved{Moved: storedMove(line.Last())}, line
	b.endTurn(m.SeatToMove, m.Allowance()-spent+ClockOf(m.Setup).Increment)
	return b, nil
}

// undo takes back the player's last move, and those after it.
func (m *Match) undo(player string, seat int, spent time.Duration, now time.Time) *stored.Match {
	b := m.newRecord(seat, now)
	for !m.Holds(player, b.line.Last().Seat) {
		b.line = b.line.Back(1)
	}
	b.line = b.line.Back(1)
	b.Change = &stored.Match_Undone{Undone: &stored.Undone{Count: int32(m.Line.Len() - b.line.Len())}}
	b.endTurn(m.SeatToMove, m.Allowance()-spent)
	return b.changed()
}

func (m *Match) offerDraw(seat int, now time.Time) *stored.Match {
	b := m.newRecord(seat, now)
	if m.DrawOffer != 0 {
		return b.ended(stored.Reason_REASON_AGREED, Drawn(len(m.Setup.GetSeats())))
	}
	b.Change = &stored.Match_DrawOffered{DrawOffered: &stored.DrawOffered{}}
	return b.changed()
}

// isRetry reports whether the event after a.Expected is this very action.
func (m *Match) isRetry(player string, a Action) bool {
	if a.Expected < 1 || a.Expected > m.Sequence {
		return false
	}
	event := m.Events[a.Expected]
	if m.Seat(int(event.Seat)).GetPlayer() != player {
		return false
	}
	reason := m.Ended.GetReason()
	switch a.Kind {
	case Move:
		move, err := m.Line.Position().ParseMove(a.Move)
		return err == nil && event.Kind == Moved && event.Step.Move == move
	case Undo:
		return event.Kind == Undone
	case OfferDraw:
		return event.Kind == DrawOffered || event.Kind == Ended && reason == stored.Reason_REASON_AGREED
	case DeclineDraw:
		return event.Kind == DrawDeclined
	case Abandon:
		return event.Kind == Ended && reason == stored.Reason_REASON_ABANDONED
	default:
		return event.Kind == Ended && (reason == stored.Reason_REASON_RESIGNED || reason == stored.Reason_REASON_CANCELLED)
	}
}
