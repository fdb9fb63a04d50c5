package server

import (
	"testing"
	"time"

	"google.golang.org/protobuf/types/known/durationpb"

	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
	"github.com/gamesd/gamesd/server/internal/lab/fixture"
	"github.com/gamesd/gamesd/server/internal/model/cluster"
)

// These tests run on synctest's fake clock, so their sleeps take no time.

func bank(initial, increment time.Duration) *gamesv1.TimeBank {
	return &gamesv1.TimeBank{Initial: durationpb.New(initial), Increment: durationpb.New(increment)}
}

// duelWithBank returns two players at the start of Alak with a clock of 1m+3s, ana to move.
func duelWithBank(r *rig) (ana, ben *user, id string) {
	ana, ben = r.register("ana"), r.register("ben")
	id = ana.create(&gamesv1.CreateMatchRequest{Game: "alak", Opponent: "ben", Bank: bank(time.Minute, 3*time.Second)}).GetId()
	time.Sleep(time.Hour) // no bank runs while the match waits
	ben.join(id)
	return ana, ben, id
}

// wantSeconds checks the time left to the seat to move, and then each seat's bank.
func wantSeconds(t *testing.T, m interface {
	GetTimeLeft() *durationpb.Duration
	GetBankLeft() []*durationpb.Duration
}, seconds ...float64,
) {
	t.Helper()
	got := []float64{m.GetTimeLeft().AsDuration().Seconds()}
	for _, left := range m.GetBankLeft() {
		got = append(got, left.AsDuration().Seconds())
	}
	want(t, "time left, and the banks", got, seconds)
}

func TestABankRunsDownAndGainsItsIncrement(t *testing.T) {
	fixture.OnFakeTime(t, func(t *testing.T) {
		ana, ben, id := duelWithBank(newFakeTimeRig(t, Config{}))
		stream := ben.attach(id, nil)
		time.Sleep(10 * time.Second)
		wantSeconds(t, ana.get(id), 50, 60, 60)
		wantSeconds(t, ana.do(id, "0-4"), 60, 53, 60)
		wantSeconds(t, stream.event(), 60, 53, 60)
		time.Sleep(time.Second)
		wantSeconds(t, ben.do(id, "7-6"), 53, 53, 62)

		began := time.Now()
		over := ben.awaitTurn(id)
		want(t, "waited", time.Since(began), 53*time.Second)
		wantOutcome(t, over, gamesv1.OutcomeReason_OUTCOME_REASON_TIMED_OUT, loss, win)
		wantSeconds(t, over, 0, 0, 62)
	})
}

func TestADrawOfferOrARefusedMoveGainsNoTime(t *testing.T) {
	fixture.OnFakeTime(t, func(t *testing.T) {
		ana, _, id := duelWithBank(newFakeTimeRig(t, Config{}))
		time.Sleep(10 * time.Second)
		wantSeconds(t, ana.do(id, "draw"), 50, 60, 60)
		time.Sleep(10 * time.Second)
		wantRefusal(t, errOf(ana.try(id, "0-1", 0)), "ILLEGAL_MOVE")
		time.Sleep(10 * time.Second)
		wantSeconds(t, ana.do(id, "0-4"), 60, 33, 60)
	})
}

func TestAnUndoGivesNoTimeBackAndAMachineHasNoClock(t *testing.T) {
	fixture.OnFakeTime(t, func(t *testing.T) {
		ana := newFakeTimeRig(t, Config{}).register("ana")
		id := ana.create(&gamesv1.CreateMatchRequest{Game: "alak", Opponent: "random", Bank: bank(time.Minute, 3*time.Second)}).GetId()
		time.Sleep(10 * time.Second)
		wantSeconds(t, ana.playOn(id, 1), 53, 53, 60)
		time.Sleep(20 * time.Second)
		wantSeconds(t, ana.do(id, "undo"), 33, 33, 60)
	})
}

func TestARestartGivesABankBackOnlyTheOutage(t *testing.T) {
	fixture.OnFakeTime(t, func(t *testing.T) {
		r := newFakeTimeRig(t, Config{})
		ana, ben, id := duelWithBank(r)
		time.Sleep(10 * time.Second)
		ana.do(id, "0-4")
		ben.do(id, "7-6")
		time.Sleep(50 * time.Second)
		r.stop()
		time.Sleep(time.Hour)
		r.resume(ana, ben)

		wantSeconds(t, must(ana.ListMatches(ana.ctx, &gamesv1.ListMatchesRequest{})).GetMatches()[0], 3, 53, 63)
		time.Sleep(cluster.MaxReconnect + 2*time.Second)
		wantSeconds(t, ana.do(id, "1-0"), 63, 4, 63)
	})
}

func TestABankHasItsRange(t *testing.T) {
	t.Parallel()
	const day = 24 * time.Hour
	ana := newRig(t, Config{}).register("ana")
	refused := func(req *gamesv1.CreateMatchRequest, phrase string) {
		t.Helper()
		req.Game = "2048"
		wantRefusal(t, errOf(ana.CreateMatch(ana.ctx, req)), "INVALID_REQUEST", phrase)
	}
	for _, b := range []*gamesv1.TimeBank{{}, bank(time.Second-1, 0), bank(-time.Minute, 0), bank(30*day+1, 0)} {
		refused(&gamesv1.CreateMatchRequest{Bank: b}, "from one second to 30 days")
	}
	for _, b := range []*gamesv1.TimeBank{bank(time.Minute, -1), bank(time.Minute, day+1)} {
		refused(&gamesv1.CreateMatchRequest{Bank: b}, "up to a day")
	}
	refused(&gamesv1.CreateMatchRequest{Bank: bank(time.Minute, 0), Clock: durationpb.New(time.Minute)}, "not both")

	want(t, "the least", ana.create(&gamesv1.CreateMatchRequest{Game: "2048", Bank: bank(time.Second, 0)}).GetBank(), bank(time.Second, 0))
	most := ana.create(&gamesv1.CreateMatchRequest{Game: "2048", Bank: bank(30*day, day)}).GetId()
	want(t, "the most, after a move", ana.playOn(most, 1).GetBankLeft()[0].AsDuration(), 30*day)
}
