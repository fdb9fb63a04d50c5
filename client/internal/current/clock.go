package current

import (
	"context"
	"errors"
	"time"

	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/types/known/durationpb"

	"github.com/gamesd/gamesd/client/internal/output"
	"github.com/gamesd/gamesd/client/internal/render"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

// A clock counts down the turn that a match was at when the clock was made. It may be used
// while its follower waits. The nil clock does not run.
type clock struct {
	out    *output.Printer
	match  *gamesv1.Match
	end    time.Time // monotonic
	warned *warning  // the follower's, so that it lasts the turn
}

// A warning records that the user was told of being short of time.
type warning struct {
	given     bool
	moveCount int32
}

// clock returns the clock of f's match, or nil if none runs or no person is there to see it. It is
// nil without a connection too, since a server that is down stops its clocks.
func (v *View) clock(f *Follower) *clock {
	if f == nil || f.lost || f.match.GetTimeLeft() == nil || IsOver(f.match) || !v.out.Interactive() {
		return nil
	}
	return &clock{out: v.out, match: f.match, end: f.sent.Add(f.match.GetTimeLeft().AsDuration()), warned: &f.warned}
}

// WaitShowingClock is [Follower.Wait], during which any clock ticks on the cursor's row.
func (v *View) WaitShowingClock(ctx context.Context, f *Follower) error {
	c := v.clock(f)
	if c == nil || !v.console.CanRedraw() {
		return f.Wait(ctx)
	}
	defer v.console.Erase()
	for {
		tickCtx, cancel := c.untilChange(ctx, true)
		v.console.Redraw(v.out.Screen().TimeLeft(c.now(), false))
		err := f.Wait(tickCtx)
		cancel()
		if !errors.Is(err, context.DeadlineExceeded) || ctx.Err() != nil {
			return err
		}
	}
}

// tick is the unit in which a time is shown.
func tick(left time.Duration) time.Duration {
	if left > time.Hour {
		return time.Minute
	}
	return time.Second
}

// now returns the match with the time that is left now, rounded up to a tick.
func (c *clock) now() *gamesv1.Match {
	left := max(time.Until(c.end), 0)
	m := proto.CloneOf(c.match)
	m.TimeLeft = durationpb.New((left + tick(left) - 1).Truncate(tick(left)))
	return m
}

// untilTick returns how long it is until now or isLow changes, or 0 if neither will.
func (c *clock) untilTick() time.Duration {
	if c == nil {
		return 0
	}
	left := time.Until(c.end)
	if left <= 0 {
		return 0
	}
	next := (left-1)%tick(left) + 1
	if untilLow := c.untilLow(); untilLow > 0 {
		return min(next, untilLow)
	}
	return next
}

// lowTime is a tenth of the clock, but at least ten seconds, or half of a shorter clock.
func (c *clock) lowTime() time.Duration {
	whole := max(c.match.GetClock().AsDuration(), c.match.GetBank().GetInitial().AsDuration())
	return max(whole/10, min(whole/2, 10*time.Second))
}

// untilLow returns how long it is until isLow becomes true, or 0 if it will not.
func (c *clock) untilLow() time.Duration {
	if c == nil || !c.match.GetYourTurn() {
		return 0
	}
	return max(time.Until(c.end)-c.lowTime(), 0)
}

// isLow tells whether it is the user's own time that runs, and little is left.
func (c *clock) isLow() bool { return c != nil && c.match.GetYourTurn() && c.untilLow() == 0 }

// warn rings the bell and returns true, the first time in a turn that it finds isLow.
func (c *clock) warn() bool {
	if c == nil {
		return false
	}
	before := *c.warned
	*c.warned = warning{given: c.isLow(), moveCount: c.match.GetMoveCount()}
	if !c.warned.given || before == *c.warned {
		return false
	}
	c.out.Bell()
	return true
}

// untilChange returns a context that ends at the next tick of a clock that is shown, and
// otherwise when time runs low.
func (c *clock) untilChange(ctx context.Context, shown bool) (context.Context, context.CancelFunc) {
	timeout := c.untilLow()
	if shown {
		timeout = c.untilTick()
	}
	if timeout == 0 {
		return context.WithCancel(ctx)
	}
	return context.WithTimeout(ctx, timeout)
}

// warnInALine is for a terminal on which no clock ticks.
func (v *View) warnInALine(f *Follower) {
	if c := v.clock(f); c.warn() {
		s := v.out.Screen()
		v.out.Print(s.Paragraph(s.Warning(render.LowTime(c.now()))))
	}
}
