package server

import (
	"testing"

	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

func TestABlockDeclinesOnePlayersInvitations(t *testing.T) {
	t.Parallel()
	r := newRig(t, Config{})
	ana, ben, playing := r.duel()
	eve, invite := r.register("eve"), &gamesv1.CreateMatchRequest{Game: "alak", Opponent: "ana"}
	bens, eves := ben.create(invite).GetId(), eve.create(invite).GetId()

	blocked := must(ana.BlockPlayer(ana.ctx, &gamesv1.BlockPlayerRequest{Name: "BEN"}))
	want(t, "declined", blocked.GetDeclined(), 1)
	wantOutcome(t, ben.get(bens), gamesv1.OutcomeReason_OUTCOME_REASON_CANCELLED)
	want(t, "ana's matches", ana.list(&gamesv1.ListMatchesRequest{}), []string{playing, eves})
	want(t, "without invitations", ana.list(&gamesv1.ListMatchesRequest{WithoutInvitations: true}), []string{playing})
	wantRefusal(t, errOf(ana.BlockPlayer(ana.ctx, &gamesv1.BlockPlayerRequest{Name: "ana"})), "INVALID_REQUEST", "yourself")
	wantRefusal(t, errOf(ana.BlockPlayer(ana.ctx, &gamesv1.BlockPlayerRequest{Name: "ian"})), "UNKNOWN_PLAYER")

	check(r.rename("ben", "bob"))
	r.restart(ana, ben)
	wantRefusal(t, errOf(ben.CreateMatch(ben.ctx, invite)), "NOT_ALLOWED", "ana does not accept")
	blocked.GetPlayer().Name = "bob"
	want(t, "the list", must(ana.ListBlockedPlayers(ana.ctx, &gamesv1.ListBlockedPlayersRequest{})).GetPlayers(), []*gamesv1.Player{blocked.GetPlayer()})
	ben.join(ana.create(&gamesv1.CreateMatchRequest{Game: "alak", Opponent: "bob"}).GetId())

	must(ana.UnblockPlayer(ana.ctx, &gamesv1.UnblockPlayerRequest{Name: "bob"}))
	want(t, "invited again", ana.get(ben.create(invite).GetId()).GetInvited(), true)
}

func TestAGuestIsToldOfAChosenStart(t *testing.T) {
	t.Parallel()
	r := newRig(t, Config{})
	ana, ben := r.register("ana"), r.register("ben")
	for _, req := range []*gamesv1.CreateMatchRequest{{}, {Position: worked}, {Seed: new(int64)}} {
		req.Game, req.Opponent = "diamantes", "ben"
		id := ana.create(req).GetId()
		r.restart(ana, ben)
		for _, m := range []*gamesv1.Match{ben.get(id), must(ben.ListMatches(ben.ctx, &gamesv1.ListMatchesRequest{})).GetMatches()[0]} {
			want(t, "chosen", []bool{m.GetChosenPosition(), m.GetChosenSeed()}, []bool{req.GetPosition() != "", req.Seed != nil})
		}
	}
}
