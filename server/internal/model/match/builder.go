package match

import (
	"slices"
	"time"

	"github.com/gamesd/gamesd/engine"
	"github.com/gamesd/gamesd/server/internal/model/stored"
)

// A recordBuilder holds a record that is being built, with the match as it will be
// after it.
type recordBuilder struct {
	*stored.Match
	setup *stored.Setup
	line  engine.Line
}

func (m *Match) newRecord(actor int, now time.Time) recordBuilder {
	return recordBuilder{
		Match: &stored.Match{Time: now.UnixMilli(), Actor: int32(actor), Sequence: int32(m.Sequence), BankLeft: m.BankLeft},
		setup: m.Setup,
		line:  m.Line,
	}
}

// changed completes a record that holds a change, and ends the match in the same
// record if that change was the last.
func (b recordBuilder) changed() *stored.Match {
	b.Sequence++
	status := b.line.Status()
	switch {
	case status.Over():
		return b.ended(Outcome(status))
	case b.Sequence >= MaxEvents-1:
		return b.ended(stored.Reason_REASON_MOVE_LIMIT, Drawn(len(b.setup.GetSeats())))
	case !slices.ContainsFunc(b.setup.GetSeats(), Vacant):
		b.SeatToMove = int32(status.Seat)
	}
	b.MoveCount = int32(b.line.Len())
	return b.Match
}

// ended completes a record that ends the match.
func (b recordBuilder) ended(reason stored.Reason, results []stored.Result) *stored.Match {
	b.Sequence++
	b.MoveCount = int32(b.line.Len())
	b.Ended = &stored.Ended{Reason: reason, Results: results, Setup: b.setup}
	for _, points := range b.line.Status().Points {
		b.Ended.Points = append(b.Ended.Points, int32(points))
	}
	for seat := 1; seat <= len(results) && b.setup.GetRated(); seat++ {
		if !b.hasMoved(seat) {
			b.Ended.UnmovedSeats = append(b.Ended.UnmovedSeats, int32(seat))
		}
	}
	return b.Match
}

// lost completes a record that ends the match with one seat's loss.
func (b recordBuilder) lost(reason stored.Reason, loser int) *stored.Match {
	r := b.ended(reason, LostBy(loser, len(b.setup.GetSeats())))
	r.Ended.Forfeit = b.setup.GetContest() != nil && !b.hasMoved(loser)
	return r
}

func (b recordBuilder) hasMoved(seat int) bool {
	return slices.ContainsFunc(b.line.Steps(), func(s engine.Step) bool { return s.Seat == seat })
}
