package scheduler

import (
	"context"
	"errors"
	"math/rand/v2"
	"runtime"
	"sync/atomic"
	"syscall"
	"testing"
	"testing/synctest"
	"time"

	"github.com/gamesd/gamesd/engine"
	"github.com/gamesd/gamesd/engine/alak"
	"github.com/gamesd/gamesd/server/disk"
	"github.com/gamesd/gamesd/server/internal/lab/fixture"
	"github.com/gamesd/gamesd/server/internal/lab/simdisk"
	"github.com/gamesd/gamesd/server/internal/model/cluster"
	"github.com/gamesd/gamesd/server/internal/model/games"
	"github.com/gamesd/gamesd/server/internal/model/match"
	"github.com/gamesd/gamesd/server/internal/model/stored"
	"github.com/gamesd/gamesd/server/internal/play/clocks"
	"github.com/gamesd/gamesd/server/internal/play/host"
	"github.com/gamesd/gamesd/server/internal/search/pool"
	"github.com/gamesd/gamesd/server/internal/store"
	"github.com/gamesd/gamesd/server/internal/store/datadir"
)

// These tests run on a fake clock, so their sleeps take no time.

const searchTime = 10 * time.Second

var errSearchFailed = errors.New("the search failed")

// slowAlak is Alak with a machine that takes searchTime for a move.
type slowAlak struct {
	engine.Game
	started, finished atomic.Int32
	failing           atomic.Bool
}

func (g *slowAlak) Machine(engine.Level) engine.Machine {
	return func(line engine.Line, _ *rand.Rand, yield engine.Yield) (engine.Move, error) {
		g.started.Add(1)
		for range searchTime / time.Second {
			time.Sleep(time.Second)
			if err := yield(); err != nil {
				return nil, err
			}
		}
		if g.failing.Load() {
			return nil, errSearchFailed
		}
		g.finished.Add(1)
		return line.Position().Moves()[0], nil
	}
}

// A yieldingLog lets other goroutines run before an append returns. So a job starts
// before the host shows the change that it was started for.
type yieldingLog struct {
	store.Log
	failing *atomic.Bool
}

func (l yieldingLog) Append(ctx context.Context, key string, version uint64, data []byte, claims ...store.Claim) error {
	defer runtime.Gosched()
	if l.failing.Load() {
		return syscall.EMFILE
	}
	return l.Log.Append(ctx, key, version, data, claims...)
}

// A rig is a real host and store, on which a test starts schedulers.
type rig struct {
	Config
	t    *testing.T
	game *slowAlak
	disk *simdisk.FailingSync

	heartbeat *datadir.Heartbeat

	failAppends atomic.Bool // as they may for a while, without harm to the log
}

func onRig(t *testing.T, test func(*testing.T, *rig)) {
	fixture.OnFakeTime(t, func(t *testing.T) {
		r := &rig{t: t, game: &slowAlak{Game: alak.Game()}, disk: &simdisk.FailingSync{FS: disk.OS}}
		r.State, r.Log = fixture.OpenState(t, r.disk)
		r.heartbeat = fixture.StartHeartbeat(t, r.Log)
		r.Pool, r.Cluster, r.Logger = pool.New(1), r.heartbeat, fixture.Quiet
		r.Clocks = clocks.Clocks{Listing: r.State.Listing, Log: r.Log, Cluster: r.Cluster}
		r.Host = host.New(host.Config{
			Log: yieldingLog{r.Log, &r.failAppends}, State: r.State, Games: games.List{r.game}, Pool: r.Pool, Clocks: r.Clocks, Logger: fixture.Quiet,
			Storage: fixture.UnlimitedStorage{}, OnDamage: func() {}, IsSaved: func(context.Context, match.Summary) bool { return false },
		})
		test(t, r)
	})
}

func (r *rig) start() *Scheduler {
	s := Start(r.Config)
	r.t.Cleanup(s.Stop)
	return s
}

// create opens a new match of ana's until the test ends.
func (r *rig) create(req match.CreateRequest) *host.Handle {
	req.Creator, req.Game = "ana", "alak"
	plan := func(engine.Yield) (match.Plan, error) { return req.Plan(games.List{r.game}, nil) }
	m, err := r.Host.Create(r.t.Context(), host.Creation{Player: "ana", Plan: plan, Class: pool.ShortTasks})
	fixture.WantError(r.t, err, nil)
	handle, err := r.Host.Open(r.t.Context(), m.ID)
	fixture.WantError(r.t, err, nil)
	r.t.Cleanup(handle.Close)
	return handle
}

func (r *rig) act(handle *host.Handle, kind match.ActionKind) error {
	_, _, err := handle.Act(r.t.Context(), "ana", match.Action{Kind: kind, Move: handle.Match().Line.Position().Moves()[0].String()})
	return err
}

// after returns a match once the time has passed, and all that was due is done.
func after(d time.Duration, handle *host.Handle) *match.Match {
	time.Sleep(d)
	synctest.Wait()
	return handle.Match()
}

func TestAMachineMovesOnceForEachTurn(t *testing.T) {
	onRig(t, func(t *testing.T, r *rig) {
		dueAtStart := r.create(match.CreateRequest{Seat: 2})
		s := r.start()
		fixture.Want(t, "moves", after(searchTime, dueAtStart).MoveCount, 1)

		handle := r.create(match.CreateRequest{Seat: 2})
		old := handle.Match().Summary
		s.Reschedule(old)
		fixture.Want(t, "moves", after(searchTime, handle).MoveCount, 1)
		fixture.WantError(t, r.act(handle, match.Move), nil)
		s.Reschedule(old)
		fixture.Want(t, "moves", after(searchTime, handle).MoveCount, 3)
		s.Reschedule(old)
		fixture.Want(t, "moves", after(time.Hour, handle).MoveCount, 3)
		fixture.Want(t, "searches", r.game.started.Load(), 3)
		fixture.Want(t, "jobs left", len(s.jobs), 0)
	})
}

func TestAChangeCancelsTheSearch(t *testing.T) {
	for _, kind := range []match.ActionKind{match.Undo, match.Resign} {
		onRig(t, func(t *testing.T, r *rig) {
			r.start()
			handle := r.create(match.CreateRequest{})
			fixture.WantError(t, r.act(handle, match.Move), nil)
			time.Sleep(searchTime / 2)
			fixture.WantError(t, r.act(handle, kind), nil)
			fixture.Want(t, "sequence", after(time.Hour, handle).Sequence, 3)
			fixture.Want(t, "searches started and finished", []int32{r.game.started.Load(), r.game.finished.Load()}, []int32{1, 0})
			fixture.WantError(t, handle.View().Err, nil)
		})
	}
}

func TestAFailedTurnIsPublishedAndTriedAgainEverLessOften(t *testing.T) {
	onRig(t, func(t *testing.T, r *rig) {
		s := r.start()
		r.game.failing.Store(true)
		handle := r.create(match.CreateRequest{Seat: 2})
		m := after(time.Hour, handle)
		fixture.WantError(t, handle.View().Err, errSearchFailed)
		fixture.Want(t, "searches", r.game.started.Load(), 18) // 13 doublings, then one in ten minutes

		r.game.failing.Store(false)
		s.Reschedule(m.Summary)
		fixture.Want(t, "moves", after(searchTime, handle).MoveCount, 1)
	})
}

func TestATimeoutThatCouldNotBeStoredIsTriedAgain(t *testing.T) {
	onRig(t, func(t *testing.T, r *rig) {
		r.start()
		handle := r.create(match.CreateRequest{Clock: match.ClockRequest{PerMove: new(time.Second)}})
		r.failAppends.Store(true)
		fixture.Want(t, "over", after(2*time.Second, handle).Over(), false)
		r.failAppends.Store(false)
		fixture.Want(t, "reason", after(time.Second, handle).Ended.GetReason(), stored.Reason_REASON_TIMED_OUT)
	})
}

func TestOnlyAPlayersOwnTimeRunsOut(t *testing.T) {
	onRig(t, func(t *testing.T, r *rig) {
		const clock = searchTime / 2
		r.start()
		handle := r.create(match.CreateRequest{Clock: match.ClockRequest{PerMove: new(clock)}})
		time.Sleep(clock - time.Millisecond)
		fixture.WantError(t, r.act(handle, match.Move), nil)
		_, running := r.Clocks.Left(handle.Match().Summary)
		fixture.Want(t, "the machine's clock runs", running, false)

		left, _ := r.Clocks.Left(after(searchTime, handle).Summary)
		fixture.Want(t, "time left", left, clock)
		fixture.Want(t, "over just before", after(clock-time.Millisecond, handle).Over(), false)
		ended := after(time.Millisecond, handle).Ended
		fixture.Want(t, "reason", ended.GetReason(), stored.Reason_REASON_TIMED_OUT)
		fixture.Want(t, "results", ended.GetResults(), match.LostBy(1, 2))
	})
}

func TestNothingHappensWhileStopped(t *testing.T) {
	onRig(t, func(t *testing.T, r *rig) {
		s := r.start()
		timed, searching := r.create(match.CreateRequest{Clock: match.ClockRequest{PerMove: new(time.Minute)}}), r.create(match.CreateRequest{Seat: 2})
		time.Sleep(searchTime / 2)
		s.Stop()
		later := r.create(match.CreateRequest{Seat: 2})
		for _, handle := range []*host.Handle{timed, searching, later} {
			fixture.Want(t, "sequence", after(time.Hour, handle).Sequence, 1)
		}

		r.start()
		fixture.Want(t, "the overdue match, as soon as a scheduler has started", timed.Match().Ended.GetReason(), stored.Reason_REASON_TIMED_OUT)
	})
}

func TestClocksHaltWhileTheLogIsNotWritable(t *testing.T) {
	onRig(t, func(t *testing.T, r *rig) {
		r.start()
		handle := r.create(match.CreateRequest{Clock: match.ClockRequest{PerMove: new(time.Minute)}})
		r.disk.Broken.Store(true)
		fixture.WantError(t, r.act(handle, match.Move), store.ErrFailed)
		_, running := r.Clocks.Left(handle.Match().Summary)
		fixture.Want(t, "the clock runs", running, false)
	})
}

func TestIdleMatchesExpireUnlessAClockRuns(t *testing.T) {
	onRig(t, func(t *testing.T, r *rig) {
		idle, timed := r.create(match.CreateRequest{}), r.create(match.CreateRequest{Clock: match.ClockRequest{PerMove: new(24 * time.Hour)}})
		r.heartbeat.Leave()
		time.Sleep(match.IdleLimit)
		recent := r.create(match.CreateRequest{})
		r.ExpireIdle = true
		r.start()
		fixture.Want(t, "over before the first sweep", after(sweepInterval-time.Second, idle).Over(), false)
		fixture.Want(t, "reason", after(time.Second, idle).Ended.GetReason(), stored.Reason_REASON_ABANDONED)
		fixture.Want(t, "the others are over", timed.Match().Over() || recent.Match().Over(), false)
	})
}

// A changingCluster gives all the work to this server, or all to another.
type changingCluster struct {
	store.Cluster
	owner   atomic.Int64
	changed chan struct{}
}

func (c *changingCluster) Members() (cluster.Members, <-chan struct{}) {
	return cluster.Members{Self: 1, All: []cluster.ServerID{cluster.ServerID(c.owner.Load())}}, c.changed
}

func (c *changingCluster) giveTo(owner int64) {
	c.owner.Store(owner)
	c.changed <- struct{}{}
}

func TestJobsAndIdleMatchesAreLeftToTheirOwner(t *testing.T) {
	onRig(t, func(t *testing.T, r *rig) {
		r.heartbeat.SetNeeded(false) // months pass, with no clock
		c := &changingCluster{Cluster: r.Cluster, changed: make(chan struct{})}
		r.Cluster, r.ExpireIdle = c, true
		r.start()
		c.giveTo(1)
		machine, idle := r.create(match.CreateRequest{Seat: 2}), r.create(match.CreateRequest{Opponent: "me"})
		time.Sleep(searchTime / 2)
		c.giveTo(2)
		fixture.Want(t, "the idle match is over", after(2*match.IdleLimit, idle).Over(), false)
		fixture.Want(t, "searches started and finished", []int32{r.game.started.Load(), r.game.finished.Load()}, []int32{1, 0})

		c.giveTo(1)
		fixture.Want(t, "moves", after(searchTime, machine).MoveCount, 1)
		fixture.Want(t, "the idle match is over", after(sweepInterval, idle).Over(), true)
	})
}
