package match

import (
	"time"

	"github.com/gamesd/gamesd/engine"
	"github.com/gamesd/gamesd/server/internal/model/stored"
)

// MachineMove returns the move of the machine in the seat to move.
func (m *Match) MachineMove(pulse engine.Pulse) (engine.Move, error) {
	machine := m.Line.Game().Machine(engine.Level(m.Seat(m.SeatToMove).GetLevel()))
	return machine(m.Line, m.origin.seed.Machine(m.Line.Len()+1), pulse)
}

// TimeOut returns the record in which the seat to move loses on time.
func (m *Match) TimeOut(now time.Time) *stored.Match {
	return m.draft(0, now).lost(stored.Reason_REASON_TIMED_OUT, m.SeatToMove)
}

// Expire returns the record that ends an idle match, unscored. It needs no rules.
func (h Head) Expire(now time.Time) *stored.Match {
	return &stored.Match{
		Time: now.UnixMilli(), Sequence: int32(h.Sequence + 1), MoveCount: int32(h.MoveCount),
		Ended: &stored.Ended{Reason: stored.Reason_REASON_ABANDONED, Setup: h.Setup},
	}
}
