package match

import (
	"slices"
	"time"

	"github.com/gamesd/gamesd/engine"
	"github.com/gamesd/gamesd/server/internal/model/stored"
)

// A draft is a record in the making, with the match as it will be after it.
type draft struct {
	*stored.Match
	setup *stored.Setup
	line  engine.Line
}

func (m *Match) draft(actor int, now time.Time) draft {
	return draft{
		Match: &stored.Match{Time: now.UnixMilli(), Actor: int32(actor), Sequence: int32(m.Sequence)},
		setup: m.Setup,
		line:  m.Line,
	}
}

// changed completes a record that holds a change, and ends the match in the same
// record if that change was the last.
func (d draft) changed() *stored.Match {
	d.Sequence++
	status := d.line.Status()
	switch {
	case status.Over():
		return d.ended(Outcome(status))
	case d.Sequence >= MaxEvents-1:
		return d.ended(stored.Reason_REASON_MOVE_LIMIT, Drawn(len(d.setup.GetSeats())))
	case !slices.ContainsFunc(d.setup.GetSeats(), Vacant):
		d.SeatToMove = int32(status.Seat)
	}
	d.MoveCount = int32(d.line.Len())
	return d.Match
}

// ended completes a record that ends the match.
func (d draft) ended(reason stored.Reason, results []stored.Result) *stored.Match {
	d.Sequence++
	d.MoveCount = int32(d.line.Len())
	d.Ended = &stored.Ended{Reason: reason, Results: results, Setup: d.setup}
	for _, points := range d.line.Status().Points {
		d.Ended.Points = append(d.Ended.Points, int32(points))
	}
	return d.Match
}

// lost completes a record that ends the match with one seat's loss.
func (d draft) lost(reason stored.Reason, loser int) *stored.Match {
	return d.ended(reason, LostBy(loser, len(d.setup.GetSeats())))
}
