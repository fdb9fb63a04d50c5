package server

import (
	"context"
	"errors"
	"io"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"google.golang.org/protobuf/types/known/durationpb"

	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

// ask makes the call of a permission, and returns its error.
func (u *user) ask(p gamesv1.Permission, m *gamesv1.Match) error {
	id := m.GetId()
	switch p {
	case gamesv1.Permission_PERMISSION_MOVE:
		if len(m.GetLegalMoves()) == 0 {
			return errOf(u.try(id, "1", 0))
		}
		return errOf(u.try(id, m.GetLegalMoves()[0].GetNotation(), 0))
	case gamesv1.Permission_PERMISSION_RESIGN:
		return errOf(u.try(id, "resign", 0))
	case gamesv1.Permission_PERMISSION_UNDO:
		return errOf(u.try(id, "undo", 0))
	case gamesv1.Permission_PERMISSION_OFFER_DRAW:
		return errOf(u.try(id, "draw", 0))
	case gamesv1.Permission_PERMISSION_DECLINE_DRAW:
		return errOf(u.try(id, "decline", 0))
	case gamesv1.Permission_PERMISSION_ABANDON:
		return errOf(u.try(id, "abandon", 0))
	case gamesv1.Permission_PERMISSION_JOIN:
		if len(m.GetYourSeats()) > 0 {
			return errors.New("JoinMatch would take no seat")
		}
		return errOf(u.JoinMatch(u.ctx, &gamesv1.JoinMatchRequest{MatchId: id}))
	case gamesv1.Permission_PERMISSION_SAVE:
		return errOf(u.SaveMatch(u.ctx, &gamesv1.SaveMatchRequest{MatchId: id}))
	case gamesv1.Permission_PERMISSION_HINT:
		return errOf(u.Analyze(u.ctx, &gamesv1.AnalyzeRequest{MatchId: id, Time: durationpb.New(time.Millisecond)}))
	case gamesv1.Permission_PERMISSION_REVIEW:
		ctx, cancel := context.WithCancel(u.ctx)
		defer cancel()
		if _, err := must(u.ReviewMatch(ctx, &gamesv1.ReviewMatchRequest{MatchId: id})).Recv(); !errors.Is(err, io.EOF) {
			return err
		}
		return nil
	case gamesv1.Permission_PERMISSION_RETRY:
		return errOf(u.retry(id, 1))
	case gamesv1.Permission_PERMISSION_REMATCH:
		return errOf(gamesv1.NewPairingServiceClient(u.conn).Rematch(u.ctx, &gamesv1.RematchRequest{MatchId: id}))
	case gamesv1.Permission_PERMISSION_CONTINUE:
		return errOf(u.continueFrom(id))
	}
	panic(p)
}

// wantAllowedIfAccepted asks for a permission, and reports whether it was listed.
func (u *user) wantAllowedIfAccepted(p gamesv1.Permission, id string) bool {
	u.t.Helper()
	m := u.get(id)
	listed := slices.Contains(m.GetAllowed(), p)
	if err := u.ask(p, m); listed != (err == nil) {
		u.t.Fatalf("%v gave %v in %v", p, err, m)
	}
	return listed
}

func TestAPermissionIsListedIfAndOnlyIfItsCallIsAccepted(t *testing.T) {
	r := newRig(t, Config{Unlimited: true})
	users := []*user{r.register("ana"), r.register("ben"), r.register("eva")}
	const small = "0,0,0,0/0,0,0,0/1,3,1,0/1,2,2,3"
	requests := []*gamesv1.CreateMatchRequest{
		{Game: "2048", Position: "4,4,0,0/4,4,0,0/0,0,0,0/0,0,0,0:0:8"},
		{Game: "2048", Rated: true},
		{Game: "diamantes", Position: small, Opponent: "me"},
		{Game: "diamantes", Position: small, Opponent: "random"},
		{Game: "diamantes", Position: small, Opponent: "random", Seat: 2},
		{Game: "diamantes", Position: small, Opponent: "ben"},
		{Game: "diamantes", Position: small, Opponent: "anyone"},
		{Game: "alak", Opponent: "ben", Rated: true},
	}
	granted := map[gamesv1.Permission]bool{}
	for seed := range 4 * len(requests) {
		rng, request := rand.New(rand.NewPCG(uint64(seed), 0)), requests[seed%len(requests)]
		id := users[0].create(request).GetId()
		for range 40 {
			if request.GetOpponent() == "random" {
				users[0].awaitTurn(id) // so that the match stands still
			}
			p := gamesv1.Permission(1 + rng.IntN(len(gamesv1.Permission_name)-1))
			if ends := p == gamesv1.Permission_PERMISSION_RESIGN || p == gamesv1.Permission_PERMISSION_ABANDON; ends && rng.IntN(3) > 0 {
				p = gamesv1.Permission_PERMISSION_MOVE
			}
			if users[[]int{0, 0, 0, 1, 1, 2}[rng.IntN(6)]].wantAllowedIfAccepted(p, id) {
				granted[p] = true
			}
		}
	}
	// The walks seldom get as far as an offer that can be answered.
	id := users[0].create(&gamesv1.CreateMatchRequest{Game: "alak", Opponent: "me"}).GetId()
	users[0].do(id, "draw", "0-4")
	if p := gamesv1.Permission_PERMISSION_DECLINE_DRAW; users[0].wantAllowedIfAccepted(p, id) {
		granted[p] = true
	}
	want(t, "the permissions that were granted", len(granted), len(gamesv1.Permission_name)-1)
}

func TestAdviceIsNotListedWhereTheServerWithholdsIt(t *testing.T) {
	wantListed := func(u *user, id string, listed ...bool) {
		t.Helper()
		for i, p := range []gamesv1.Permission{gamesv1.Permission_PERMISSION_HINT, gamesv1.Permission_PERMISSION_REVIEW, gamesv1.Permission_PERMISSION_RETRY} {
			want(t, p.String(), u.wantAllowedIfAccepted(p, id), listed[i])
		}
	}
	eva := newRig(t, Config{Analysis: AnalysisOff}).register("eva")
	id := eva.create(&gamesv1.CreateMatchRequest{Game: "2048"}).GetId()
	eva.do(id, "up")
	wantListed(eva, id, false, false, true)

	ana := newRig(t, Config{}).register("ana")
	contest := ana.organise(&gamesv1.CreateContestRequest{Game: "alak", Levels: []string{"random"}}, ana)
	notifications := must(gamesv1.NewNotificationServiceClient(ana.conn).WatchNotifications(ana.ctx, &gamesv1.WatchNotificationsRequest{}))
	must(ana.startContest(contest))
	for id = ""; id == ""; {
		id = must(notifications.Recv()).GetMatch().GetId()
	}
	if ana.playOn(id, 1).GetOutcome() == nil { // some deals are lost at once
		ana.do(id, "resign")
	}
	wantListed(ana, id, false, false, false)
	must(ana.stopContest(contest))
	ana.awaitEnd(contest)
	wantListed(ana, id, true, true, true)
}
