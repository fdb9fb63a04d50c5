// Package clocks times the turns of matches. A turn has used the time since its record, less
// the pauses in which no server could take a move.
package clocks

import (
	"context"
	"time"

	"github.com/gamesd/gamesd/server/internal/model/cluster"
	"github.com/gamesd/gamesd/server/internal/model/match"
	"github.com/gamesd/gamesd/server/internal/state/listing"
	"github.com/gamesd/gamesd/server/internal/store"
)

// Clocks has a clock for each turn of a player in a timed match. Machines have none, since they
// may have to wait for a CPU. It keeps nothing, so every server shows the same, whenever it started.
type Clocks struct {
	Listing *listing.Index
	Log     store.Log
	Cluster store.Cluster
}

// Runs reports whether the seat to move has a clock.
func Runs(m match.Summary) bool { return m.Timed() && match.Holder(m.Seat(m.SeatToMove)) != "" }

// A reading is one turn's clock at one time.
type reading struct {
	left time.Duration
	// expired is stricter than having nothing left. A server's silence shows only afterwards, so the
	// time must have run out before every server's last heartbeat.
	expired bool
	changed <-chan struct{} // closed at the next heartbeat
}

// read returns the clock of m's turn, unless that has none or is past.
func (c Clocks) read(m match.Summary, now time.Time) (_ reading, runs bool) {
	if !Runs(m) {
		return reading{}, false
	}
	start, runs := c.Listing.TurnStart(m)
	if !runs {
		return reading{}, false
	}
	view, changed := c.Cluster.View()
	left := max(0, m.Allowance()-view.Pauses.Counted(start, now))
	return reading{left, left == 0 && view.Pauses.Counted(start, view.Confirmed) >= m.Allowance(), changed}, true
}

// Left returns the time that the seat to move has left, and whether that is running down.
// It is 0 and false if the turn has no clock or is past.
func (c Clocks) Left(m match.Summary) (left time.Duration, running bool) {
	if !m.Timed() {
		return 0, false
	}
	r, runs := c.read(m, c.Log.Now())
	writable, _ := c.Log.Writable()
	return r.left, runs && writable
}

// Expired reports whether the seat to move is known to have run out of time.
func (c Clocks) Expired(m match.Summary) bool {
	r, _ := c.read(m, c.Log.Now())
	return r.expired
}

// Spent returns how much of its time the seat to move has used in this turn, and whether that is all
// of it. If the time seems to be up, it waits for the heartbeats that tell.
func (c Clocks) Spent(ctx context.Context, m match.Summary) (spent time.Duration, expired bool, err error) {
	for now := c.Log.Now(); ; {
		r, runs := c.read(m, now)
		switch {
		case !runs:
			return 0, false, nil
		case r.left > 0 || r.expired:
			return m.Allowance() - r.left, r.expired, nil
		}
		connected := c.Cluster.Connected()
		select {
		case <-r.changed:
		case <-connected.Done():
			return 0, false, context.Cause(connected)
		case <-ctx.Done():
			return 0, false, context.Cause(ctx)
		}
	}
}

// Wait returns nil once the seat to move has run out of time or the turn is past, and
// otherwise the context's cause.
func (c Clocks) Wait(ctx context.Context, m match.Summary) error {
	for {
		r, runs := c.read(m, c.Log.Now())
		if !runs || r.expired {
			return nil
		}
		var timeUp <-chan time.Time
		if r.left > 0 { // the bound keeps a clock that is paused near its end from spinning
			timeUp, r.changed = time.After(max(r.left, cluster.HeartbeatInterval/5)), nil
		}
		select {
		case <-timeUp:
		case <-r.changed:
		case <-ctx.Done():
			return context.Cause(ctx)
		}
	}
}
