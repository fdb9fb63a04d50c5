package server

import (
	"strings"
	"testing"

	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

func withKomi(size, komi int32) *gamesv1.GameOptions {
	return &gamesv1.GameOptions{Size: &size, Komi: &komi}
}

func wantKomi(t *testing.T, what string, m *gamesv1.Match, komi int32) {
	t.Helper()
	want(t, what+": the komi, the option and seat 2's points", []int32{m.GetKomi(), m.GetOptions().GetKomi(), m.GetPosition().GetPoints()[1]}, []int32{komi, komi, komi})
}

func TestEachKindOfMatchHasItsKomi(t *testing.T) {
	t.Parallel()
	r := newRig(t, Config{})
	ana, ben := r.register("ana"), r.register("ben")
	wantKomi(t, "ordinary", ana.create(&gamesv1.CreateMatchRequest{Game: "diamantes"}), 0)
	wantKomi(t, "from a position", ana.create(&gamesv1.CreateMatchRequest{Game: "diamantes", Position: worked + ":1:0:5"}), 5)

	waiting := ana.create(ratedAgainst("ben"))
	want(t, "while a rated deal is hidden", waiting.GetKomi(), 2)
	wantKomi(t, "rated", ben.join(waiting.GetId()), 2)

	chosen := ana.create(&gamesv1.CreateMatchRequest{Game: "diamantes", Opponent: "me", Options: withKomi(4, 3)})
	wantKomi(t, "chosen", chosen, 3)
	wantKomi(t, "its import", must(ana.ImportMatch(ana.ctx, &gamesv1.ImportMatchRequest{Record: ana.export(chosen.GetId())})).GetMatch(), 3)
	want(t, "its record's format", strings.HasPrefix(ana.export(chosen.GetId()), "gamesd-record 2\n"), true)
	ana.do(chosen.GetId(), "resign")
	wantKomi(t, "its rematch", must(ana.tryRematch(&gamesv1.RematchRequest{MatchId: chosen.GetId()})), 3)

	eve := r.register("eve")
	for komi, options := range map[int32]*gamesv1.GameOptions{2: {Size: new(int32(5))}, 0: withKomi(8, 0), 7: withKomi(4, 7)} {
		id := ana.organise(&gamesv1.CreateContestRequest{Game: "diamantes", Options: options}, eve, ben)
		want(t, "a contest's option", must(ana.startContest(id)).GetOptions().GetKomi(), komi)
		wantKomi(t, "its match", eve.get(eve.currentMatch()), komi)
		must(ana.stopContest(id))
	}
	for _, komi := range []int32{-1, 100} {
		wantRefusal(t, errOf(ana.CreateMatch(ana.ctx, &gamesv1.CreateMatchRequest{Game: "diamantes", Options: withKomi(4, komi)})), "INVALID_OPTION", "0 to 99")
	}
}

func TestTheKomiDecidesTheResultAndIsNoPartOfABestScore(t *testing.T) {
	t.Parallel()
	r := newRig(t, Config{})
	ana := r.register("ana")
	m := ana.playOn(ana.create(&gamesv1.CreateMatchRequest{Game: "diamantes", Opponent: "best", Seat: 2, Options: withKomi(4, 17)}).GetId(), 16)
	wantOutcome(t, m, gamesv1.OutcomeReason_OUTCOME_REASON_PLAYED_OUT, loss, win)
	r.restart(ana)
	best := must(ana.GetScores(ana.ctx, &gamesv1.GetScoresRequest{Game: "diamantes"})).GetScores()[0].GetBestPoints()
	want(t, "the best points", best, 16-m.GetPosition().GetPoints()[0])
}
