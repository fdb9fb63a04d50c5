package server

import (
	"slices"
	"strings"
	"testing"
	"time"

	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
	"github.com/gamesd/gamesd/server/internal/lab/fixture"
)

func (u *user) startPuzzle(game string, seed int64) *gamesv1.Match {
	return must(u.StartPuzzle(u.ctx, &gamesv1.StartPuzzleRequest{Game: game, Seed: &seed})).GetMatch()
}

func (u *user) evaluations(id string) []*gamesv1.Evaluation {
	return must(u.Analyze(u.ctx, &gamesv1.AnalyzeRequest{MatchId: id})).GetEvaluations()
}

// reply makes a move, and returns the match after the machine's answer.
func (u *user) reply(id string, e *gamesv1.Evaluation) *gamesv1.Match {
	u.do(id, e.GetMove().GetNotation())
	return u.awaitTurn(id)
}

func TestAPuzzleIsFailedByEveryWrongMoveAndSolvedByTheRightOnes(t *testing.T) {
	t.Parallel()
	for _, game := range []string{"alak", "diamantes"} {
		r := newRig(t, Config{})
		ana := r.register("ana")
		started := must(ana.StartPuzzle(ana.ctx, &gamesv1.StartPuzzleRequest{Game: game, Seed: new(int64(7))}))
		m, start := started.GetMatch(), started.GetPuzzle().GetPosition()
		seat := start.GetSeatToMove()
		want(t, "id", m.GetPuzzle(), &gamesv1.PuzzleId{Level: "medium", Seed: 7})
		want(t, "opponent", m.GetSeats()[2-seat].GetLevel(), "best")
		wantRefusal(t, errOf(ana.SaveMatch(ana.ctx, &gamesv1.SaveMatchRequest{MatchId: m.GetId()})), "NOT_ALLOWED", "puzzle")

		for _, wrong := range ana.evaluations(m.GetId())[1:] {
			want(t, "start", []any{m.GetPosition(), m.GetYourSeats()}, []any{start, []int32{seat}})
			failed := ana.reply(m.GetId(), wrong)
			want(t, "result", failed.GetOutcome().GetResults()[seat-1], loss)
			if failed.GetPosition().GetOutcome() == nil {
				want(t, "refutation", []any{failed.GetOutcome().GetReason(), failed.GetMoveCount()}, []any{gamesv1.OutcomeReason_OUTCOME_REASON_REFUTED, int32(2)})
			}
			m = ana.rematch(m.GetId())
		}

		m = ana.reply(m.GetId(), ana.evaluations(m.GetId())[0])
		r.restart(ana)
		for m.GetYourTurn() {
			m = ana.reply(m.GetId(), ana.evaluations(m.GetId())[0])
		}
		want(t, "solved", m.GetOutcome().GetResults()[seat-1], win)
		want(t, "scores", ana.score(game, solo), [3]int32{})
	}
}

func TestALaterWrongMoveIsRefutedAndMayBeRetried(t *testing.T) {
	t.Parallel()
	r := newRig(t, Config{})
	ana := r.register("ana")
	id := ana.startPuzzle("alak", 7).GetId()
	before := ana.reply(id, ana.evaluations(id)[0])
	moves := ana.evaluations(id)
	drawing := slices.IndexFunc(moves, func(e *gamesv1.Evaluation) bool { return e.GetVerdict() == draw })
	refuted := ana.reply(id, moves[drawing])
	want(t, "reason", refuted.GetOutcome().GetReason(), gamesv1.OutcomeReason_OUTCOME_REASON_REFUTED)
	r.restart(ana)
	want(t, "after a restart", ana.get(id), refuted)

	retried := must(ana.retry(id, 3))
	want(t, "retried", []any{retried.GetPosition(), retried.GetPuzzle()}, []any{before.GetPosition(), before.GetPuzzle()})
	bens := must(r.register("ben").retry(id, 4))
	want(t, "by another, from the refutation", []any{bens.GetYourSeats(), bens.GetPosition()}, []any{before.GetYourSeats(), before.GetPosition()})

	record := ana.export(id)
	want(t, "the record says so", strings.Contains(record, "\nresult refuted "), true)
	imported := ana.importRecord(record)
	want(t, "imported", []any{imported.GetPosition(), imported.GetOutcome()}, []any{refuted.GetPosition(), refuted.GetOutcome()})
}

func TestStartingAPuzzleAbandonsOnlyEarlierPuzzlesOfItsGame(t *testing.T) {
	t.Parallel()
	ana := newRig(t, Config{Limits: Limits{LiveMatches: 3}}).register("ana")
	ordinary, diamantes := ana.create(&gamesv1.CreateMatchRequest{Game: "alak"}), ana.startPuzzle("diamantes", 1)
	request := &gamesv1.StartPuzzleRequest{Game: "alak", RequestId: "once"}
	request.Seed = new(int64(9))
	first := must(ana.StartPuzzle(ana.ctx, request)).GetMatch()
	want(t, "repeated", must(ana.StartPuzzle(ana.ctx, request)).GetMatch(), first)
	var last *gamesv1.Match
	for seed := range int64(3) {
		last = ana.startPuzzle("alak", seed)
		ana.reply(last.GetId(), ana.evaluations(last.GetId())[0])
		last = ana.rematch(must(ana.retry(last.GetId(), 1)).GetId())
	}
	request.Seed = nil
	want(t, "repeated on another day", must(ana.StartPuzzle(ana.ctx, request)).GetPuzzle().GetPosition(), first.GetPosition())
	want(t, "repeated late", must(ana.StartPuzzle(ana.ctx, request)).GetMatch().GetOutcome().GetReason(), gamesv1.OutcomeReason_OUTCOME_REASON_ABANDONED)
	wantRefusal(t, errOf(ana.CreateMatch(ana.ctx, &gamesv1.CreateMatchRequest{Game: "alak"})), "LIMIT_EXCEEDED")
	for _, m := range []*gamesv1.Match{ordinary, diamantes, last} {
		want(t, "state", ana.get(m.GetId()).GetState(), gamesv1.MatchState_MATCH_STATE_PLAYING)
	}
}

func TestThePuzzleOfTheDayChangesAtMidnightUTCOnEveryServer(t *testing.T) {
	fixture.OnFakeTime(t, func(t *testing.T) { // which starts at midnight on 2000-01-01
		get := func(seed *int64) *gamesv1.Puzzle {
			r := newFakeTimeRig(t, Config{Analysis: AnalysisOff})
			defer r.stop()
			u := r.connectWithoutCleanup("")
			defer u.conn.Close()
			return must(u.GetPuzzle(u.ctx, &gamesv1.GetPuzzleRequest{Game: "Diamantes", Level: "EASY", Seed: seed})).GetPuzzle()
		}
		today := get(nil)
		want(t, "name", []any{today.GetGame(), today.GetLevel(), today.GetSeed(), today.GetDate()}, []any{"diamantes", "easy", int64(20000101), "2000-01-01"})
		time.Sleep(24*time.Hour - time.Minute)
		want(t, "late in the day", get(nil), today)
		time.Sleep(time.Minute)
		want(t, "changed", get(nil).GetPosition().GetNotation() != today.GetPosition().GetNotation(), true)
		today.Date = ""
		want(t, "by its seed", get(new(int64(20000101))), today)
	})
}

func TestAPuzzleNeedsAGameThatHasThemAndOneOfItsLevels(t *testing.T) {
	t.Parallel()
	u := newRig(t, Config{}).connect("")
	wantRefusal(t, errOf(u.GetPuzzle(u.ctx, &gamesv1.GetPuzzleRequest{Game: "2048"})), "INVALID_REQUEST", "diamantes or alak")
	wantRefusal(t, errOf(u.GetPuzzle(u.ctx, &gamesv1.GetPuzzleRequest{Game: "chess"})), "UNKNOWN_GAME")
	wantRefusal(t, errOf(u.GetPuzzle(u.ctx, &gamesv1.GetPuzzleRequest{Game: "alak", Level: "best"})), "UNKNOWN_LEVEL", "easy, medium, hard")
	wantRefusal(t, errOf(u.StartPuzzle(u.ctx, &gamesv1.StartPuzzleRequest{Game: "alak"})), "INVALID_TOKEN")
}

func TestThePuzzleOfTheDayIsKnownToBeSolvedUntilMidnight(t *testing.T) {
	fixture.OnFakeTime(t, func(t *testing.T) {
		r := newFakeTimeRig(t, Config{})
		ana, ben := r.register("ana"), r.register("ben")
		solved := func(u *user, game, level string) bool {
			return must(u.GetPuzzle(u.ctx, &gamesv1.GetPuzzleRequest{Game: game, Level: level})).GetSolvedToday()
		}
		solve := func(seed int64) {
			for m := ana.startPuzzle("alak", seed); m.GetYourTurn(); {
				m = ana.reply(m.GetId(), ana.evaluations(m.GetId())[0])
			}
		}
		const today = 20000101
		solve(7)
		failed := ana.startPuzzle("alak", today).GetId()
		ana.reply(failed, ana.evaluations(failed)[1])
		want(t, "after another puzzle and a failure", solved(ana, "alak", "medium"), false)

		solve(today)
		for range 25 { // each abandons the one before
			ana.startPuzzle("alak", today)
		}
		r.restart(ana, ben)
		want(t, "solved", solved(ana, "alak", "medium"), true)
		want(t, "others", []bool{solved(ana, "alak", "easy"), solved(ana, "diamantes", "medium"), solved(ben, "alak", "medium")}, make([]bool, 3))
		time.Sleep(24 * time.Hour)
		want(t, "the next day's", solved(ana, "alak", "medium"), false)
	})
}
