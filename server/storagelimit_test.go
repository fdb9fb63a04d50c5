package server

import (
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"google.golang.org/grpc/status"

	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
	"github.com/gamesd/gamesd/server/internal/lab/fixture"
)

const mebibyte = 1 << 20

func onOneMebibyteAnHour(t *testing.T, test func(t *testing.T, r *rig, ana *user)) {
	fixture.OnFakeTime(t, func(t *testing.T) {
		r := newFakeTimeRig(t, Config{Limits: Limits{StorageMiBPerHour: 1}})
		test(t, r, r.register("ana"))
	})
}

func (r *rig) storedBytes() int { return int(r.server.backend.Log.Stats().Bytes) }

// fill imports a long match until the user is refused, and returns the request and its refusal.
func (u *user) fill(id string) (req *gamesv1.ImportMatchRequest, refused error) {
	req = &gamesv1.ImportMatchRequest{Record: u.export(id)}
	for i := 0; refused == nil && i < 100; i++ {
		_, refused = u.ImportMatch(u.ctx, req)
	}
	return req, refused
}

// wantHourlyRate checks that the store grows at nearly the limit, and no faster, while work runs.
func (r *rig) wantHourlyRate(work func()) {
	r.t.Helper()
	before, began := r.storedBytes(), time.Now()
	work()
	if rate := float64(r.storedBytes()-before) / time.Since(began).Hours(); rate < 0.7*mebibyte || rate > 1.05*mebibyte {
		r.t.Errorf("the store grew by %.0f bytes an hour", rate)
	}
}

func TestWhatAPlayerStartsImportsAndSavesIsLimitedByTheHour(t *testing.T) {
	onOneMebibyteAnHour(t, func(t *testing.T, r *rig, ana *user) {
		id := bigMatch(ana)
		req, err := ana.fill(id)
		wantRefusal(t, err, "LIMIT_EXCEEDED", "1 MiB an hour")
		if stored := r.storedBytes(); stored < 900<<10 || stored > mebibyte {
			t.Errorf("ana stored %d bytes", stored)
		}
		big := &gamesv1.CreateMatchRequest{Game: "diamantes", Options: &gamesv1.GameOptions{Size: new(int32(99))}}
		wantRefusal(t, errOf(ana.CreateMatch(ana.ctx, big)), "LIMIT_EXCEEDED", "1 MiB an hour")
		wantRefusal(t, errOf(ana.SaveMatch(ana.ctx, &gamesv1.SaveMatchRequest{MatchId: id})), "LIMIT_EXCEEDED", "1 MiB an hour")
		ben := r.register("ben")
		must(ben.ImportMatch(ben.ctx, req))
		_, delay, _ := strings.Cut(status.Convert(err).Message(), "try again in ")
		time.Sleep(must(time.ParseDuration(delay)) - time.Second)
		wantRefusal(t, errOf(ana.ImportMatch(ana.ctx, req)), "LIMIT_EXCEEDED", "try again in 1s")
		time.Sleep(time.Second)
		must(ana.ImportMatch(ana.ctx, req))
	})
}

func TestPastTheLimitMovesAreSlowedAndUndosRefused(t *testing.T) {
	onOneMebibyteAnHour(t, func(t *testing.T, r *rig, ana *user) {
		id := ana.create(&gamesv1.CreateMatchRequest{Game: "diamantes", Opponent: "random", Options: &gamesv1.GameOptions{Size: new(int32(40))}}).GetId()
		_, _ = ana.fill(bigMatch(ana))
		var refused error
		for i := 0; refused == nil && i < 1000; i++ {
			ana.playOn(id, 1)
			_, refused = ana.try(id, "undo", 0)
		}
		wantRefusal(t, refused, "LIMIT_EXCEEDED", "1 MiB an hour")
		r.wantHourlyRate(func() { ana.playOn(id, 150) }) // enough that the last move and its reply, which may pass the limit, hardly count
	})
}

func TestContestsOfMachinesWaitAndLeaveTheirOrganiserRoomToPlay(t *testing.T) {
	onOneMebibyteAnHour(t, func(t *testing.T, r *rig, ana *user) {
		var ids []string
		for range 10 {
			ids = append(ids, ana.organise(&gamesv1.CreateContestRequest{Game: "2048-random", Deals: 50, Levels: []string{"random", "easy"}}))
		}
		must(ana.startContest(ids[0])) // only one: a start is stored even after the machines have stopped
		synctest.Wait()
		if stored := r.storedBytes(); stored < mebibyte/2 || stored > mebibyte*3/4 {
			t.Errorf("the machines stored %d bytes before they waited", stored)
		}
		for _, id := range ids[1:] {
			must(ana.startContest(id))
		}
		time.Sleep(5 * time.Minute) // until the limit has refilled by what those starts stored
		r.wantHourlyRate(func() { time.Sleep(10 * time.Minute) })

		began := time.Now()
		ana.playOn(ana.create(&gamesv1.CreateMatchRequest{Game: "diamantes", Opponent: "random"}).GetId(), 100)
		want(t, "how long ana waited", time.Since(began), 0)
	})
}
