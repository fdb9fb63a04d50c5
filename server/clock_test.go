package server

import (
	"testing"
	"time"

	"google.golang.org/protobuf/types/known/durationpb"

	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
	"github.com/gamesd/gamesd/server/internal/lab/fixture"
)

// These tests run on synctest's fake clock, so their sleeps take no time.

func timedDuel(r *rig, clock time.Duration) (ana, ben *user, id string) {
	ana, ben = r.register("ana"), r.register("ben")
	return ana, ben, ana.create(&gamesv1.CreateMatchRequest{Game: "alak", Opponent: "ben", Clock: durationpb.New(clock)}).GetId()
}

func TestTheClockLosesTheMatch(t *testing.T) {
	fixture.OnFakeTime(t, func(t *testing.T) {
		ana, ben, id := timedDuel(newFakeTimeRig(t, Config{}), 30*time.Second)
		ben.join(id)
		time.Sleep(29 * time.Second)
		want(t, "ben's time", ana.do(id, "0-4").GetTimeLeft().AsDuration(), 30*time.Second)
		time.Sleep(20 * time.Second)
		want(t, "ben's time after an offer", ben.do(id, "draw").GetTimeLeft().AsDuration(), 10*time.Second)

		began := time.Now()
		wantOutcome(t, ana.awaitTurn(id), gamesv1.OutcomeReason_OUTCOME_REASON_TIMED_OUT, win, loss)
		want(t, "waited", time.Since(began), 10*time.Second)
		want(t, "score", ben.score("alak", second), [3]int32{0, 1, 0})
	})
}

func TestAnUnansweredInvitationCostsNothing(t *testing.T) {
	fixture.OnFakeTime(t, func(t *testing.T) {
		_, ben, id := timedDuel(newFakeTimeRig(t, Config{Limits: Limits{LiveMatches: 1}}), time.Second)
		time.Sleep(time.Minute)
		want(t, "state", ben.get(id).GetState(), gamesv1.MatchState_MATCH_STATE_WAITING)
		want(t, "score", ben.score("alak", second), [3]int32{})
		ben.create(&gamesv1.CreateMatchRequest{Game: "2048"})
		wantRefusal(t, errOf(ben.JoinMatch(ben.ctx, &gamesv1.JoinMatchRequest{MatchId: id})), "LIMIT_EXCEEDED")
	})
}

func TestIdleMatchesAreAbandonedUnlessEmbedded(t *testing.T) {
	for embedded, state := range map[bool]gamesv1.MatchState{false: gamesv1.MatchState_MATCH_STATE_OVER, true: gamesv1.MatchState_MATCH_STATE_PLAYING} {
		fixture.OnFakeTime(t, func(t *testing.T) {
			r := newFakeTimeRig(t, Config{embedded: embedded})
			ana := r.register("ana")
			pass := func(d time.Duration) {
				ana.conn.Close() // or it would ping all the while
				time.Sleep(d)
				ana = r.connect(ana.token)
			}
			id := ana.create(&gamesv1.CreateMatchRequest{Game: "2048"}).GetId()
			pass(29 * 24 * time.Hour)
			ana.do(id, "up")
			pass(29 * 24 * time.Hour)
			want(t, "29 days after a move", ana.get(id).GetState(), gamesv1.MatchState_MATCH_STATE_PLAYING)
			pass(26 * time.Hour)
			want(t, "30 days after", ana.get(id).GetState(), state)
			want(t, "score", ana.score("2048", solo), [3]int32{})
		})
	}
}

func TestAListSaysThatTheLatestMatchEndedOnTimeUntilItsPlayerGoesOn(t *testing.T) {
	fixture.OnFakeTime(t, func(t *testing.T) {
		r := newFakeTimeRig(t, Config{})
		ana := r.register("ana")
		begin := func(clock time.Duration) string {
			return ana.create(&gamesv1.CreateMatchRequest{Game: "2048", Clock: durationpb.New(clock)}).GetId()
		}
		interruptedAfter := func(d time.Duration) string {
			time.Sleep(d)
			return must(ana.ListMatches(ana.ctx, &gamesv1.ListMatchesRequest{})).GetInterruptedMatchId()
		}
		begin(time.Second)
		begin(time.Minute)
		earlier, latest := begin(time.Hour), begin(10*time.Second)
		want(t, "after an older match's end", interruptedAfter(2*time.Second), "")
		want(t, "after the latest's, and then another's", interruptedAfter(2*time.Minute), latest)
		r.stop()
		r.writeCheckpoint()
		r.resume(ana)
		want(t, "after a checkpoint", interruptedAfter(0), latest)
		ana.do(earlier, "up")
		want(t, "after a move", interruptedAfter(0), "")

		latest = begin(time.Second)
		want(t, "once more", interruptedAfter(time.Minute), latest)
		begin(time.Hour)
		want(t, "after a new match", interruptedAfter(0), "")
	})
}
