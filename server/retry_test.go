package server

import (
	"fmt"
	"slices"
	"sync"
	"testing"

	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
	"github.com/gamesd/gamesd/server/internal/api/control"
)

func TestRetriesAreAppliedOnce(t *testing.T) {
	t.Parallel()
	r := newRig(t, Config{})
	ana, ben, duel := r.duel()
	own := ana.create(&gamesv1.CreateMatchRequest{Game: "alak", Opponent: "me"}).GetId()
	record := ana.export(own)

	// Each is sent three times, the last after a restart.
	for _, c := range []struct {
		name string
		send func() (any, error)
	}{
		{"Register", func() (any, error) {
			return ana.Register(ana.ctx, &gamesv1.RegisterRequest{Name: "eve", Token: "a-token-that-eve-saved"})
		}},
		{"CreateMatch", func() (any, error) {
			return ana.CreateMatch(ana.ctx, &gamesv1.CreateMatchRequest{Game: "diamantes", RequestId: "one"})
		}},
		{"ImportMatch", func() (any, error) {
			return ana.ImportMatch(ana.ctx, &gamesv1.ImportMatchRequest{Record: record, RequestId: "two"})
		}},
		{"move", func() (any, error) { return ana.try(own, "0 4", 1) }},
		{"undo", func() (any, error) { return ana.try(own, "undo", 2) }},
		{"draw offer", func() (any, error) { return ana.try(own, "draw", 3) }},
		{"abandon", func() (any, error) { return ana.try(own, "abandon", 4) }},
		{"resign", func() (any, error) { return ben.try(duel, "resign", 2) }},
		{"RotateToken", func() (any, error) {
			return ben.RotateToken(ben.ctx, &gamesv1.RotateTokenRequest{NewToken: "a-token-that-ben-saved"})
		}},
	} {
		answer := must(c.send())
		want(t, c.name+" again", must(c.send()), answer)
		r.restart(ana, ben)
		want(t, c.name+" after a restart", must(c.send()), answer)
	}
	want(t, "ana's matches", len(must(ana.ListMatches(ana.ctx, &gamesv1.ListMatchesRequest{})).GetMatches()), 4)
	want(t, "ana's score", ana.score("alak", first), [3]int32{1, 0, 0})
	wantRefusal(t, errOf(ana.try(duel, "resign", 2)), "STALE_SEQUENCE") // the same action, by another player
}

func TestARetryIsKnownAfterTheMatchHasMovedOn(t *testing.T) {
	t.Parallel()
	ana, ben, id := newRig(t, Config{}).duel()
	must(ana.try(id, "0-4", 2))
	ben.do(id, "10-6", "resign")

	s := ana.attach(id, nil)
	reply, _ := s.act("0,4", 2)
	want(t, "reply", reply.GetAccepted(), &gamesv1.Accepted{Sequence: 3})
	wantRefusal(t, errOf(ana.try(id, "1-4", 2)), "STALE_SEQUENCE")
}

func TestRequestIDsAreEachPlayersOwn(t *testing.T) {
	t.Parallel()
	r := newRig(t, Config{})
	req := &gamesv1.CreateMatchRequest{Game: "2048", RequestId: "1"}
	if ana, ben := r.register("ana").create(req), r.register("ben").create(req); ana.GetId() == ben.GetId() {
		t.Errorf("both got match %s", ana.GetId())
	}
}

// race runs the contenders at once, and returns their reasons, sorted.
func race(count int, contend func(i int) error) []string {
	reasons := make([]string, count)
	var wg sync.WaitGroup
	for i := range count {
		wg.Go(func() { reasons[i] = reasonOf(contend(i)) })
	}
	wg.Wait()
	slices.Sort(reasons)
	return reasons
}

func TestOfRacersOneWinsAndTheOthersAreToldWhy(t *testing.T) {
	t.Parallel()
	r := newRig(t, Config{})
	ana, others := r.register("ana"), []*user{r.register("ben"), r.register("eve"), r.register("ian")}
	oneWinner := func(reason string) []string { return []string{"", reason, reason} }
	for round := range 10 {
		id := ana.create(&gamesv1.CreateMatchRequest{Game: "alak", Opponent: "anyone"}).GetId()
		want(t, "joining", race(3, func(i int) error {
			return errOf(others[i].JoinMatch(ana.ctx, &gamesv1.JoinMatchRequest{MatchId: id}))
		}), oneWinner("NO_OPEN_SEAT"))
		want(t, "moving", race(3, func(i int) error { return errOf(ana.try(id, fmt.Sprint(i, "-4"), 2)) }), oneWinner("STALE_SEQUENCE"))
		want(t, "sequence", ana.get(id).GetSequence(), 3)

		want(t, "taking a name", race(3, func(int) error {
			return errOf(ana.Register(ana.ctx, &gamesv1.RegisterRequest{Name: fmt.Sprint("name", round)}))
		}), oneWinner("NAME_TAKEN"))
		want(t, "taking a token", race(3, func(i int) error {
			return errOf(ana.Register(ana.ctx, &gamesv1.RegisterRequest{Name: fmt.Sprint("n", round, "-", i), Token: fmt.Sprint("a-token-for-all-", round)}))
		}), oneWinner("INVALID_REQUEST"))

		ids := make([]string, 3)
		race(3, func(i int) error {
			ids[i] = ana.create(&gamesv1.CreateMatchRequest{Game: "2048", RequestId: fmt.Sprint(round)}).GetId()
			return nil
		})
		want(t, "matches made by one request", len(slices.Compact(ids)), 1)
	}
}

func TestARetryThatOverlapsItsFirstTrySucceeds(t *testing.T) {
	t.Parallel()
	r := newRig(t, Config{InviteOnly: true})
	for round := range 10 {
		code := must(r.operator().CreateInvite(t.Context(), &control.CreateInviteRequest{})).GetCode()
		u := r.connect(fmt.Sprint("the-first-token-", round))
		want(t, "registering", race(3, func(int) error {
			return errOf(u.Register(u.ctx, &gamesv1.RegisterRequest{Name: fmt.Sprint("name", round), Token: u.token, InviteCode: code}))
		}), []string{"", "", ""})
		want(t, "rotating", race(3, func(int) error {
			return errOf(u.RotateToken(u.ctx, &gamesv1.RotateTokenRequest{NewToken: fmt.Sprint("the-second-token-", round)}))
		}), []string{"", "", ""})
	}
}

func TestRequestsSentTogetherCannotAllSlipUnderALimit(t *testing.T) {
	t.Parallel()
	ana := newRig(t, Config{Limits: Limits{LiveMatches: 10}}).register("ana")
	twoRefused := func(limit int) []string { return append(make([]string, limit), "LIMIT_EXCEEDED", "LIMIT_EXCEEDED") }
	want(t, "matches", race(12, func(int) error {
		return errOf(ana.CreateMatch(ana.ctx, &gamesv1.CreateMatchRequest{Game: "2048"}))
	}), twoRefused(10))
	want(t, "contests", race(52, func(int) error {
		return errOf(ana.contests().CreateContest(ana.ctx, &gamesv1.CreateContestRequest{Game: "alak"}))
	}), twoRefused(50))
}

func TestARequestIDMeansNothingToACallOfAnotherKind(t *testing.T) {
	t.Parallel()
	ana := newRig(t, Config{}).register("ana")
	record := ana.export(savedMatch(ana).GetMatch().GetId())
	must(ana.ImportMatch(ana.ctx, &gamesv1.ImportMatchRequest{Record: record, RequestId: "1"}))
	want(t, "game", ana.create(&gamesv1.CreateMatchRequest{Game: "alak", RequestId: "1"}).GetGame(), "alak")
}
