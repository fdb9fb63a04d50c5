//go:build cluster && linux

package clustertest

import (
	"fmt"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"google.golang.org/protobuf/types/known/durationpb"

	"golang.org/x/sync/errgroup"

	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
	"github.com/gamesd/gamesd/server/internal/lab/fixture"
)

// takeoverLimit is how soon the work of a server that has failed must go on.
const takeoverLimit = 5 * time.Second

// wantTakeover has another server take calls about so many matches and contests that some are sure to be the first
// server's. It calls fail, and checks that the machines answer, the contests begin and the clocks run out.
func wantTakeover(t *testing.T, c *cluster, fail func()) {
	const each, clock = 16, time.Second
	u, entrant := register(t, c.servers[1].addr), register(t, c.servers[1].addr)
	var against, contests, timed []string
	for range each {
		against, contests = append(against, u.create(diamantes(6, "easy", 0))), append(contests, entrant.organise(1))
	}
	notifications := must(entrant.Notifications.WatchNotifications(u.ctx, &gamesv1.WatchNotificationsRequest{}))
	for range each {
		timed = append(timed, u.create(diamantes(6, "me", clock)))
	}
	fail()
	failed := time.Now()
	wantWithin := func(what string, limit time.Duration) {
		t.Helper()
		took := time.Since(failed)
		if t.Logf("%s after %v", what, took); took > limit {
			t.Error("that is too late")
		}
	}

	var running errgroup.Group
	for i := range each {
		running.Go(func() error { return u.act(against[i], move("6,1", 1)) })
		running.Go(func() error { return entrant.startContest(contests[i]) })
	}
	check(running.Wait())
	for _, id := range against {
		fixture.Want(t, "moves", u.awaitTurn(id).GetMoveCount(), 2)
	}
	wantWithin("the machines had answered", takeoverLimit)
	for begun := map[string]bool{}; len(begun) < each; delete(begun, "") {
		begun[must(notifications.Recv()).GetMatch().GetContestId()] = true
	}
	wantWithin("the contests had begun", takeoverLimit)
	for _, id := range timed {
		wantTimeout(t, u, id)
	}
	wantWithin("the clocks had run out", takeoverLimit+clock)
}

// organise opens a contest between the user and a machine.
func (u user) organise(deals int32) string {
	id := must(u.Contests.CreateContest(u.ctx, contestRequest(deals))).GetContest().GetId()
	must(u.Contests.JoinContest(u.ctx, &gamesv1.JoinContestRequest{ContestId: id}))
	return id
}

func contestRequest(deals int32) *gamesv1.CreateContestRequest {
	return &gamesv1.CreateContestRequest{
		Game: "diamantes", Options: &gamesv1.GameOptions{Size: new(int32(4))}, Deals: deals, Levels: []string{"easy"}, Clock: durationpb.New(time.Minute),
	}
}

func (u user) startContest(id string) error {
	_, err := u.Contests.StartContest(u.ctx, &gamesv1.StartContestRequest{ContestId: id})
	return err
}

func TestAServerIsKilled(t *testing.T) {
	c := startCluster(t)
	load := startTraffic(t, c.addresses)
	wantTakeover(t, c, c.servers[0].kill)
	load.awaitMoves()
	c.servers[0].start()
	c.servers[1].kill()
	load.finish()
}

func TestAServerIsFrozenAndThawed(t *testing.T) {
	c := startCluster(t)
	load := startTraffic(t, c.addresses)
	wantTakeover(t, c, func() { c.servers[0].signal(syscall.SIGSTOP) })
	load.awaitMoves()
	c.servers[0].signal(syscall.SIGCONT)
	load.awaitMoves()
	c.servers[1].kill()
	c.servers[2].kill()
	load.finish()
}

func TestAServerFailsWhileItHoldsTheAppendLock(t *testing.T) {
	for _, signal := range []syscall.Signal{syscall.SIGSTOP, syscall.SIGKILL} {
		t.Run(signal.String(), func(t *testing.T) {
			c, proxies := startBehindProxies(t, nil)
			load := startTraffic(t, c.addresses)
			wantTakeover(t, c, func() {
				proxies[0].atNextAppend(func(l *link, request []byte) {
					withoutCommit(l, request)
					c.servers[0].signal(signal)
				})
			})
			if signal == syscall.SIGSTOP {
				wantPhrases(t, c.servers[1].output()+c.servers[2].output(), "held the append lock")
				c.servers[0].signal(syscall.SIGCONT)
			}
			load.finish()
		})
	}
}

func TestAServerIsCutOffFromTheDatabase(t *testing.T) {
	c, proxies := startBehindProxies(t, nil)
	load, alone := startTraffic(t, c.addresses), register(t, c.servers[0].addr)
	stream := must(alone.Notifications.WatchNotifications(alone.ctx, &gamesv1.WatchNotificationsRequest{}))
	must(stream.Recv())
	wantTakeover(t, c, func() { proxies[0].set(func() { proxies[0].down = true }) })
	_, err := stream.Recv()
	wantReason(t, err, gamesv1.ErrorReason_ERROR_REASON_STORE_UNAVAILABLE)
	load.awaitMoves()
	// A client passes over that server, which does not know its token.
	connect(t, c.addresses(0), register(t, c.servers[1].addr).token).create(diamantes(4, "me", 0))

	proxies[0].set(func() { proxies[0].down = false })
	c.servers[0].awaitLog("the database is back")
	alone.create(diamantes(4, "me", 0))
	load.finish()
}

func TestNoCallFailsInARollingRestart(t *testing.T) {
	c := startCluster(t)
	load := startTraffic(t, c.addresses)
	// A move with no expected sequence cannot be sent again, so it must not be cut short.
	var stopped atomic.Bool
	var unrepeatable errgroup.Group
	for i := range c.servers {
		u := register(t, c.addresses(i))
		unrepeatable.Go(func() (err error) {
			for err == nil && !stopped.Load() {
				err = u.act(u.create(diamantes(4, "me", 0)), move("4,1", 0))
			}
			return err
		})
	}
	for range 2 {
		for _, s := range c.servers {
			s.stop()
			s.start()
			load.awaitMoves()
		}
	}
	stopped.Store(true)
	fixture.WantError(t, unrepeatable.Wait(), nil)
	load.finish()
}

// So many contests that some are sure to be the first server's.
func TestContestsGoOnWhenTheirServerIsKilled(t *testing.T) {
	c := startCluster(t)
	const contests, deals = 16, 2
	ana := register(t, c.addresses(0))
	var ids []string
	for range contests {
		id := ana.organise(deals)
		check(ana.startContest(id))
		ids = append(ids, id)
	}
	c.servers[0].kill()
	for _, id := range ids {
		pairings := map[string]bool{}
		var matches []*gamesv1.ContestMatch
		for _, err := range ana.WatchContest(ana.ctx, id) {
			fixture.WantError(t, err, nil)
			matches = must(ana.Contests.ListContestMatches(ana.ctx, &gamesv1.ListContestMatchesRequest{ContestId: id})).GetMatches()
			for _, m := range matches {
				pairings[fmt.Sprint(m.GetDeal(), m.GetSeats())] = true
				fixture.WantError(t, playOut(ana.ctx, ana, m.GetMatchId(), func(acknowledgedMove) {}), nil)
			}
		}
		fixture.Want(t, "matches, and distinct pairings", []int{len(matches), len(pairings)}, []int{2 * deals, 2 * deals})
	}
}
