//go:build testgame

// These tests play Nim, which has only its engine.

package server

import (
	"strings"
	"testing"

	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

func nimOptions(heaps, take int32) *gamesv1.GameOptions {
	return &gamesv1.GameOptions{Named: map[string]int32{"heaps": heaps, "take": take}}
}

func TestNimIsListedWithItsOptionsAndExample(t *testing.T) {
	t.Parallel()
	u := newRig(t, Config{}).connect("")
	listed := must(u.ListGames(u.ctx, &gamesv1.ListGamesRequest{})).GetGames()
	nim := listed[len(listed)-1]
	want(t, "options", []string{nim.GetOptions()[0].GetName(), nim.GetOptions()[1].GetName()}, []string{"heaps", "take"})
	want(t, "example", nim.GetExample().GetAfter(), &gamesv1.Position{Notation: "2/2:2:3", SeatToMove: 2})
}

func TestNimIsPlayedScoredAndReviewedInNotation(t *testing.T) {
	t.Parallel()
	ana := newRig(t, Config{}).register("ana")
	id := ana.create(&gamesv1.CreateMatchRequest{Game: "nim", Opponent: "best", Position: "1/3:1:2"}).GetId()
	want(t, "moves", ana.get(id).GetLegalMoves(), []*gamesv1.Move{{Notation: "1-1"}, {Notation: "2-1"}, {Notation: "2-2"}})
	wantRefusal(t, errOf(ana.try(id, "2-3", 0)), "ILLEGAL_MOVE", "at most 2")
	typed := &gamesv1.Action{Kind: &gamesv1.Action_Move{Move: &gamesv1.Move{Typed: &gamesv1.Move_Alak{Alak: &gamesv1.AlakMove{}}}}}
	wantRefusal(t, errOf(ana.Act(ana.ctx, &gamesv1.ActRequest{MatchId: id, Action: typed})), "ILLEGAL_MOVE", "set the field notation")

	ana.do(id, "2-1")
	wantOutcome(t, ana.playOn(id, 9), gamesv1.OutcomeReason_OUTCOME_REASON_PLAYED_OUT, gamesv1.Result_RESULT_LOSS, gamesv1.Result_RESULT_WIN)
	want(t, "score", ana.score("nim", gamesv1.Role_ROLE_SOLO), [3]int32{0, 1, 0})
	review := must(drain(must(ana.ReviewMatch(ana.ctx, &gamesv1.ReviewMatchRequest{MatchId: id}))))
	want(t, "the better move", review[0].GetBest().GetMove(), &gamesv1.Move{Notation: "1-1"})
}

func TestNimKeepsItsOptions(t *testing.T) {
	t.Parallel()
	r := newRig(t, Config{})
	ana, options := r.register("ana"), nimOptions(5, 2)
	id := ana.create(&gamesv1.CreateMatchRequest{Game: "nim", Opponent: "me", Options: options}).GetId()
	ana.do(id, "5-1")
	ana.save(id)
	r.restart(ana)
	want(t, "after a restart", ana.get(id).GetOptions(), options)
	want(t, "in an import", ana.importRecord(ana.export(id)).GetOptions(), options)
	ana.do(id, "resign")
	want(t, "in a load", must(ana.load("nim")).GetOptions(), options)
	want(t, "in a rematch", ana.rematch(id).GetOptions(), options)
}

func TestNimRefusesOptionsThatItLacks(t *testing.T) {
	t.Parallel()
	ana := newRig(t, Config{}).register("ana")
	for cause, options := range map[string]*gamesv1.GameOptions{
		"take 10 is out of range: nim takes 1 to 9": nimOptions(3, 10),
		"nim has no size":               {Size: new(int32(6))},
		"nim has no colour":             {Named: map[string]int32{"colour": 1}},
		`x..." is not an option's name`: {Named: map[string]int32{strings.Repeat("x", 5000): 1}},
	} {
		wantRefusal(t, errOf(ana.CreateMatch(ana.ctx, &gamesv1.CreateMatchRequest{Game: "nim", Options: options})), "INVALID_OPTION", cause)
	}
}

func TestNimIsRatedOnlyBetweenPlayers(t *testing.T) {
	t.Parallel()
	r := newRig(t, Config{})
	ana, ben := r.register("ana"), r.register("ben")
	wantRefusal(t, errOf(ana.CreateMatch(ana.ctx, &gamesv1.CreateMatchRequest{Game: "nim", Opponent: "hard", Rated: true})), "NOT_ALLOWED", "have no ratings")

	m := ben.join(ana.create(&gamesv1.CreateMatchRequest{Game: "nim", Opponent: "ben", Rated: true}).GetId())
	want(t, "options", m.GetOptions(), nimOptions(4, 3))
	for m = ana.get(m.GetId()); m.GetOutcome() == nil; m = ana.get(m.GetId()) {
		map[bool]*user{true: ana, false: ben}[m.GetYourTurn()].do(m.GetId(), m.GetLegalMoves()[0].GetNotation())
	}
	leaders := must(gamesv1.NewRatingServiceClient(ana.conn).ListLeaders(ana.ctx, &gamesv1.ListLeadersRequest{Game: "nim"}))
	want(t, "leaders", len(leaders.GetLeaders()), 2)
}

func TestNimHasContests(t *testing.T) {
	t.Parallel()
	ana := newRig(t, Config{}).register("ana")
	chosen := &gamesv1.GameOptions{Named: map[string]int32{"take": 2}}
	id := ana.organise(&gamesv1.CreateContestRequest{Game: "nim", Options: chosen, Deals: 1, Levels: []string{"random", "best"}})
	must(ana.startContest(id))
	want(t, "the contest's options", ana.awaitEnd(id).GetOptions(), nimOptions(4, 2))
	want(t, "a match's", ana.get(ana.contestMatches(id)[0].GetMatchId()).GetOptions(), nimOptions(4, 2))
}

func TestNimOverJSON(t *testing.T) {
	t.Parallel()
	r := newRig(t, plainHTTP1.config(t, Config{}))
	ana := r.register("ana")
	id := r.browser(plainHTTP1).as(ana.token).create(`{"game": "nim", "options": {"named": {"heaps": 2, "take": 7}}}`)
	want(t, "options", ana.get(id).GetOptions(), nimOptions(2, 7))
}
