package match

import (
	"time"

	"github.com/gamesd/gamesd/engine"
	"github.com/gamesd/gamesd/server/internal/model/stored"
)

// MachineMove returns the move of the machine in the seat to move.
func (m *Match) MachineMove(yield engine.Yield) (engine.Move, error) {
	machine := m.Line.Game().Machine(engine.Level(m.Seat(m.SeatToMove).GetLevel()))
	return machine(m.Line, m.creation.seed.Machine(m.Line.Len()+1), yield)
}

// TimeOut returns the record in which the seat to move loses on time.
func (m *Match) TimeOut(now time.Time) *stored.Match {
	b := m.newRecord(0, now)
	b.endTurn(m.SeatToMove, 0)
	return b.lost(stored.Reason_REASON_TIMED_OUT, m.SeatToMove)
}

// Concede returns the record in which the server resigns for a seat.
func (m *Match) Concede(seat int, now time.Time) *stored.Match {
	return m.newRecord(0, now).lost(stored.Reason_REASON_RESIGNED, seat)
}

// Expire returns the record that ends a match as abandoned, unscored. It needs no rules.
func (s Summary) Expire(now time.Time) *stored.Match {
	return &stored.Match{
		Time: now.UnixMilli(), Sequence: int32(s.Sequence + 1), MoveCount: int32(s.MoveCount),
		Ended: &stored.Ended{Reason: stored.Reason_REASON_ABANDONED, Setup: s.Setup},
	}
}
