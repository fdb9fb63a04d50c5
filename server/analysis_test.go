package server

import (
	"context"
	"fmt"
	"testing"
	"time"

	"google.golang.org/protobuf/types/known/durationpb"

	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

func TestAnalyzeIsExactWhereItCanBe(t *testing.T) {
	t.Parallel()
	u := newRig(t, Config{}).connect("")
	best := func(game, position string) *gamesv1.Evaluation {
		return must(u.Analyze(u.ctx, &gamesv1.AnalyzeRequest{Game: game, Position: position, Time: durationpb.New(10 * time.Second)})).GetEvaluations()[0]
	}
	e := best("alak", "_x___x_x_oo:x")
	want(t, "alak", []any{e.GetExact(), e.GetVerdict(), e.GetPlies(), e.GetSummary()}, []any{true, win, int32(3), "wins in 3"})
	e = best("diamantes", worked)
	want(t, "diamantes", []any{e.GetExact(), e.GetVerdict(), e.GetValue()}, []any{true, win, 4.0})

	wantRefusal(t, errOf(u.Analyze(u.ctx, &gamesv1.AnalyzeRequest{Game: "alak", Position: "_x___x__o__:o"})), "MATCH_OVER")
	wantRefusal(t, errOf(u.Analyze(u.ctx, &gamesv1.AnalyzeRequest{Game: "chess"})), "UNKNOWN_GAME")
	wantRefusal(t, errOf(u.ChooseMove(u.ctx, &gamesv1.ChooseMoveRequest{Game: "alak", Position: "_x___x__o__:o"})), "MATCH_OVER")
	wantRefusal(t, errOf(u.ChooseMove(u.ctx, &gamesv1.ChooseMoveRequest{Game: "diamantes", Position: worked, Level: "expert"})), "UNKNOWN_LEVEL", "hard and best")
}

func TestReviewMarksWhereAGameWasLost(t *testing.T) {
	t.Parallel()
	ana := newRig(t, Config{}).register("ana")
	// The best move ends 4 ahead.
	for move, mistake := range map[string]gamesv1.Mistake{
		"2,2": gamesv1.Mistake_MISTAKE_UNSPECIFIED,
		"2,1": gamesv1.Mistake_MISTAKE_LOST_VALUE,
		"2,3": gamesv1.Mistake_MISTAKE_CHANGED_VERDICT,
	} {
		id := ana.create(&gamesv1.CreateMatchRequest{Game: "diamantes", Opponent: "me", Position: worked}).GetId()
		ana.do(id, move)
		m := ana.playOn(id, 16)
		review := must(drain(must(ana.ReviewMatch(ana.ctx, &gamesv1.ReviewMatchRequest{MatchId: id}))))
		want(t, "judgements", len(review), int(m.GetMoveCount()))
		want(t, move, review[0].GetMistake(), mistake)
		want(t, "the best value", review[0].GetBest().GetValue(), 4)
	}
}

func TestArenaIsRepeatableAndStoresNothing(t *testing.T) {
	t.Parallel()
	r := newRig(t, Config{})
	u := r.connect("")
	run := func(game string, levels ...string) *gamesv1.RunArenaResponse {
		all := must(drain(must(u.RunArena(u.ctx, &gamesv1.RunArenaRequest{Game: game, Levels: levels, Games: 6, Seed: new(int64(3))}))))
		last := all[len(all)-1]
		want(t, "messages", len(all), int(last.GetTotal()))
		for _, s := range last.GetStandings() {
			want(t, "games", s.GetWins()+s.GetLosses()+s.GetDraws(), 6)
			s.TimePerMove = nil
		}
		return last
	}
	records := r.server.backend.Log.Stats().Records
	duel := run("diamantes", "easy")
	want(t, "again", run("diamantes", "easy"), duel)
	want(t, "the other level", duel.GetStandings()[1].GetLevel(), "random")
	want(t, "wins and losses", duel.GetStandings()[0].GetWins(), duel.GetStandings()[1].GetLosses())
	want(t, "games alone", run("2048-random", "random", "random").GetTotal(), 12)
	want(t, "records", r.server.backend.Log.Stats().Records, records)
}

func TestEndlessThinkingStarvesNobodyAndStopsWithItsCaller(t *testing.T) {
	t.Parallel()
	r := newRig(t, Config{})
	ctx, leave := context.WithCancel(t.Context())
	for i := range 9 {
		u := r.register(fmt.Sprint("busy", i))
		must(u.RunArena(ctx, &gamesv1.RunArenaRequest{Game: "diamantes", Levels: []string{"best"}, Options: &gamesv1.GameOptions{Size: new(int32(99))}}))
	}
	ana := r.register("ana")
	m := ana.playOn(ana.create(&gamesv1.CreateMatchRequest{Game: "diamantes", Position: worked}).GetId(), 16)
	want(t, "a match against a machine", m.GetState(), gamesv1.MatchState_MATCH_STATE_OVER)

	leave()
	r.stop() // which waits for every handler
}
