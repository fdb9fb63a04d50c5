package server

import (
	"os"
	"path/filepath"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"google.golang.org/protobuf/types/known/durationpb"

	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
	"github.com/gamesd/gamesd/server/disk"
	"github.com/gamesd/gamesd/server/internal/admin"
	"github.com/gamesd/gamesd/server/internal/lab/fixture"
	"github.com/gamesd/gamesd/server/internal/store/datadir"
)

const timedOut = gamesv1.OutcomeReason_OUTCOME_REASON_TIMED_OUT

// lateInATurn runs a test on fake time, when ana has used 20 of the 30 seconds for her move.
func lateInATurn(t *testing.T, c Config, test func(t *testing.T, r *rig, ana *user, id string)) {
	fixture.OnFakeTime(t, func(t *testing.T) {
		r := newFakeTimeRig(t, c)
		ana, ben, id := timedDuel(r, 30*time.Second)
		ben.join(id)
		time.Sleep(20 * time.Second)
		synctest.Wait()
		test(t, r, ana, id)
	})
}

func (u *user) wantSecondsLeft(id string, seconds float64) {
	u.t.Helper()
	want(u.t, "seconds left", u.get(id).GetTimeLeft().AsDuration().Seconds(), seconds)
}

func (r *rig) restartAfter(outage time.Duration, users ...*user) {
	r.stop()
	time.Sleep(outage)
	r.resume(users...)
}

func TestARestartGivesBackTheOutageAndNotTheTurn(t *testing.T) {
	for outage, toReconnect := range map[time.Duration]time.Duration{0: 2 * time.Second, 5 * time.Second: 5 * time.Second, 90 * 24 * time.Hour: 10 * time.Second} {
		lateInATurn(t, Config{}, func(t *testing.T, r *rig, ana *user, id string) {
			r.restartAfter(outage, ana)
			ana.wantSecondsLeft(id, 10)
			time.Sleep(toReconnect + 4*time.Second)
			ana.wantSecondsLeft(id, 6)

			r.restartAfter(outage, ana)
			time.Sleep(toReconnect + 6*time.Second - time.Millisecond)
			want(t, "losses just before", ana.score("alak", first), [3]int32{})
			time.Sleep(time.Millisecond)
			synctest.Wait()
			want(t, "losses, though nobody has opened the match", ana.score("alak", first), [3]int32{0, 1, 0})
		})
	}
}

// This one runs on real time, and so on PostgreSQL too.
func TestNoRestartAddsTimeToATurn(t *testing.T) {
	t.Parallel()
	r := newRig(t, Config{})
	ana, ben, id := timedDuel(r, time.Hour)
	ben.join(id)
	short := ana.create(&gamesv1.CreateMatchRequest{Game: "alak", Opponent: "ben", Clock: durationpb.New(time.Second)}).GetId()
	ben.join(short)
	wantOutcome(t, ben.awaitTurn(short), timedOut, loss, win)
	r.restart(ana)
	if used := time.Hour - ana.get(id).GetTimeLeft().AsDuration(); used < time.Second || used > time.Minute {
		t.Errorf("the turn has used %v, though a clock of one second has run out meanwhile", used)
	}
}

func TestACrashOrABackupGivesBackTheTimeSinceTheLastHeartbeat(t *testing.T) {
	for _, copyStore := range []func(t *testing.T, from, to string){
		func(_ *testing.T, from, to string) { // what a kill leaves
			check(os.CopyFS(datadir.JournalDir(to), os.DirFS(datadir.JournalDir(from))))
			check(os.WriteFile(filepath.Join(to, datadir.PausesFile), must(os.ReadFile(filepath.Join(from, datadir.PausesFile))), 0o600))
		},
		func(t *testing.T, from, to string) {
			_, _, err := admin.Store{FS: disk.OS, Dir: from}.Backup(t.Context(), to)
			check(err)
		},
	} {
		lateInATurn(t, Config{}, func(t *testing.T, r *rig, ana *user, id string) {
			copied := t.TempDir()
			copyStore(t, r.config.DataDir, copied)
			r.stop()
			time.Sleep(7 * 24 * time.Hour)
			r.config.DataDir = copied
			r.resume(ana)
			ana.wantSecondsLeft(id, 10)
		})
	}
}

func TestWithoutItsPausesEachTurnBeginsAgain(t *testing.T) {
	for _, damage := range []func(path string) error{os.Remove, func(path string) error { return os.Truncate(path, 3) }} {
		lateInATurn(t, Config{embedded: true}, func(t *testing.T, r *rig, ana *user, id string) {
			r.stop()
			check(damage(r.path(datadir.PausesFile)))
			time.Sleep(time.Hour)
			r.resume(ana)
			ana.wantSecondsLeft(id, 30)
			r.restartAfter(time.Hour, ana)
			wantOutcome(t, ana.get(id), timedOut, loss, win)
		})
	}
}

func TestTheTimeBetweenAnEmbeddedServersRunsIsNoPause(t *testing.T) {
	lateInATurn(t, Config{embedded: true}, func(t *testing.T, r *rig, ana *user, id string) {
		r.restartAfter(4*time.Second, ana)
		ana.wantSecondsLeft(id, 6)
		r.restartAfter(26*time.Second, ana)
		want(t, "losses, at once", ana.score("alak", first), [3]int32{0, 1, 0})
		wantRefusal(t, errOf(ana.try(id, "0-4", 0)), "MATCH_OVER", "ana lost on time")
	})
}

func TestAnOperatorsCommandDoesNotEndAnOutage(t *testing.T) {
	lateInATurn(t, Config{}, func(_ *testing.T, r *rig, ana *user, id string) {
		r.config.embedded, r.config.observer = true, true
		for range 2 {
			r.restartAfter(time.Hour, ana)
			time.Sleep(time.Minute)
			ana.wantSecondsLeft(id, 10)
		}
		r.config.embedded, r.config.observer = false, false
		r.restartAfter(time.Hour, ana)
		ana.wantSecondsLeft(id, 10)
	})
}

func TestAnEmbeddedServerGivesBackARealServersOutage(t *testing.T) {
	lateInATurn(t, Config{}, func(_ *testing.T, r *rig, ana *user, id string) {
		r.config.embedded = true
		r.restartAfter(time.Hour, ana)
		ana.wantSecondsLeft(id, 10)
	})
}

// A slowDisk takes its delay over each sync.
type slowDisk struct {
	disk.FS
	delay *atomic.Int64
}

type slowFile struct {
	disk.File
	delay *atomic.Int64
}

func (d slowDisk) OpenWrite(path string) (disk.File, error) {
	f, err := d.FS.OpenWrite(path)
	return slowFile{f, d.delay}, err
}

func (f slowFile) Sync() error {
	time.Sleep(time.Duration(f.delay.Load()))
	return f.File.Sync()
}

func TestTheWaitForASlowDiskIsOnNobodysClock(t *testing.T) {
	fixture.OnFakeTime(t, func(t *testing.T) {
		var delay atomic.Int64
		ana, ben, id := timedDuel(newFakeTimeRig(t, Config{fs: slowDisk{disk.OS, &delay}}), 2*time.Second)
		delay.Store(int64(3 * time.Second))
		want(t, "ana's time", ben.join(id).GetTimeLeft().AsDuration(), 2*time.Second)
		want(t, "ben's time", ana.do(id, "0-4").GetTimeLeft().AsDuration(), 2*time.Second)
		time.Sleep(time.Second)
		ben.wantSecondsLeft(id, 1)
		wantOutcome(t, ana.awaitTurn(id), timedOut, win, loss)
		delay.Store(0)
		time.Sleep(time.Minute) // fake time stands still during a stop, so no slow sync may be left
	})
}
