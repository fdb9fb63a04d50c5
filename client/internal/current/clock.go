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

// A Clock counts down the turn that a match was at when the Clock was made. It may be used
// while its follower waits. The nil Clock does not run.
type Clock struct {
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

// Clock returns the clock of f's match, or nil if none runs or no person is there to see it.
func (v *View) Clock(f *Follower) *Clock {
	if f == nil || f.match.GetTimeLeft() == nil || IsOver(f.match) || !v.out.Interactive() {
		return nil
	}
	return &Clock{out: v.out, match: f.match, end: f.sent.Add(f.match.GetTimeLeft().AsDuration()), warned: &f.warned}
}

// ClockStatus returns the prompt's status line for the open match, or nil if no clock runs.
func (v *View) ClockStatus() func() (string, time.Duration) {
	c := v.Clock(v.follower)
	if c == nil {
		return nil
	}
	return func() (string, time.Duration) {
		c.Warn()
		holds := c.UntilTick()
		return c.out.Screen().TimeLeft(c.Match(), c.IsLow()), holds
	}
}

// AbovePrompt returns the open match as it is to be drawn, without a time that the prompt's
// status line is about to show.
func (v *View) AbovePrompt(m *gamesv1.Match) *gamesv1.Match {
	if v.isAtPrompt(m) && v.console.CanEdit() && v.Clock(v.follower) != nil {
		return render.WithoutTimeLeft(m)
	}
	return m
}

// WaitShowingClock is [Follower.Wait], during which any clock ticks on the cursor's row.
func (v *View) WaitShowingClock(ctx context.Context, f *Follower) error {
	c := v.Clock(f)
	if c == nil || !v.console.CanRedraw() {
		return f.Wait(ctx)
	}
	defer v.console.EndBlock()
	defer v.console.Redraw("")
	for {
		tickCtx, cancel := WithTimeout(ctx, c.UntilTick())
		v.console.Redraw(v.out.Screen().TimeLeft(c.Match(), false))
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

// Match returns the match with the time that is left now, rounded up to a tick.
func (c *Clock) Match() *gamesv1.Match {
	left := max(time.Until(c.end), 0)
	m := proto.CloneOf(c.match)
	m.TimeLeft = durationpb.New((left + tick(left) - 1).Truncate(tick(left)))
	return m
}

// UntilTick returns how long it is until Match or IsLow changes, or 0 if neither will.
func (c *Clock) UntilTick() time.Duration {
	if c == nil {
		return 0
	}
	left := time.Until(c.end)
	if left <= 0 {
		return 0
	}
	next := (left-1)%tick(left) + 1
	if untilLow := c.UntilLow(); untilLow > 0 {
		return min(next, untilLow)
	}
	return next
}

// lowTime is a tenth of the clock, but at least ten seconds, or half of a shorter clock.
func (c *Clock) lowTime() time.Duration {
	whole := max(c.match.GetClock().AsDuration(), c.match.GetBank().GetInitial().AsDuration())
	return max(whole/10, min(whole/2, 10*time.Second))
}

// UntilLow returns how long it is until IsLow becomes true, or 0 if it will not.
func (c *Clock) UntilLow() time.Duration {
	if c == nil || !c.match.GetYourTurn() {
		return 0
	}
	return max(time.Until(c.end)-c.lowTime(), 0)
}

// IsLow tells whether it is the user's own time that runs, and little is left.
func (c *Clock) IsLow() bool { return c != nil && c.match.GetYourTurn() && c.UntilLow() == 0 }

// Warn rings the bell and returns true, the first time in a turn that it finds IsLow.
func (c *Clock) Warn() bool {
	if c == nil {
		return false
	}
	before := *c.warned
	*c.warned = warning{given: c.IsLow(), moveCount: c.match.GetMoveCount()}
	if !c.warned.given || before == *c.warned {
		return false
	}
	c.out.Bell()
	return true
}

// WithTimeout is [context.WithTimeout] for the times that a Clock returns, of which 0 is never.
func WithTimeout(ctx context.Context, timeout time.Duration) (context.Context, context.CancelFunc) {
	if timeout == 0 {
		return context.WithCancel(ctx)
	}
	return context.WithTimeout(ctx, timeout)
}

// warnInALine is for a prompt that has no status line.
func (v *View) warnInALine() {
	if c := v.Clock(v.follower); c.Warn() {
		s := v.out.Screen()
		v.out.Print(s.Paragraph(s.Warning(render.LowTime(c.Match()))))
	}
}
