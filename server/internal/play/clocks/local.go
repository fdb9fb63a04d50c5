package clocks

import (
	"context"
	"slices"
	"sync"
	"time"

	"github.com/gamesd/gamesd/server/internal/model/contest"
	"github.com/gamesd/gamesd/server/internal/model/match"
	"github.com/gamesd/gamesd/server/internal/state"
	"github.com/gamesd/gamesd/server/internal/store"
)

// While a clock runs, the time is read at every tick. A gap of more than maxGap between
// two readings shows that the process stood still, and none of it counts.
const (
	tick   = 50 * time.Millisecond
	maxGap = 2 * tick
)

// reconnectTime is how long after a start the clocks of the contests under way stand still. A
// contest's matches begin whether their entrants are there or not, and its clocks may be short.
const reconnectTime = 10 * time.Second

// Local is the [Clocks] of a server that is alone. A clock runs from when its turn is durable, and not
// while the process stands still, the log cannot be written or the match is being replayed.
type Local struct {
	log         store.Log
	unsubscribe func()
	resumed     []contest.ID // the contests that were under way at the start
	reconnected time.Time    // when their clocks run again

	mu       sync.Mutex
	turns    map[match.ID]*turn
	counted  time.Duration // all the time that has counted so far
	lastRead time.Time
	ticker   *time.Timer // nil while no clock runs
	stopped  bool
}

type turn struct {
	moveCount, seat int
	due             time.Duration // the value of counted at which the time is up
	halts           int           // calls of Halt that are in force
	haltedAt        time.Duration // the value of counted at the first of them
}

// StartLocal starts each turn's clock from the beginning of that turn, and from then on follows
// the changes to matches. It must come before any change is made, and before subscribers
// that read the clocks.
func StartLocal(s *state.State, log store.Log) *Local {
	c := &Local{log: log, turns: map[match.ID]*turn{}, resumed: s.Contests.UnderWay(), reconnected: time.Now().Add(reconnectTime)}
	c.unsubscribe = s.Subscribe(c.changed)
	for _, m := range s.Listing.Unfinished(Runs) {
		c.changed(m)
	}
	return c
}

// Stop halts every clock for good.
func (c *Local) Stop() {
	c.unsubscribe()
	c.mu.Lock()
	defer c.mu.Unlock()
	c.stopped = true
	if c.ticker != nil {
		c.ticker.Stop()
	}
}

func (c *Local) changed(m match.Summary) {
	if !m.Timed() {
		return
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	switch t, same := c.turnOf(m); {
	case !Runs(m):
		delete(c.turns, m.ID)
	case same: // A draw was offered, and no move could be taken while that was stored.
		t.due += min(max(0, time.Since(time.UnixMilli(m.UpdateTime))), m.Allowance())
	default:
		c.turns[m.ID] = &turn{moveCount: m.MoveCount, seat: m.SeatToMove, due: c.read() + c.delay(m) + m.Allowance()}
		if c.ticker == nil {
			c.ticker = time.AfterFunc(tick, c.tick)
		}
	}
}

// delay returns how long it is until the clock of a turn that begins now runs.
func (c *Local) delay(m match.Summary) time.Duration {
	if id, ok := contest.Of(m); ok {
		if delay := time.Until(c.reconnected); delay > 0 && slices.Contains(c.resumed, id) {
			return delay
		}
	}
	return 0
}

func (c *Local) turnOf(m match.Summary) (_ *turn, current bool) {
	t, ok := c.turns[m.ID]
	return t, ok && t.moveCount == m.MoveCount && t.seat == m.SeatToMove
}

func (c *Local) tick() {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.read(); len(c.turns) > 0 && !c.stopped {
		c.ticker.Reset(tick)
	} else {
		c.ticker = nil
	}
}

// read brings c.counted up to date, and returns it.
func (c *Local) read() time.Duration {
	now := time.Now()
	if gap := now.Sub(c.lastRead); gap <= maxGap && !c.halted() {
		c.counted += gap
	}
	c.lastRead = now
	return c.counted
}

func (c *Local) halted() bool {
	writable, _ := c.log.Writable()
	return !writable || c.stopped
}

// Left implements [Clocks].
func (c *Local) Left(m match.Summary) (left time.Duration, running bool) {
	if !m.Timed() {
		return 0, false
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	t, current := c.turnOf(m)
	switch {
	case !current:
		return 0, false
	case t.halts > 0:
		return min(t.due-t.haltedAt, m.Allowance()), false
	}
	return min(max(0, t.due-c.read()), m.Allowance()), !c.halted()
}

// Halt implements [Clocks].
func (c *Local) Halt(id match.ID) (resume func()) {
	c.mu.Lock()
	defer c.mu.Unlock()
	t := c.turns[id]
	if t == nil || t.halts == 0 && t.due <= c.read() {
		return func() {}
	}
	if t.halts++; t.halts == 1 {
		t.haltedAt = c.counted
	}
	return func() {
		c.mu.Lock()
		defer c.mu.Unlock()
		if t.halts--; t.halts == 0 {
			t.due += c.read() - t.haltedAt
		}
	}
}

// Spent implements [Clocks]. It never waits.
func (c *Local) Spent(_ context.Context, m match.Summary) (spent time.Duration, expired bool, err error) {
	if left, running := c.Left(m); running || left > 0 {
		return m.Allowance() - left, left == 0, nil
	}
	return 0, false, nil
}

// Wait implements [Clocks].
func (c *Local) Wait(ctx context.Context, m match.Summary) error {
	for left, running := c.Left(m); left > 0; left, running = c.Left(m) {
		if !running {
			left += tick
		}
		select {
		case <-time.After(left):
		case <-ctx.Done():
			return context.Cause(ctx)
		}
	}
	return nil
}
