package clocks

import (
	"testing"
	"time"

	"github.com/gamesd/gamesd/server/internal/lab/fixture"
	"github.com/gamesd/gamesd/server/internal/model/match"
	"github.com/gamesd/gamesd/server/internal/model/stored"
	"github.com/gamesd/gamesd/server/internal/store/disk"
)

// onTurn runs a test on a fake clock, at the start of a turn of one second.
func onTurn(t *testing.T, test func(*testing.T, *Local, match.Summary)) {
	fixture.OnFakeTime(t, func(t *testing.T) {
		c := StartLocal(fixture.OpenState(t, disk.OS))
		defer c.Stop()
		m := match.Summary{SeatToMove: 1, Setup: &stored.Setup{Clock: 1000, Seats: []*stored.Seat{{Player: "ana"}, {Player: "ben"}}}}
		c.changed(m)
		test(t, c, m)
	})
}

func expired(t *testing.T, c Clocks, m match.Summary) bool {
	t.Helper()
	_, expired, err := c.Spent(t.Context(), m)
	fixture.WantError(t, err, nil)
	return expired
}

func wantLeft(t *testing.T, c Clocks, m match.Summary, wanted time.Duration) {
	t.Helper()
	left, _ := c.Left(m)
	fixture.Want(t, "time left", left, wanted)
}

func TestTimeInWhichTheProcessStandsStillIsNotCounted(t *testing.T) {
	onTurn(t, func(t *testing.T, c *Local, m match.Summary) {
		time.Sleep(tick + tick/2)
		wantLeft(t, c, m, time.Second-tick-tick/2)
		c.ticker.Stop() // No timer fires in a process that is stopped.
		time.Sleep(2 * time.Second)
		fixture.Want(t, "expired, to a move that is read before any timer fires", expired(t, c, m), false)

		c.tick()
		resumed := time.Now()
		fixture.WantError(t, c.Wait(t.Context(), m), nil)
		fixture.Want(t, "the rest of the turn", time.Since(resumed), time.Second-tick-tick/2)
		fixture.Want(t, "expired", expired(t, c, m), true)
	})
}

func TestATurnBeginsOnceItIsStoredAndADrawOfferDoesNotRestartIt(t *testing.T) {
	onTurn(t, func(t *testing.T, c *Local, m match.Summary) {
		const slowDisk = 300 * time.Millisecond
		store := func(m match.Summary) match.Summary {
			m.UpdateTime = time.Now().UnixMilli()
			time.Sleep(slowDisk)
			c.changed(m)
			return m
		}
		time.Sleep(time.Second / 2)
		wantLeft(t, c, store(m), time.Second/2)

		next := m
		next.MoveCount, next.SeatToMove = 1, 2
		wantLeft(t, c, store(next), time.Second)
		fixture.Want(t, "the turn before is expired", expired(t, c, m), false)
	})
}
