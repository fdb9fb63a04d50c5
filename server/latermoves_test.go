package server

import (
	"slices"
	"testing"
	"time"

	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
	"github.com/gamesd/gamesd/server/internal/lab/fixture"
)

func (u *user) tryAll(id string, expected int32, first string, later ...string) (*gamesv1.Match, error) {
	req := &gamesv1.ActRequest{MatchId: id, Action: action(first, expected)}
	for _, word := range later {
		req.LaterMoves = append(req.LaterMoves, &gamesv1.Move{Notation: word})
	}
	resp, err := u.Act(u.t.Context(), req)
	return resp.GetMatch(), err
}

func TestLaterMovesAreMadeOnceAndIllegalOnesSkipped(t *testing.T) {
	r := newRig(t, Config{})
	ana := r.register("ana")
	words, skipped := slices.Concat(slices.Repeat([]string{"left"}, 14), []string{"up", "right", "down"}), 0
	create := &gamesv1.CreateMatchRequest{Game: "2048-random", Position: "0,0,0,2/0,0,0,0/0,0,0,0/0,0,0,0", Seed: new(int64(3))}
	single, together := ana.create(create).GetId(), ana.create(create).GetId()
	for _, word := range words {
		if reasonOf(errOf(ana.try(single, word, 0))) == "ILLEGAL_MOVE" {
			skipped++
		}
	}
	if skipped == 0 {
		t.Fatal("no push was illegal, so none is skipped")
	}
	for range 2 {
		m := must(ana.tryAll(together, 1, words[0], words[1:]...))
		want(t, "the position", m.GetPosition(), ana.get(single).GetPosition())
		want(t, "the sequence", int(m.GetSequence()), 1+len(words)-skipped)
		r.restart(ana)
	}
}

func TestLaterMovesStopAtTheEnd(t *testing.T) {
	ana := newRig(t, Config{}).register("ana")
	id := ana.create(&gamesv1.CreateMatchRequest{Game: "2048", Position: "4,0,0,0/0,0,0,4/0,0,0,0/0,0,0,0:0:8"}).GetId()
	m := must(ana.tryAll(id, 0, "left", "up", "right", "down"))
	wantOutcome(t, m, gamesv1.OutcomeReason_OUTCOME_REASON_PLAYED_OUT, gamesv1.Result_RESULT_WIN)
	want(t, "the moves", m.GetMoveCount(), 2)
}

func TestLaterMovesAreRefusedBeforeAnyIsMade(t *testing.T) {
	ana := newRig(t, Config{}).register("ana")
	solo := ana.create(&gamesv1.CreateMatchRequest{Game: "2048"}).GetId()
	duel := ana.create(&gamesv1.CreateMatchRequest{Game: "alak", Opponent: "me"}).GetId()
	wantRefusal(t, errOf(ana.tryAll(solo, 1, "left", slices.Repeat([]string{"up"}, 17)...)), "LIMIT_EXCEEDED", "16")
	wantRefusal(t, errOf(ana.tryAll(solo, 1, "resign", "up")), "INVALID_REQUEST", "follow a move")
	wantRefusal(t, errOf(ana.tryAll(solo, 7, "left", "up")), "STALE_SEQUENCE")
	wantRefusal(t, errOf(ana.tryAll(duel, 1, "0-4", "7-5")), "INVALID_REQUEST", "game for one")
	want(t, "the events", ana.get(solo).GetSequence()+ana.get(duel).GetSequence(), 2)
}

func TestLaterMovesCountAsRequests(t *testing.T) {
	fixture.OnFakeTime(t, func(t *testing.T) {
		ana := newFakeTimeRig(t, Config{Limits: Limits{RequestsPerSecond: 10}}).register("ana")
		id, began := ana.create(&gamesv1.CreateMatchRequest{Game: "2048", Position: "4,0,0,0/0,0,0,0/0,0,0,0/0,0,0,0"}).GetId(), time.Now()
		m := must(ana.tryAll(id, 0, "right", slices.Repeat([]string{"left", "right"}, 6)...))
		want(t, "the moves", m.GetMoveCount(), 13)
		want(t, "the wait", time.Since(began), 0)
		wantRefusal(t, errOf(ana.try(id, "left", 0)), "LIMIT_EXCEEDED", "10 requests a second")
	})
}
