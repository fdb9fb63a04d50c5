package current

import (
	"testing"
	"testing/synctest"
	"time"

	"google.golang.org/protobuf/types/known/durationpb"
	"google.golang.org/protobuf/types/known/timestamppb"

	"github.com/gamesd/gamesd/client/internal/output"
	"github.com/gamesd/gamesd/client/internal/terminal/console"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

func TestAClockTicksAndWarnsByItsLength(t *testing.T) {
	out := output.NewPrinter(console.New(), nil)
	for _, want := range []struct {
		clock, low time.Duration
		ticks      int
	}{
		{5 * time.Second, 2500 * time.Millisecond, 6},
		{30 * time.Second, 10 * time.Second, 30},
		{5 * time.Minute, 30 * time.Second, 300},
		{24 * time.Hour, 144 * time.Minute, 23*60 + 3600},
	} {
		synctest.Test(t, func(t *testing.T) {
			m := &gamesv1.Match{Clock: durationpb.New(want.clock), YourTurn: true}
			c := &clock{out: out, match: m, end: time.Now().Add(want.clock), warned: &warning{}}
			var warnings []time.Duration
			ticks := 0
			for ; c.untilTick() > 0; ticks++ {
				time.Sleep(c.untilTick())
				if c.warn() {
					warnings = append(warnings, time.Until(c.end))
				}
			}
			if ticks != want.ticks || len(warnings) != 1 || warnings[0] != want.low {
				t.Errorf("%v: %d ticks and warnings at %v, want %d and one at %v", want.clock, ticks, warnings, want.ticks, want.low)
			}
			if m.MoveCount++; !c.warn() {
				t.Errorf("%v: no warning in the next turn", want.clock)
			}
		})
	}
}

func TestAnUpdateThatWaitedKeepsItsAge(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		start, serverStart := time.Now(), time.Now().Add(-time.Hour)
		f := &Follower{}
		f.setMatch(&gamesv1.Match{UpdateTime: timestamppb.New(serverStart)}, true)
		time.Sleep(time.Minute)
		f.setMatch(&gamesv1.Match{UpdateTime: timestamppb.New(serverStart.Add(time.Second))}, true)
		if got := f.sent.Sub(start); got != time.Second {
			t.Errorf("it counts as sent after %v, want 1s", got)
		}
	})
}
