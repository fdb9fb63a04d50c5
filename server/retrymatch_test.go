package server

import (
	"strings"
	"testing"

	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

func (u *user) positions(id string, first, size int32) ([]*gamesv1.MatchPosition, error) {
	resp, err := u.ListPositions(u.ctx, &gamesv1.ListPositionsRequest{MatchId: id, First: first, PageSize: size})
	return resp.GetPositions(), err
}

func (u *user) retry(id string, number int32) (*gamesv1.Match, error) {
	resp, err := u.RetryMatch(u.ctx, &gamesv1.RetryMatchRequest{MatchId: id, MoveNumber: number})
	return resp.GetMatch(), err
}

func (u *user) continueFrom(id string) (*gamesv1.Match, error) {
	resp, err := u.ContinueMatch(u.ctx, &gamesv1.ContinueMatchRequest{MatchId: id})
	return resp.GetMatch(), err
}

func occupants(m *gamesv1.Match) string {
	var names []string
	for _, seat := range m.GetSeats() {
		names = append(names, seat.GetPlayer()+seat.GetLevel())
	}
	return strings.Join(names, " ")
}

func TestPositionsAreThoseThatTheMatchShowed(t *testing.T) {
	t.Parallel()
	r := newRig(t, Config{})
	ana, watcher := r.register("ana"), r.connect("")
	m := ana.create(&gamesv1.CreateMatchRequest{Game: "2048-random", Seed: new(int64(1))})
	id := m.GetId()
	ana.playOn(id, 1)
	ana.do(id, "undo")
	var shown []*gamesv1.MatchPosition
	for range 60 {
		shown = append(shown, &gamesv1.MatchPosition{Number: m.GetMoveCount(), Position: m.GetPosition(), LastMove: m.GetLastMove()})
		m = ana.playOn(id, 1)
	}
	ana.do(id, "undo", "resign")
	r.restart(watcher)

	want(t, "first page", must(watcher.positions(id, 0, 0)), shown[:50])
	want(t, "last page", must(watcher.positions(id, 50, 200)), shown[50:])
	want(t, "one", must(watcher.positions(id, 17, 1)), shown[17:18])
	wantRefusal(t, errOf(watcher.positions(id, 60, 0)), "INVALID_REQUEST", "give 0 to 59")
	wantRefusal(t, errOf(watcher.positions(id, -1, 0)), "INVALID_REQUEST", "give 0 to 59")
	wantRefusal(t, errOf(watcher.positions(id, 0, -1)), "INVALID_REQUEST", "a page")
}

func TestAPageOfLargeBoardsIsShort(t *testing.T) {
	t.Parallel()
	ana := newRig(t, Config{}).register("ana")
	id := ana.create(&gamesv1.CreateMatchRequest{Game: "diamantes", Opponent: "me", Options: &gamesv1.GameOptions{Size: new(int32(99))}}).GetId()
	ana.do(id, strings.Fields(strings.Repeat("99,1 ", 12))...)
	want(t, "positions", len(must(ana.positions(id, 0, 200))), 9)
}

func TestAReviewHasThePositionsOnlyIfAsked(t *testing.T) {
	t.Parallel()
	ana, ben, id := newRig(t, Config{}).duel()
	ana.do(id, "3-4")
	ben.do(id, "8-6")
	positions := must(ana.positions(id, 0, 0))
	for i, move := range must(drain(must(ana.ReviewMatch(ana.ctx, &gamesv1.ReviewMatchRequest{MatchId: id, IncludePositions: true})))) {
		want(t, "position", move.GetPosition(), positions[i].GetPosition())
	}
	plain := must(drain(must(ana.ReviewMatch(ana.ctx, &gamesv1.ReviewMatchRequest{MatchId: id}))))
	want(t, "unasked", []any{len(plain), plain[0].GetPosition() == nil}, []any{2, true})
}

func TestARetryKeepsTheSeatAndTheMachineOrElseMeetsBest(t *testing.T) {
	t.Parallel()
	r := newRig(t, Config{})
	ana, ben, duel := r.duel()
	cleo := r.register("cleo")
	ana.do(duel, "3-4")
	ben.do(duel, "8-6")
	machine := ana.create(&gamesv1.CreateMatchRequest{Game: "alak", Opponent: "medium", Seat: 2}).GetId()
	ana.playOn(machine, 1)
	both := ana.create(&gamesv1.CreateMatchRequest{Game: "alak", Opponent: "me"}).GetId()
	ana.do(both, "3-4", "8-6")

	for _, c := range []struct {
		who    *user
		id     string
		number int32
		want   string
	}{
		{ana, duel, 1, "ana best"},
		{ana, duel, 2, "ana best"},
		{ben, duel, 2, "best ben"},
		{cleo, duel, 2, "best cleo"},
		{ana, machine, 1, "medium ana"},
		{ana, machine, 2, "medium ana"},
		{cleo, machine, 1, "cleo best"},
		{ana, both, 1, "ana best"},
		{ana, both, 2, "best ana"},
	} {
		before := ana.get(c.id)
		m := must(c.who.retry(c.id, c.number))
		want(t, "seats", occupants(m), c.want)
		want(t, "position", m.GetPosition(), must(ana.positions(c.id, c.number-1, 1))[0].GetPosition())
		want(t, "moves", m.GetMoveCount(), c.number-1)
		want(t, "turn", c.who.awaitTurn(m.GetId()).GetYourTurn(), true)
		want(t, "the first match", ana.get(c.id), before)
	}
	wantRefusal(t, errOf(ana.retry(duel, 0)), "INVALID_REQUEST", "give 1 to 2")
	wantRefusal(t, errOf(ana.retry(duel, 3)), "INVALID_REQUEST", "give 1 to 2")
	wantRefusal(t, errOf(ana.retry(ana.create(&gamesv1.CreateMatchRequest{Game: "2048"}).GetId(), 1)), "INVALID_REQUEST", "no move has been made")
	wantRefusal(t, errOf(r.connect("").retry(duel, 1)), "INVALID_TOKEN")
}

func TestARatedMatchIsRetriedOnlyOnceItIsOverAndThenCountsForNothing(t *testing.T) {
	t.Parallel()
	ana := newRig(t, Config{}).register("ana")
	id := ana.create(ratedAgainst("easy")).GetId()
	ana.playOn(id, 1)
	wantRefusal(t, errOf(ana.retry(id, 1)), "NOT_ALLOWED", "until it is over")
	want(t, "positions meanwhile", len(must(ana.positions(id, 0, 2))), 2)
	ana.do(id, "resign")
	m := must(ana.retry(id, 1))
	want(t, "terms", []any{m.GetRated(), m.GetClock() == nil, m.GetRetryOf()}, []any{false, true, id})
	ana.do(m.GetId(), "resign")
	want(t, "score", ana.score("diamantes", solo), [3]int32{0, 1, 0})

	wantRefusal(t, errOf(ana.positions(ana.create(ratedAgainst("anyone")).GetId(), 0, 1)), "MATCH_HIDDEN")
}

func TestARetryDoesNotForetellTheTilesOfItsMatch(t *testing.T) {
	t.Parallel()
	ana := newRig(t, Config{}).register("ana")
	id := ana.create(&gamesv1.CreateMatchRequest{Game: "2048-random"}).GetId()
	first := ana.playOn(id, 12).GetPosition().GetNotation()
	for range 5 {
		if ana.playOn(must(ana.retry(id, 1)).GetId(), 12).GetPosition().GetNotation() != first {
			return
		}
	}
	t.Error("every retry met the same tiles")
}

func TestAWon2048ContinuesWithItsScore(t *testing.T) {
	t.Parallel()
	r := newRig(t, Config{})
	ana := r.register("ana")
	for _, game := range []string{"2048", "2048-random"} {
		id := ana.create(&gamesv1.CreateMatchRequest{Game: game, Position: "4,4,0,0/8,0,0,0/0,0,0,0/0,0,0,0:100:16"}).GetId()
		ana.do(id, "left")
		wantRefusal(t, errOf(ana.continueFrom(id)), "NOT_ALLOWED", "not won")
		won := ana.do(id, "up").GetPosition().GetNotation()
		want(t, "next target", ana.get(id).GetPosition().GetG2048().GetNextTarget(), 32)
		wantRefusal(t, errOf(r.register("ben"+game).continueFrom(id)), "NOT_SEATED")

		request := &gamesv1.ContinueMatchRequest{MatchId: id, RequestId: game}
		m := must(ana.ContinueMatch(ana.ctx, request)).GetMatch()
		want(t, "position", m.GetPosition().GetNotation(), strings.TrimSuffix(won, ":16")+":32")
		want(t, "repeated", must(ana.ContinueMatch(ana.ctx, request)).GetMatch().GetId(), m.GetId())
		want(t, "moves", ana.playOn(m.GetId(), 1).GetMoveCount(), 1)
		want(t, "score", ana.score(game, solo), [3]int32{1, 0, 0})
	}
	wantRefusal(t, errOf(ana.continueFrom(ana.create(&gamesv1.CreateMatchRequest{Game: "alak"}).GetId())), "NOT_ALLOWED", "alak")
}
