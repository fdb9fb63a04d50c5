package server

import (
	"testing"
	"time"

	"google.golang.org/protobuf/types/known/durationpb"

	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
	"github.com/gamesd/gamesd/server/internal/lab/fixture"
)

func TestADrawIsDeclinedByAnActionOrByAMove(t *testing.T) {
	t.Parallel()
	r := newRig(t, Config{})
	ana, ben, id := r.duel()
	wantSeats := func(offer, declined int32) {
		t.Helper()
		r.restart(ana, ben)
		for _, m := range []*gamesv1.Match{ana.get(id), must(ana.ListMatches(ana.ctx, &gamesv1.ListMatchesRequest{})).GetMatches()[0]} {
			want(t, "who offers and who has declined", [2]int32{m.GetDrawOfferSeat(), m.GetDeclinedDrawSeat()}, [2]int32{offer, declined})
		}
	}
	move := func(u *user) { u.do(id, u.get(id).GetLegalMoves()[0].GetNotation()) }
	ana.do(id, "draw")
	wantRefusal(t, errOf(ana.try(id, "decline", 0)), "NOT_ALLOWED", "no draw to decline")
	offered := ana.do(id, "0-4").GetSequence()
	wantSeats(1, 0)

	for range 2 { // the second is a retry
		want(t, "the sequence", must(ben.try(id, "decline", offered)).GetSequence(), offered+1)
	}
	wantSeats(0, 2)
	want(t, "the event", ana.attach(id, &offered).event().GetDrawDeclined().GetSeat(), 2)
	move(ben)
	wantSeats(0, 2)
	move(ana)
	wantSeats(0, 0)

	ben.do(id, "draw")
	move(ben)
	move(ana)
	wantSeats(0, 1)
}

func TestDecliningADrawGainsNoTime(t *testing.T) {
	fixture.OnFakeTime(t, func(t *testing.T) {
		r := newFakeTimeRig(t, Config{})
		ana, ben := r.register("ana"), r.register("ben")
		id := ana.create(&gamesv1.CreateMatchRequest{Game: "alak", Opponent: "ben", Clock: durationpb.New(time.Minute)}).GetId()
		ben.join(id)
		ana.do(id, "draw", "0-4")
		time.Sleep(20 * time.Second)
		want(t, "the time left", ben.do(id, "decline").GetTimeLeft().AsDuration(), 40*time.Second)
	})
}
