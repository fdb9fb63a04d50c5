package server

import (
	"sync"
	"testing"
	"time"

	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

func (u *user) tryRematch(req *gamesv1.RematchRequest) (*gamesv1.Match, error) {
	resp, err := gamesv1.NewPairingServiceClient(u.conn).Rematch(u.ctx, req)
	return resp.GetMatch(), err
}

func (u *user) rematch(id string) *gamesv1.Match {
	return must(u.tryRematch(&gamesv1.RematchRequest{MatchId: id}))
}

func TestRematchesAskedForAtOnceAreOneMatch(t *testing.T) {
	t.Parallel()
	r := newRig(t, Config{})
	ana, ben := r.register("ana"), r.register("ben")
	last := ben.join(ana.create(&gamesv1.CreateMatchRequest{
		Game: "diamantes", Opponent: "ben", Options: &gamesv1.GameOptions{Size: new(int32(5))}, Bank: bank(time.Hour, time.Second), IsPublic: true,
	}).GetId())
	for range 20 {
		ana.do(last.GetId(), "resign")
		var anas, bens *gamesv1.Match
		var both sync.WaitGroup
		both.Go(func() { anas = ana.rematch(last.GetId()) })
		both.Go(func() { bens = ben.rematch(last.GetId()) })
		both.Wait()

		want(t, "the match", anas.GetId(), bens.GetId())
		m := ben.get(bens.GetId())
		want(t, "state", m.GetState(), gamesv1.MatchState_MATCH_STATE_PLAYING)
		want(t, "ben's seat", m.GetYourSeats()[0], 3-last.GetYourSeats()[0])
		want(t, "terms", []any{m.GetRematchOf(), m.GetOptions(), m.GetBank(), m.GetIsPublic()}, []any{last.GetId(), last.GetOptions(), last.GetBank(), true})
		last = m
	}
}

func TestADeclinedRematchMayBeAskedForAgainUpToALimit(t *testing.T) {
	t.Parallel()
	r := newRig(t, Config{})
	ana, ben, id := r.duel()
	ana.do(id, "resign")
	request := &gamesv1.RematchRequest{MatchId: id, RequestId: "first"}
	declined := must(ana.tryRematch(request)).GetId()
	want(t, "asking twice", ana.rematch(id).GetId(), declined)
	ben.do(declined, "resign")
	want(t, "a retry", must(ana.tryRematch(request)).GetId(), declined)

	// Ana's last match is the declined one, and ben's the first.
	played := ana.rematch(declined).GetId()
	r.restart(ana, ben)
	want(t, "ben accepts", ben.rematch(id).GetId(), played)
	ana.do(played, "resign")

	for range 18 {
		ana.do(ben.rematch(id).GetId(), "resign")
	}
	wantRefusal(t, errOf(ben.tryRematch(&gamesv1.RematchRequest{MatchId: id})), "LIMIT_EXCEEDED", "20 rematches")
}

func TestARematchIsAnInvitationLikeAnyOther(t *testing.T) {
	t.Parallel()
	r := newRig(t, Config{Limits: Limits{LiveMatches: 1}})
	ana, ben, id := r.duel()
	request := &gamesv1.RematchRequest{MatchId: id}
	wantRefusal(t, errOf(ana.tryRematch(request)), "LIMIT_EXCEEDED", "live matches")
	wantRefusal(t, errOf(r.register("eve").tryRematch(request)), "NOT_SEATED")
	ana.do(id, "resign")

	squatted := ben.create(&gamesv1.CreateMatchRequest{Game: "alak", Opponent: "ana", RequestId: "rematch 0 of " + id}).GetId()
	wantRefusal(t, errOf(ben.tryRematch(&gamesv1.RematchRequest{MatchId: squatted})), "MATCH_WAITING")
	want(t, "a rematch of", ana.rematch(id).GetRematchOf(), id)
	wantRefusal(t, errOf(ben.tryRematch(request)), "LIMIT_EXCEEDED", "live matches")

	want(t, "declined by a block", must(ben.BlockPlayer(ben.ctx, &gamesv1.BlockPlayerRequest{Name: "ana"})).GetDeclined(), 1)
	wantRefusal(t, errOf(ana.tryRematch(request)), "NOT_ALLOWED", "ben does not accept")
	r.setBanned("ben", true)
	wantRefusal(t, errOf(ana.tryRematch(request)), "NOT_ALLOWED", "banned")
}

func TestARematchFromTheSameStartIsNotAcceptedUnseen(t *testing.T) {
	t.Parallel()
	r := newRig(t, Config{})
	ana, ben := r.register("ana"), r.register("ben")
	last := ben.join(ana.create(&gamesv1.CreateMatchRequest{Game: "diamantes", Opponent: "ben", Position: worked}).GetId())
	ana.do(last.GetId(), "resign")
	id := must(ana.tryRematch(&gamesv1.RematchRequest{MatchId: last.GetId(), SameStart: true})).GetId()

	offer := ben.rematch(last.GetId())
	want(t, "the offer", []any{offer.GetId(), offer.GetInvited(), offer.GetChosenPosition(), offer.GetPosition()}, []any{id, true, true, last.GetPosition()})
}

func TestARematchOfAMatchPlayedAloneIsNewEachTime(t *testing.T) {
	t.Parallel()
	ana := newRig(t, Config{}).register("ana")
	for _, c := range []struct {
		request *gamesv1.CreateMatchRequest
		seats   []int32
	}{
		{&gamesv1.CreateMatchRequest{Game: "alak", Opponent: "random"}, []int32{2}},
		{&gamesv1.CreateMatchRequest{Game: "alak", Opponent: "anyone"}, []int32{2}},
		{&gamesv1.CreateMatchRequest{Game: "alak", Opponent: "me"}, []int32{1, 2}},
		{&gamesv1.CreateMatchRequest{Game: "2048", Options: &gamesv1.GameOptions{Target: new(int32(64))}}, []int32{1}},
	} {
		last := ana.do(ana.create(c.request).GetId(), "resign")
		request := &gamesv1.RematchRequest{MatchId: last.GetId(), RequestId: "after " + last.GetId()}
		m := must(ana.tryRematch(request))
		want(t, "seats and options", []any{m.GetYourSeats(), m.GetOptions()}, []any{c.seats, last.GetOptions()})
		want(t, "a retry", must(ana.tryRematch(request)).GetId(), m.GetId())
		want(t, "another request is another match", ana.rematch(last.GetId()).GetId() != m.GetId(), true)
	}
}

func TestARatedRematchSwapsOnlySeatsThatWereDrawn(t *testing.T) {
	t.Parallel()
	r := newRig(t, Config{})
	ana, ben := r.register("ana"), r.register("ben")
	last := ben.join(ana.create(ratedAgainst("ben")).GetId())
	for range 10 {
		ana.do(last.GetId(), "resign")
		offer := ana.rematch(last.GetId())
		want(t, "rated and hidden", []bool{offer.GetRated(), offer.GetPosition() == nil}, []bool{true, true})
		m := ben.rematch(last.GetId())
		want(t, "ben's seat", m.GetYourSeats()[0], 3-last.GetYourSeats()[0])
		last = m
	}
	wantRefusal(t, errOf(ana.tryRematch(&gamesv1.RematchRequest{MatchId: last.GetId(), SameStart: true})), "INVALID_REQUEST", "same_start")

	machines := ana.do(ana.create(ratedAgainst("random")).GetId(), "resign").GetId()
	wantBothSeats(t, func() *gamesv1.Match { return ana.do(ana.rematch(machines).GetId(), "resign") })
	wantBothSeats(t, func() *gamesv1.Match {
		cancelled := ana.do(ana.create(ratedAgainst("ben")).GetId(), "resign").GetId()
		return ben.join(ana.rematch(cancelled).GetId())
	})
}

func TestANewGameHasTheChosenTargetAndNotARaisedOne(t *testing.T) {
	t.Parallel()
	ana := newRig(t, Config{}).register("ana")
	id := ana.create(&gamesv1.CreateMatchRequest{Game: "2048", Position: "8,8,8,8/0,0,0,0/0,0,0,0/0,0,0,0:0:16"}).GetId()
	for range 2 {
		ana.do(id, "left")
		id = must(ana.continueFrom(id)).GetId()
	}
	want(t, "the raised target", ana.get(id).GetOptions().GetTarget(), 64)
	must(ana.SaveMatch(ana.ctx, &gamesv1.SaveMatchRequest{MatchId: id}))
	ana.do(id, "right", "resign")
	loaded := must(ana.LoadMatch(ana.ctx, &gamesv1.LoadMatchRequest{Game: "2048"})).GetMatch().GetId()
	pairing := gamesv1.NewPairingServiceClient(ana.conn)
	retried := must(ana.retry(id, 1)).GetId()
	sameStart := must(pairing.Rematch(ana.ctx, &gamesv1.RematchRequest{MatchId: retried, SameStart: true})).GetMatch()
	want(t, "the target of the same start", sameStart.GetOptions().GetTarget(), 64)
	for _, last := range []string{id, loaded, must(ana.retry(id, 1)).GetId(), sameStart.GetId()} {
		next := must(pairing.Rematch(ana.ctx, &gamesv1.RematchRequest{MatchId: last}))
		want(t, "the new game's target", next.GetMatch().GetOptions().GetTarget(), 16)
	}
}
