//go:build cluster && linux

package clustertest

import (
	"testing"
	"time"

	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
	"github.com/gamesd/gamesd/server/internal/lab/fixture"
)

// awaitPools returns once the user is told of so many pools. No event tells of them, so this polls.
func (u user) awaitPools(t *testing.T, count int) []*gamesv1.Pool {
	t.Helper()
	for deadline := time.Now().Add(waitLimit); ; time.Sleep(10 * time.Millisecond) {
		pools := must(u.Pairing.ListPools(u.ctx, &gamesv1.ListPoolsRequest{})).GetPools()
		if len(pools) == count {
			return pools
		} else if time.Now().After(deadline) {
			t.Fatalf("the pools are %v, want %d", pools, count)
		}
	}
}

func TestPoolsCountThoseWhoWaitOnOtherServers(t *testing.T) {
	c := startCluster(t)
	ana, ben := register(t, c.servers[0].addr), register(t, c.servers[1].addr)
	anas := ana.find(time.Hour)
	pool := ben.awaitPools(t, 1)[0]
	fixture.Want(t, "ana's pool", []any{pool.GetGame(), pool.GetClock().AsDuration(), pool.GetWaitingCount()}, []any{"alak", time.Hour, int32(1)})

	defer ben.find(time.Minute).cancel()
	fixture.Want(t, "ana has waited longer", ana.awaitPools(t, 1)[0].GetYouWaitedLonger(), true)
	connect(t, c.servers[1].addr, ana.token).awaitPools(t, 1) // her own wait is not counted there either
	anas.cancel()
	ben.awaitPools(t, 0)
}
