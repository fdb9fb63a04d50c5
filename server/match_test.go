package server

import (
	"strings"
	"testing"

	"google.golang.org/protobuf/types/known/durationpb"

	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

func TestEachGameIsPlayedToItsEndAndScored(t *testing.T) {
	t.Parallel()
	ana := newRig(t, Config{}).register("ana")
	for _, req := range []*gamesv1.CreateMatchRequest{
		{Game: "2048"},
		{Game: "2048-random", Options: &gamesv1.GameOptions{Target: new(int32(16))}},
		{Game: "diamantes", Seat: 2},
		{Game: "alak", Opponent: "Medium"},
	} {
		req.Seed = new(int64(1))
		m := ana.playOn(ana.create(req).GetId(), 5000)
		var wanted [3]int32
		wanted[m.GetOutcome().GetResults()[m.GetYourSeats()[0]-1]-win]++
		want(t, req.GetGame()+" score", ana.score(req.GetGame(), solo), wanted)

		again := ana.playOn(ana.create(req).GetId(), 5000)
		want(t, "a second game from the same seed", ana.export(again.GetId()), ana.export(m.GetId()))
	}
}

func TestBadCreateRequestsAreRefused(t *testing.T) {
	t.Parallel()
	ana := newRig(t, Config{}).register("ana")
	for _, c := range []struct {
		req            *gamesv1.CreateMatchRequest
		reason, phrase string
	}{
		{&gamesv1.CreateMatchRequest{Game: "chess"}, "UNKNOWN_GAME", "diamantes and alak"},
		{&gamesv1.CreateMatchRequest{Game: "2048", Opponent: "easy"}, "INVALID_REQUEST", "game for one"},
		{&gamesv1.CreateMatchRequest{Game: "alak", Seat: 3}, "INVALID_REQUEST", "no seat 3"},
		{&gamesv1.CreateMatchRequest{Game: "alak", Opponent: "esay"}, "UNKNOWN_PLAYER", "easy"},
		{&gamesv1.CreateMatchRequest{Game: "alak", Options: &gamesv1.GameOptions{Size: new(int32(5))}}, "INVALID_OPTION", "no size"},
		{&gamesv1.CreateMatchRequest{Game: "diamantes", Position: worked, Options: &gamesv1.GameOptions{Size: new(int32(5))}}, "INVALID_OPTION", "not both"},
		{&gamesv1.CreateMatchRequest{Game: "alak", Position: "_x___x__o__:o"}, "MATCH_OVER", "already over"},
		{&gamesv1.CreateMatchRequest{Game: "alak", Clock: durationpb.New(-1)}, "INVALID_REQUEST", "clock"},
	} {
		wantRefusal(t, errOf(ana.CreateMatch(ana.ctx, c.req)), c.reason, c.phrase)
	}
	want(t, "matches made", len(must(ana.ListMatches(ana.ctx, &gamesv1.ListMatchesRequest{})).GetMatches()), 0)
}

func TestRefusedActionsLeaveTheMatchAsItWas(t *testing.T) {
	t.Parallel()
	ana, ben, id := newRig(t, Config{}).duel()
	before := ana.get(id)
	wantRefusal(t, errOf(ben.try(id, "7-6", 0)), "NOT_YOUR_TURN", "ana")
	wantRefusal(t, errOf(ben.try(id, "draw", 0)), "NOT_YOUR_TURN")
	wantRefusal(t, errOf(ana.try(id, "0-5", 0)), "ILLEGAL_MOVE")
	wantRefusal(t, errOf(ana.try(id, "0-4", 9)), "STALE_SEQUENCE", "sequence 2")
	wantRefusal(t, errOf(ana.try(id, "0-4", -1)), "STALE_SEQUENCE")
	wantRefusal(t, errOf(ana.try(id, "undo", 0)), "NOT_ALLOWED")
	wantRefusal(t, errOf(ana.try(id, "abandon", 0)), "NOT_ALLOWED", "resign")
	wantRefusal(t, errOf(ana.SaveMatch(ana.ctx, &gamesv1.SaveMatchRequest{MatchId: id})), "NOT_ALLOWED")
	wantRefusal(t, errOf(ana.Act(ana.ctx, &gamesv1.ActRequest{MatchId: id})), "INVALID_REQUEST", "empty")
	wantRefusal(t, errOf(ana.try("0000000000", "0-4", 0)), "UNKNOWN_MATCH")
	want(t, "match", ana.get(strings.ToUpper(id)), before)
}

func TestResigning(t *testing.T) {
	t.Parallel()
	ana, ben, id := newRig(t, Config{}).duel()
	m := ben.do(id, "resign") // out of turn
	wantOutcome(t, m, gamesv1.OutcomeReason_OUTCOME_REASON_RESIGNED, win, loss)
	want(t, "legal moves", len(m.GetLegalMoves()), 0)
	wantRefusal(t, errOf(ana.try(id, "0-4", 0)), "MATCH_OVER")
	want(t, "scores", [][3]int32{ana.score("alak", first), ben.score("alak", second)}, [][3]int32{{1, 0, 0}, {0, 1, 0}})

	// In both seats, one resigns for the seat to move.
	id = ben.create(&gamesv1.CreateMatchRequest{Game: "diamantes", Opponent: "me", Position: worked}).GetId()
	wantOutcome(t, ben.do(id, "4,2", "resign"), gamesv1.OutcomeReason_OUTCOME_REASON_RESIGNED, win, loss)
	want(t, "scores", must(ana.GetScores(ana.ctx, &gamesv1.GetScoresRequest{Name: "BEN", Game: "diamantes"})).GetScores(), []*gamesv1.Score{
		{Game: "diamantes", Role: solo},
		{Game: "diamantes", Role: first, Wins: 1, BestPoints: 2},
		{Game: "diamantes", Role: second, Losses: 1},
	})
}

func TestAbandoningScoresNothing(t *testing.T) {
	t.Parallel()
	ana := newRig(t, Config{}).register("ana")
	id := ana.create(&gamesv1.CreateMatchRequest{Game: "2048"}).GetId()
	wantOutcome(t, ana.do(id, "up", "abandon"), gamesv1.OutcomeReason_OUTCOME_REASON_ABANDONED)
	want(t, "score", ana.score("2048", solo), [3]int32{})
}

func TestDrawOffers(t *testing.T) {
	t.Parallel()
	ana, ben, id := newRig(t, Config{}).duel()
	ana.do(id, "draw")
	wantRefusal(t, errOf(ana.try(id, "draw", 0)), "NOT_ALLOWED", "already")
	want(t, "the open offer", ana.do(id, "0-4").GetDrawOfferSeat(), 1)
	want(t, "the offer once ben has moved instead", ben.do(id, "10-6").GetDrawOfferSeat(), 0)
	ana.do(id, "draw", "1-0")
	wantOutcome(t, ben.do(id, "draw"), gamesv1.OutcomeReason_OUTCOME_REASON_AGREED, draw, draw)
	want(t, "score", ana.score("alak", first), [3]int32{0, 0, 1})
}

func TestTheThirdRepetitionDrawsAlak(t *testing.T) {
	t.Parallel()
	r := newRig(t, Config{})
	ana := r.register("ana")
	id := ana.create(&gamesv1.CreateMatchRequest{Game: "alak", Opponent: "me"}).GetId()
	ana.do(id, "3-4", "7-6", "4-3", "6-7", "3-4", "7-6", "4-3")
	r.restart(ana)
	m := ana.do(id, "6-7")
	wantOutcome(t, m, gamesv1.OutcomeReason_OUTCOME_REASON_REPETITION, draw, draw)
	want(t, "the position's own outcome", m.GetPosition().GetOutcome(), nil)
}

func TestUndoTakesBackTheMachinesReply(t *testing.T) {
	t.Parallel()
	ana := newRig(t, Config{}).register("ana")
	id := ana.create(&gamesv1.CreateMatchRequest{Game: "diamantes", Seat: 2}).GetId()
	before := ana.awaitTurn(id)
	wantRefusal(t, errOf(ana.try(id, "undo", 0)), "NOT_ALLOWED", "nothing to undo")
	ana.playOn(id, 1)
	after := ana.do(id, "undo")
	want(t, "position", after.GetPosition(), before.GetPosition())
	want(t, "last move", after.GetLastMove(), before.GetLastMove())
	want(t, "sequence", after.GetSequence(), before.GetSequence()+3)
}

func TestUndoNeverRerollsATile(t *testing.T) {
	t.Parallel()
	r := newRig(t, Config{})
	ana := r.register("ana")
	id := ana.create(&gamesv1.CreateMatchRequest{Game: "2048-random"}).GetId()
	played := ana.playOn(id, 10).GetPosition()
	ana.do(id, strings.Fields(strings.Repeat("undo ", 10))...)
	r.restart(ana)
	want(t, "the same moves again", ana.playOn(id, 10).GetPosition(), played)
}

func TestSeatsAndInvitations(t *testing.T) {
	t.Parallel()
	r := newRig(t, Config{})
	ana, ben, eve := r.register("ana"), r.register("Ben"), r.register("eve")
	m := ana.create(&gamesv1.CreateMatchRequest{Game: "alak", Opponent: "bEN", Seat: 2})
	want(t, "seat 1", m.GetSeats()[0], &gamesv1.Seat{Number: 1, Kind: gamesv1.SeatKind_SEAT_KIND_RESERVED, Player: "Ben"})
	id := m.GetId()

	want(t, "ben is invited", ben.get(id).GetInvited(), true)
	wantRefusal(t, errOf(ana.try(id, "0-4", 0)), "MATCH_WAITING")
	wantRefusal(t, errOf(ben.try(id, "0-4", 0)), "NOT_SEATED", "join")
	wantRefusal(t, errOf(eve.JoinMatch(eve.ctx, &gamesv1.JoinMatchRequest{MatchId: id})), "NO_OPEN_SEAT", "reserved for Ben")
	want(t, "the creator's own join", ana.join(id), m)

	joined := ben.join(id)
	want(t, "ben is to move", joined.GetYourTurn(), true)
	want(t, "a second join", ben.join(id), joined)

	for _, quitter := range []*user{ana, ben} {
		id := ana.create(&gamesv1.CreateMatchRequest{Game: "alak", Opponent: "ben"}).GetId()
		wantOutcome(t, quitter.do(id, "resign"), gamesv1.OutcomeReason_OUTCOME_REASON_CANCELLED)
		wantRefusal(t, errOf(ben.JoinMatch(ben.ctx, &gamesv1.JoinMatchRequest{MatchId: id})), "MATCH_OVER")
	}
	want(t, "score", ana.score("alak", first), [3]int32{})
}

func TestListsArePagedAndCarryNoBoards(t *testing.T) {
	t.Parallel()
	r := newRig(t, Config{})
	ana, ben, nobody := r.register("ana"), r.register("ben"), r.connect("")
	open := func(u *user, public bool) string {
		return u.create(&gamesv1.CreateMatchRequest{Game: "alak", Opponent: "anyone", IsPublic: public}).GetId()
	}
	joined, waiting, private, done1, done2 := open(ben, true), open(ana, true), open(ana, false), open(ana, true), open(ana, false)
	invitation := ben.create(&gamesv1.CreateMatchRequest{Game: "alak", Opponent: "ana"}).GetId()
	ana.join(joined)
	ana.do(done1, "resign")
	ana.do(done2, "resign")

	list := func(u *user, req *gamesv1.ListMatchesRequest) (ids []string) {
		for {
			page := must(u.ListMatches(u.ctx, req))
			for _, m := range page.GetMatches() {
				want(t, "position", m.GetPosition(), nil)
				want(t, "state", m.GetState(), u.get(m.GetId()).GetState())
				ids = append(ids, m.GetId())
			}
			if req.PageToken = page.GetNextPageToken(); req.GetPageToken() == "" {
				return ids
			}
		}
	}
	for size := range int32(8) {
		want(t, "ana's", list(ana, &gamesv1.ListMatchesRequest{PageSize: size}), []string{joined, private, waiting, invitation, done2, done1})
		want(t, "ana's unfinished", list(ana, &gamesv1.ListMatchesRequest{PageSize: size, UnfinishedOnly: true}), []string{joined, private, waiting, invitation})
		want(t, "the lobby", list(nobody, &gamesv1.ListMatchesRequest{PageSize: size, Lobby: true}), []string{waiting, joined})
	}
	wantRefusal(t, errOf(ana.ListMatches(ana.ctx, &gamesv1.ListMatchesRequest{PageToken: "?"})), "INVALID_REQUEST", "page token")
}
