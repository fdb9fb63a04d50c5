package clocks

import (
	"context"
	"time"

	"github.com/gamesd/gamesd/server/internal/model/match"
	"github.com/gamesd/gamesd/server/internal/state/listing"
	"github.com/gamesd/gamesd/server/internal/store"
)

// Shared is the [Clocks] of servers that share a log. It keeps nothing: a turn has used the time since its
// record was appended, less the cluster's pauses. So every server shows the same, whenever it started
// and whatever its own clock says.
type Shared struct {
	Listing *listing.Index
	Log     store.Log
	Cluster store.Cluster
}

func (c Shared) start(m match.Summary) (_ time.Time, runs bool) {
	if !Runs(m) {
		return time.Time{}, false
	}
	return c.Listing.TurnStart(m)
}

// Left implements [Clocks].
func (c Shared) Left(m match.Summary) (left time.Duration, running bool) {
	start, runs := c.start(m)
	if !runs {
		return 0, false
	}
	view, _ := c.Cluster.View()
	return max(0, m.Allowance()-view.Pauses.Counted(start, c.Log.Now())), true
}

// Spent implements [Clocks]. If the time seems to be up, it waits until every server has shown
// that it was there meanwhile, or has been dropped.
func (c Shared) Spent(ctx context.Context, m match.Summary) (spent time.Duration, expired bool, err error) {
	start, runs := c.start(m)
	if !runs {
		return 0, false, nil
	}
	for now := c.Log.Now(); ; {
		view, changed := c.Cluster.View()
		if spent := view.Pauses.Counted(start, now); spent < m.Allowance() {
			return spent, false, nil
		}
		if view.Pauses.Counted(start, view.Confirmed) >= m.Allowance() {
			return m.Allowance(), true, nil
		}
		connected := c.Cluster.Connected()
		select {
		case <-changed:
		case <-connected.Done():
			return 0, false, context.Cause(connected)
		case <-ctx.Done():
			return 0, false, context.Cause(ctx)
		}
	}
}

// Wait implements [Clocks].
func (c Shared) Wait(ctx context.Context, m match.Summary) error {
	for start, runs := c.start(m); runs; start, runs = c.start(m) {
		view, changed := c.Cluster.View()
		if view.Pauses.Counted(start, view.Confirmed) >= m.Allowance() {
			break
		}
		var timeUp <-chan time.Time
		if left, _ := c.Left(m); left > 0 {
			timeUp, changed = time.After(max(left, tick)), nil
		}
		select {
		case <-timeUp:
		case <-changed:
		case <-ctx.Done():
			return context.Cause(ctx)
		}
	}
	return nil
}

// Halt implements [Clocks]. It does nothing, since the other servers would not know.
func (Shared) Halt(match.ID) (resume func()) { return func() {} }
