// Package match is the state machine of a match, as pure functions. Act and its like
// turn a state and an action into a record; Apply turns a state and a record into
// the next state. The caller supplies the time and stores the records. A player is
// known here by an ID, which is not always the name to show.
package match

import (
	"errors"
	"fmt"

	"github.com/gamesd/gamesd/engine"
	"github.com/gamesd/gamesd/server/internal/model/games"
	"github.com/gamesd/gamesd/server/internal/model/stored"
)

// MaxEvents is the most events in a match, which then ends by move limit.
const MaxEvents = 50_000

// MaxMoves is the most moves in a match. Its creation and its end are events too.
const MaxMoves = MaxEvents - 2

// MaxSeats is the most seats in a match. Opponents, draw offers and scores all
// assume one or two.
const MaxSeats = 2

// A Match is the state that results from one match's records. It is immutable.
type Match struct {
	Summary
	Line   engine.Line
	Events []Event // the event with sequence n is Events[n-1]

	creation   *creation
	firstMoves [MaxSeats]int32 // by seat, the number of its first move that stands, or 0
}

// A creation is what a match keeps of its first record.
type creation struct {
	seats        []*stored.Seat
	seed         engine.Seed
	requestCheck uint64
	largeBoard   bool
	turns        *stored.Turns
	dealOptions  map[string]int32
}

// IsLargeBoard reports whether a position's notation is that of some 500 cells or more.
func IsLargeBoard(notation string) bool { return len(notation) > 1<<10 }

// An Event is one thing that happened in a match.
type Event struct {
	Kind  EventKind
	Seat  int8         // that acted; 0 if the server did
	Count int32        // of moves undone
	Time  int64        // in Unix milliseconds
	Step  *engine.Step // the move made; after an undo, the last that remains
}

// An EventKind says what an Event was.
type EventKind int8

// The kinds of event.
const (
	Created EventKind = iota
	Joined
	Moved
	Undone
	DrawOffered
	DrawDeclined
	Ended
)

// InitialSeats returns the seats as they were when the match was created.
func (m *Match) InitialSeats() []*stored.Seat { return m.creation.seats }

// CreatedBy reports whether the request with this check, from NewID, created the
// match.
func (m *Match) CreatedBy(requestCheck uint64) bool { return m.creation.requestCheck == requestCheck }

// HasLargeBoard reports whether showing the position is much more work than a move.
func (m *Match) HasLargeBoard() bool { return m.creation.largeBoard }

// Begin returns the match that its first record creates. It calls yield before each move
// that the record holds, and fails if that does.
func Begin(id ID, list games.List, r *stored.Match, yield engine.Yield) (*Match, error) {
	created := r.GetCreated()
	if len(created.GetSeed()) != len(engine.Seed{}) {
		return nil, errors.New("its first record does not create a match")
	}
	game, err := list.Find(created.GetSetup().GetGame())
	if err != nil {
		return nil, err
	}
	start, err := game.Parse(created.GetStart())
	if err != nil {
		return nil, err
	}
	m := &Match{
		Summary:  Summary{ID: id},
		Line:     engine.NewLine(game, start),
		Events:   []Event{{Kind: Created, Time: r.GetTime()}},
		creation: &creation{created.GetSetup().GetSeats(), engine.Seed(created.GetSeed()), created.GetRequestCheck(), IsLargeBoard(created.GetStart()), created.GetTurns(), created.GetDealOptions()},
	}
	for _, move := range created.GetMoves() {
		if err := yield(); err != nil {
			return nil, err
		}
		if err := m.applyMove(move, r.GetTime()); err != nil {
			return nil, err
		}
	}
	return m.applySummary(r)
}

// Apply returns the match after r. The two share their events, so of the
// matches made from m only the last may be used.
func (m *Match) Apply(r *stored.Match) (*Match, error) {
	if m.Over() {
		return nil, errors.New("a record follows its end")
	}
	next := *m
	event := Event{Seat: int8(r.GetActor()), Time: r.GetTime()}
	switch change := r.GetChange().(type) {
	case *stored.Match_Moved:
		if err := next.applyMove(change.Moved, r.GetTime()); err != nil {
			return nil, err
		}
	case *stored.Match_Undone:
		count := change.Undone.GetCount()
		if count < 1 || int(count) > m.Line.Len() {
			return nil, fmt.Errorf("it undoes %d of %d moves", count, m.Line.Len())
		}
		next.Line = m.Line.Back(int(count))
		for i, number := range next.firstMoves {
			if int(number) > next.Line.Len() {
				next.firstMoves[i] = 0
			}
		}
		event.Kind, event.Count, event.Step = Undone, count, next.Line.Last()
		next.Events = append(next.Events, event)
	case *stored.Match_Joined:
		event.Kind = Joined
		next.Events = append(next.Events, event)
	case *stored.Match_DrawOffered:
		event.Kind = DrawOffered
		next.Events = append(next.Events, event)
	case *stored.Match_DrawDeclined:
		event.Kind = DrawDeclined
		next.Events = append(next.Events, event)
	}
	return next.applySummary(r)
}

func (m *Match) applyMove(move *stored.Move, time int64) error {
	line, err := m.Line.PlayText(move.GetNotation(), engine.Chance{Record: move.GetChance()})
	if err != nil {
		return fmt.Errorf("move %d: %w", m.Line.Len()+1, err)
	}
	step := line.Last()
	if m.firstMoves[step.Seat-1] == 0 {
		m.firstMoves[step.Seat-1] = int32(line.Len())
	}
	m.Line = line
	m.Events = append(m.Events, Event{Kind: Moved, Seat: int8(step.Seat), Time: time, Step: step})
	return nil
}

// applySummary takes the summary from r, and checks that today's rules agree with it.
func (m *Match) applySummary(r *stored.Match) (*Match, error) {
	m.Summary = m.After(r)
	if m.Over() {
		m.Events = append(m.Events, Event{Kind: Ended, Seat: int8(r.GetActor()), Time: r.GetTime()})
	}
	switch {
	case len(m.Events) != m.Sequence:
		return nil, fmt.Errorf("its records jump from event %d to event %d", len(m.Events), m.Sequence)
	case m.SeatToMove != 0 && m.SeatToMove != m.Line.Status().Seat:
		return nil, fmt.Errorf("the rules do not give seat %d the turn after event %d", m.SeatToMove, m.Sequence)
	}
	return m, nil
}
