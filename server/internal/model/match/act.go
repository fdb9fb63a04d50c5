package match

import (
	"slices"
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
)

// Act returns the record of a player's action. It returns nil if this is a
// retry, which the event after a.Expected shows to have been done.
func (m *Match) Act(player string, a Action, now time.Time) (*stored.Match, error) {
	seat := m.SeatOf(player)
	if seat == 0 && a.Kind == Resign {
		seat = m.ReservedFor(player)
	}
	switch {
	case seat == 0:
		return nil, m.RequireSeat(player)
	case a.Expected != 0 && a.Expected != m.Sequence:
		if m.isRetry(player, a) {
			return nil, nil
		}
		return nil, refusal.StaleSequence.Because("match %s is at sequence %d, not %d: look at it again before you act", m.ID, m.Sequence, a.Expected)
	case m.Over():
		return nil, m.errOver()
	case a.Kind == Resign && m.Waiting():
		return m.newRecord(seat, now).ended(stored.Reason_REASON_CANCELLED, nil), nil
	case a.Kind == Resign:
		return m.newRecord(seat, now).lost(stored.Reason_REASON_RESIGNED, seat), nil
	case a.Kind == Abandon && m.Competitive():
		return nil, m.errCompetitive("cannot be abandoned: resign it")
	case a.Kind == Undo && m.Competitive():
		return nil, m.errCompetitive("has no undo")
	case a.Kind == Abandon && !m.Alone(player):
		return nil, refusal.NotAllowed.Because("a match with another player cannot be abandoned: resign it")
	case a.Kind == Abandon:
		return m.newRecord(seat, now).ended(stored.Reason_REASON_ABANDONED, nil), nil
	case m.Waiting():
		return nil, refusal.MatchWaiting.Because("match %s has not begun: wait for the other player to join", m.ID)
	case a.Kind == Undo:
		return m.undo(player, seat, a.Spent, now)
	case seat != m.SeatToMove:
		return nil, refusal.NotYourTurn.Because("it is not your turn: wait for %s to move", describe(m.Seat(m.SeatToMove)))
	case a.Kind == OfferDraw:
		return m.offerDraw(seat, now)
	}
	move, err := m.Line.Position().ParseMove(a.Move)
	if err != nil {
		return nil, err
	}
	return m.play(move, a.Spent, now)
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

func (m *Match) undo(player string, seat int, spent time.Duration, now time.Time) (*stored.Match, error) {
	if !m.Alone(player) {
		return nil, refusal.NotAllowed.Because("a move against another player cannot be undone")
	}
	for line := m.Line; line.Len() > 0; {
		own := m.Holds(player, line.Last().Seat)
		if line = line.Back(1); own {
			b := m.newRecord(seat, now)
			b.Change, b.line = &stored.Match_Undone{Undone: &stored.Undone{Count: int32(m.Line.Len() - line.Len())}}, line
			b.endTurn(m.SeatToMove, m.Allowance()-spent)
			return b.changed(), nil
		}
	}
	return nil, refusal.NotAllowed.Because("there is nothing to undo: you have not moved yet")
}

func (m *Match) offerDraw(seat int, now time.Time) (*stored.Match, error) {
	b, seats := m.newRecord(seat, now), len(m.Setup.GetSeats())
	switch {
	case seats == 1:
		return nil, refusal.NotAllowed.Because("%s is a game for one, and has no draws: resign to end it", m.Setup.GetGame())
	case m.DrawOffer == seat:
		return nil, refusal.NotAllowed.Because("you have offered a draw on this turn already: make your move")
	case m.DrawOffer != 0:
		return b.ended(stored.Reason_REASON_AGREED, Drawn(seats)), nil
	}
	b.Change = &stored.Match_DrawOffered{DrawOffered: &stored.DrawOffered{}}
	return b.changed(), nil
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
	case Abandon:
		return event.Kind == Ended && reason == stored.Reason_REASON_ABANDONED
	default:
		return event.Kind == Ended && (reason == stored.Reason_REASON_RESIGNED || reason == stored.Reason_REASON_CANCELLED)
	}
}

// RequireSeat fails unless the player sits in the match.
func (s Summary) RequireSeat(player string) error {
	switch {
	case s.SeatOf(player) != 0:
		return nil
	case s.Waiting() && s.ReservedFor(player) != 0:
		return refusal.NotSeated.Because("you are invited to match %s: join it first", s.ID)
	}
	return refusal.NotSeated.Because("you have no seat in match %s: you may only watch it", s.ID)
}

// RequireSavable fails unless the player may save the match.
func (s Summary) RequireSavable(player string) error {
	switch {
	case s.SeatOf(player) == 0:
		return s.RequireSeat(player)
	case s.Over():
		return s.errOver()
	case s.Competitive():
		return s.errCompetitive("cannot be saved: the server keeps it as it stands")
	case s.IsPuzzle():
		return refusal.NotAllowed.Because("a puzzle cannot be saved: the server keeps it as it stands")
	case !s.Alone(player):
		return refusal.NotAllowed.Because("a match against another player cannot be saved: the server keeps it as it stands")
	}
	return nil
}

func (s Summary) errOver() error {
	if s.IsPuzzle() {
		return refusal.MatchOver.Because("this attempt at the puzzle is over: play it again, or start another")
	}
	if s.Ended.GetReason() == stored.Reason_REASON_TIMED_OUT {
		loser := s.Seat(slices.Index(s.Ended.GetResults(), stored.Result_RESULT_LOSS) + 1)
		return refusal.MatchOver.Because("match %s is over, since %s lost on time: start a new one", s.ID, describe(loser))
	}
	return refusal.MatchOver.Because("match %s is over: start a new one", s.ID)
}

// describe says who is in a seat, for a sentence.
func describe(seat *stored.Seat) any {
	if seat.GetLevel() != "" {
		return "the machine"
	}
	if seat.GetProgram() != "" {
		return seat.GetProgram()
	}
	return refusal.Player(seat.GetPlayer())
}
