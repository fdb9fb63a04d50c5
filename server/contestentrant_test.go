package server

import (
	"testing"
	"time"

	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
	"github.com/gamesd/gamesd/server/internal/lab/fixture"
)

// restartFromCheckpoint is restart, after which the server replays no record.
func (r *rig) restartFromCheckpoint(users ...*user) {
	r.stop()
	r.writeCheckpoint()
	r.resume(users...)
}

func TestAPersonsNextMatchWaitsUntilTheyHaveSeenTheLast(t *testing.T) {
	for name, restart := range map[string]func(*rig, ...*user){
		"no restart": func(*rig, ...*user) {}, "the log": (*rig).restart, "a checkpoint": (*rig).restartFromCheckpoint,
	} {
		t.Run(name, func(t *testing.T) {
			fixture.OnFakeTime(t, func(t *testing.T) {
				r := newFakeTimeRig(t, Config{})
				ana := r.register("ana")
				id := ana.organise(&gamesv1.CreateContestRequest{Game: "2048", Deals: 3})
				must(ana.contests().JoinContest(ana.ctx, &gamesv1.JoinContestRequest{ContestId: id, AcknowledgesResults: true}))
				must(ana.startContest(id))
				var ended time.Time
				play := func() (matchID string, waited time.Duration) {
					matchID, waited = ana.currentMatch(), time.Since(ended).Round(time.Second)
					ana.playOn(matchID, 1)
					ana.do(matchID, "resign")
					ended = time.Now()
					return matchID, waited
				}
				acknowledge := func(matchID string) {
					must(ana.contests().AcknowledgeResult(ana.ctx, &gamesv1.AcknowledgeResultRequest{ContestId: id, MatchId: matchID}))
				}

				first, _ := play()
				time.Sleep(4 * time.Second)
				restart(r, ana)
				standing := ana.contest(id).GetStandings()[0]
				want(t, "games left, and what she has yet to see", []any{standing.GetGamesLeft(), standing.GetUnacknowledgedMatchId()}, []any{int32(2), first})
				acknowledge(first)
				_, waited := play()
				want(t, "the wait until she said so", waited, 4*time.Second)

				acknowledge(first)
				time.Sleep(4 * time.Second)
				restart(r, ana)
				_, waited = play()
				want(t, "the wait with no word on the second", waited, 15*time.Second)
				want(t, "the state", ana.contest(id).GetState(), gamesv1.ContestState_CONTEST_STATE_OVER)
			})
		})
	}
}

func TestAListTellsEachEntrantWhatBecameOfThem(t *testing.T) {
	fixture.OnFakeTime(t, func(t *testing.T) {
		r := newFakeTimeRig(t, Config{})
		olga, ana, ben, eva := r.register("olga"), r.register("ana"), r.register("ben"), r.register("eva")
		id := olga.organise(&gamesv1.CreateContestRequest{Game: "alak"}, ana, ben, eva)
		watchers := []func() *gamesv1.Contest{r.connect("").watchContest(id, nil), eva.watchContest(id, nil)}
		for _, next := range watchers {
			next()
		}
		must(olga.remove(id, "eva"))
		want(t, "what a visitor and eva are sent", []gamesv1.Withdrawal{watchers[0]().GetYourWithdrawal(), watchers[1]().GetYourWithdrawal()},
			[]gamesv1.Withdrawal{gamesv1.Withdrawal_WITHDRAWAL_UNSPECIFIED, gamesv1.Withdrawal_WITHDRAWAL_REMOVED})
		must(olga.startContest(id))
		ben.currentMatch()
		must(ben.leave(id))
		ended := time.Now()

		listed := func(u *user) *gamesv1.Contest {
			return must(u.contests().ListContests(u.ctx, &gamesv1.ListContestsRequest{IncludeYourStanding: true})).GetContests()[0]
		}
		for range 2 {
			c := listed(ana)
			want(t, "ana's rank and points", []any{c.GetYourStanding().GetRank(), c.GetYourStanding().GetPoints()}, []any{int32(1), 4.0})
			want(t, "games without a match", c.GetUnplayedCount(), 3)
			want(t, "the last result's time", c.GetLastResultTime().AsTime().UnixMilli(), ended.UnixMilli())
			want(t, "ben", listed(ben).GetYourWithdrawal(), gamesv1.Withdrawal_WITHDRAWAL_LEFT)
			want(t, "eva", listed(eva).GetYourWithdrawal(), gamesv1.Withdrawal_WITHDRAWAL_REMOVED)
			want(t, "the standings of olga and eva", listed(olga).GetYourStanding() == nil && listed(eva).GetYourStanding() == nil, true)
			r.restartFromCheckpoint(olga, ana, ben, eva)
		}
	})
}

func TestAPairPlaysAgainOnceBothHaveSeenTheResult(t *testing.T) {
	t.Parallel()
	r := newRig(t, Config{})
	ana, ben := r.register("ana"), r.register("ben")
	id := ana.organise(&gamesv1.CreateContestRequest{Game: "alak", Deals: 1})
	for _, u := range []*user{ana, ben} {
		must(u.contests().JoinContest(u.ctx, &gamesv1.JoinContestRequest{ContestId: id, AcknowledgesResults: true}))
	}
	must(ana.startContest(id))
	first := ana.do(ana.currentMatch(), "resign").GetId()
	for _, u := range []*user{ana, ana, ben} {
		want(t, "matches so far", len(u.contestMatches(id)), 1)
		must(u.contests().AcknowledgeResult(u.ctx, &gamesv1.AcknowledgeResultRequest{ContestId: id, MatchId: first}))
	}
	ben.currentMatch()
	for _, s := range ana.contest(id).GetStandings() {
		want(t, "what is left to acknowledge", s.GetUnacknowledgedMatchId(), "")
	}
}
