package server

import (
	"strings"
	"testing"
	"time"

	"google.golang.org/protobuf/types/known/durationpb"

	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
	"github.com/gamesd/gamesd/server/internal/lab/fixture"
)

func TestThreeAbsentPeopleAllScoreNothing(t *testing.T) {
	fixture.OnFakeTime(t, func(t *testing.T) {
		r := newFakeTimeRig(t, Config{})
		teacher := r.register("teacher")
		id := teacher.organise(&gamesv1.CreateContestRequest{Game: "diamantes", Deals: 1}, r.register("ana"), r.register("ben"), r.register("eve"))
		must(teacher.startContest(id))
		want(t, "results", results(teacher.awaitEnd(id)), map[string]string{"ana": "0-0-4-4", "ben": "0-0-4-4", "eve": "0-0-4-4"})
	})
}

func TestALeaderWhoLeavesKeepsWhatARemovalGaveHer(t *testing.T) {
	t.Parallel()
	r := newRig(t, Config{})
	teacher, ana, ben, eve := r.register("teacher"), r.register("ana"), r.register("ben"), r.register("eve")
	// In this order, ana has all her games before ben meets eve.
	id := teacher.organise(&gamesv1.CreateContestRequest{Game: "alak", Deals: 1, Clock: durationpb.New(time.Hour), Parallel: 1}, ben, eve, r.register("gone"), ana)
	must(teacher.startContest(id))
	must(teacher.remove(id, "gone"))
	for _, loser := range []*user{ben, ben, eve, eve} {
		m := ana.get(ana.currentMatch())
		if m.GetYourTurn() {
			ana.do(m.GetId(), m.GetLegalMoves()[0].GetNotation())
		}
		loser.do(m.GetId(), "resign")
	}
	want(t, "before she leaves", results(teacher.contest(id))["ana"], "6-0-0-0")
	must(ana.leave(id))
	r.restart(teacher)
	c := teacher.contest(id)
	want(t, "after", []any{results(c)["ana"], results(c)["gone"], c.GetStandings()[0].GetPlayer()}, []any{"6-0-0-0LEFT", "0-0-6-6REMOVED", "ana"})
}

func TestNoMatchOfARunningContestHasAHintAReviewOrARetry(t *testing.T) {
	t.Parallel()
	r := newRig(t, Config{})
	ana, friend := r.register("ana"), r.register("friend")
	var id, game1 string
	for game1 == "" { // A few deals are played out before she can resign.
		id = ana.organise(&gamesv1.CreateContestRequest{Game: "alak", Deals: 1, Clock: durationpb.New(time.Hour), Levels: []string{"random"}}, ana)
		must(ana.startContest(id))
		if m := ana.playOn(ana.currentMatch(), 1); m.GetYourTurn() {
			game1 = ana.do(m.GetId(), "resign").GetId()
		} else {
			must(ana.stopContest(id))
		}
	}
	advice := func(u *user) []error {
		return []error{
			errOf(u.Analyze(u.ctx, &gamesv1.AnalyzeRequest{MatchId: game1, Time: durationpb.New(time.Millisecond)})),
			errOf(drain(must(u.ReviewMatch(u.ctx, &gamesv1.ReviewMatchRequest{MatchId: game1})))),
			errOf(u.retry(game1, 1)),
		}
	}
	for _, err := range append(advice(ana), advice(friend)...) {
		wantRefusal(t, err, "NOT_ALLOWED", "belongs to contest "+id)
	}
	must(ana.stopContest(id))
	want(t, "once it is over", advice(ana), []error{nil, nil, nil})
}

func TestARecordOfTwoMachinesNamesNoPlayer(t *testing.T) {
	t.Parallel()
	ana := newRig(t, Config{}).register("ana")
	id := ana.organise(&gamesv1.CreateContestRequest{Game: "diamantes", Deals: 1, Levels: []string{"medium", "easy"}})
	must(ana.startContest(id))
	ana.awaitEnd(id)
	played := ana.get(ana.contestMatches(id)[0].GetMatchId())
	record := ana.export(played.GetId())
	if !strings.Contains(record, "seat 1 machine medium\nseat 2 machine easy\n") || !strings.Contains(record, "# komi 2\n") {
		t.Errorf("the record is:\n%s", record)
	}
	imported := ana.importRecord(record)
	want(t, "imported", []any{imported.GetOutcome(), imported.GetSeats()}, []any{played.GetOutcome(), played.GetSeats()})
	want(t, "the importer's matches", must(ana.ListMatches(ana.ctx, &gamesv1.ListMatchesRequest{})).GetMatches()[0].GetId(), imported.GetId())
	start, _, _ := strings.Cut(record, "\n1. ")
	want(t, "the importer's seat, if it is unfinished", ana.importRecord(start+"\nresult unfinished").GetYourSeats(), []int32{1})
}
