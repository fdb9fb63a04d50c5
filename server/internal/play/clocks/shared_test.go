package clocks

import (
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/gamesd/gamesd/server/internal/lab/fixture"
	"github.com/gamesd/gamesd/server/internal/model/cluster"
	"github.com/gamesd/gamesd/server/internal/model/match"
	"github.com/gamesd/gamesd/server/internal/model/stored"
	"github.com/gamesd/gamesd/server/internal/state/listing"
	"github.com/gamesd/gamesd/server/internal/store"
	"github.com/gamesd/gamesd/server/internal/store/disk"
)

// A scriptedCluster has the heartbeats that a test gives it.
type scriptedCluster struct {
	store.Alone
	mu      sync.Mutex
	view    cluster.View
	changed chan struct{}
}

func (c *scriptedCluster) View() (cluster.View, <-chan struct{}) {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.view, c.changed
}

func (c *scriptedCluster) beat(pauses ...cluster.Pause) {
	c.mu.Lock()
	c.view = cluster.View{Confirmed: time.Now(), Pauses: c.view.Pauses.With(pauses...)}
	close(c.changed)
	c.changed = make(chan struct{})
	c.mu.Unlock()
	synctest.Wait()
}

// onSharedTurn runs a test on a fake clock, at the start of a turn with five seconds in the bank.
func onSharedTurn(t *testing.T, test func(*testing.T, Shared, *scriptedCluster, match.Summary)) {
	fixture.OnFakeTime(t, func(t *testing.T) {
		s, log := fixture.OpenState(t, disk.OS)
		servers := &scriptedCluster{changed: make(chan struct{})}
		setup := &stored.Setup{Bank: 60_000, Seats: []*stored.Seat{{Player: "ana"}, {Player: "ben"}}}
		// The time in the record is its writer's, and counts for nothing.
		m, _ := s.Listing.Apply(1, &stored.Match{
			Time: 1, Sequence: 1, SeatToMove: 1, BankLeft: []int64{5000, 60_000}, Change: &stored.Match_Created{Created: &stored.Created{Setup: setup}},
		}, time.Now())
		test(t, Shared{Listing: s.Listing, Log: log, Cluster: servers}, servers, m)
	})
}

func TestASharedTurnRunsFromItsRecordThroughADrawOfferAndACheckpoint(t *testing.T) {
	onSharedTurn(t, func(t *testing.T, c Shared, _ *scriptedCluster, m match.Summary) {
		time.Sleep(time.Second)
		m, _ = c.Listing.Apply(m.ID, &stored.Match{Sequence: 2, SeatToMove: 1, BankLeft: m.BankLeft, Change: &stored.Match_DrawOffered{DrawOffered: &stored.DrawOffered{}}}, time.Now())
		restored := listing.New()
		restored.Restore(c.Listing.Snapshot())
		c.Listing = restored
		time.Sleep(time.Second)
		wantLeft(t, c, m, 3*time.Second)

		next, _ := c.Listing.Apply(m.ID, &stored.Match{Sequence: 3, SeatToMove: 2, MoveCount: 1, BankLeft: m.BankLeft}, time.Now())
		wantLeft(t, c, next, time.Minute)
		wantLeft(t, c, m, 0)
	})
}

func TestNoSharedClockRunsOutBeforeEveryServerHasShownThatItWasThere(t *testing.T) {
	for spent, pause := range map[time.Duration]time.Duration{5 * time.Second: 0, 4 * time.Second: 2 * time.Second} {
		onSharedTurn(t, func(t *testing.T, c Shared, servers *scriptedCluster, m match.Summary) {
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
			fixture.Want(t, "expired", expired(t, c, m), pause == 0)
		})
	}
}
