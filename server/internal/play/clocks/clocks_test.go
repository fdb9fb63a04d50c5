package clocks

import (
	"context"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/gamesd/gamesd/server/disk"
	"github.com/gamesd/gamesd/server/internal/lab/fixture"
	"github.com/gamesd/gamesd/server/internal/model/cluster"
	"github.com/gamesd/gamesd/server/internal/model/match"
	"github.com/gamesd/gamesd/server/internal/model/stored"
	"github.com/gamesd/gamesd/server/internal/state/listing"
	"github.com/gamesd/gamesd/server/internal/store"
)

// A scriptedCluster has the heartbeats that a test gives it.
type scriptedCluster struct {
	store.Cluster
	mu      sync.Mutex
	view    cluster.View
	changed chan struct{}
}

func (c *scriptedCluster) View() (cluster.View, <-chan struct{}) {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.view, c.changed
}

func (c *scriptedCluster) Connected() context.Context { return context.Background() }

func (c *scriptedCluster) beat(pauses ...cluster.Pause) {
	c.mu.Lock()
	c.view = cluster.View{Confirmed: time.Now(), Pauses: c.view.Pauses.With(pauses...)}
	close(c.changed)
	c.changed = make(chan struct{})
	c.mu.Unlock()
	synctest.Wait()
}

// onTurn runs a test on a fake clock, at the start of a turn with five seconds in the bank.
func onTurn(t *testing.T, test func(*testing.T, Clocks, *scriptedCluster, match.Summary)) {
	fixture.OnFakeTime(t, func(t *testing.T) {
		s, log := fixture.OpenState(t, disk.OS)
		servers := &scriptedCluster{changed: make(chan struct{})}
		setup := &stored.Setup{Bank: 60_000, Seats: []*stored.Seat{{Player: "ana"}, {Player: "ben"}}}
		m, _ := s.Listing.Apply(1, &stored.Match{
			Time: time.Now().UnixMilli(), Sequence: 1, SeatToMove: 1, BankLeft: []int64{5000, 60_000}, Change: &stored.Match_Created{Created: &stored.Created{Setup: setup}},
		})
		test(t, Clocks{Listing: s.Listing, Log: log, Cluster: servers}, servers, m)
	})
}

func wantLeft(t *testing.T, c Clocks, m match.Summary, wanted time.Duration) {
	t.Helper()
	left, _ := c.Left(m)
	fixture.Want(t, "time left", left, wanted)
}

func TestATurnRunsFromItsRecordThroughADrawOfferAndACheckpoint(t *testing.T) {
	onTurn(t, func(t *testing.T, c Clocks, _ *scriptedCluster, m match.Summary) {
		time.Sleep(time.Second)
		m, _ = c.Listing.Apply(m.ID, &stored.Match{Time: time.Now().UnixMilli(), Sequence: 2, SeatToMove: 1, BankLeft: m.BankLeft, Change: &stored.Match_DrawOffered{DrawOffered: &stored.DrawOffered{}}})
		restored := listing.New()
		restored.Restore(c.Listing.Snapshot())
		c.Listing = restored
		time.Sleep(time.Second)
		wantLeft(t, c, m, 3*time.Second)

		next, _ := c.Listing.Apply(m.ID, &stored.Match{Time: time.Now().UnixMilli(), Sequence: 3, SeatToMove: 2, MoveCount: 1, BankLeft: m.BankLeft})
		wantLeft(t, c, next, time.Minute)
		wantLeft(t, c, m, 0)
	})
}

func TestNoClockRunsOutBeforeEveryServerHasShownThatItWasThere(t *testing.T) {
	for spent, pause := range map[time.Duration]time.Duration{5 * time.Second: 0, 4 * time.Second: 2 * time.Second} {
		onTurn(t, func(t *testing.T, c Clocks, servers *scriptedCluster, m match.Summary) {
			timedOut, judged := make(chan error, 1), make(chan time.Duration, 1)
			go func() { timedOut <- c.Wait(t.Context(), m) }()
			time.Sleep(4 * time.Second)
			servers.beat()
			time.Sleep(2 * time.Second)
			go func() {
				spent, _, _ := c.Spent(t.Context(), m)
				judged <- spent
			}()
			synctest.Wait()
			fixture.Want(t, "answers before the heartbeat", len(timedOut)+len(judged), 0)

			servers.beat(cluster.Pause{From: time.Now().Add(-pause), Until: time.Now()})
			fixture.Want(t, "spent", <-judged, spent)
			fixture.Want(t, "timed out", len(timedOut) == 1, pause == 0)
			fixture.Want(t, "expired", c.Expired(m), pause == 0)
		})
	}
}
