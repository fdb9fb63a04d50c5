package server

import (
	"context"
	"fmt"
	"net"
	"strings"
	"testing"
	"testing/synctest"

	"github.com/gamesd/gamesd/client"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
	"github.com/gamesd/gamesd/server/internal/api/control"
	"github.com/gamesd/gamesd/server/internal/lab/fixture"
)

func (r *rig) rename(name, newName string) error {
	return errOf(r.operator().RenamePlayer(r.t.Context(), &control.RenamePlayerRequest{Name: name, NewName: newName}))
}

func (u *user) list(req *gamesv1.ListMatchesRequest) (ids []string) {
	for _, m := range must(u.ListMatches(u.ctx, req)).GetMatches() {
		ids = append(ids, m.GetId())
	}
	return ids
}

func TestABanEndsAPlayersStreamsAndMatches(t *testing.T) {
	t.Parallel()
	r := newRig(t, Config{})
	ana, ben, playing := r.duel()
	waiting := ben.create(&gamesv1.CreateMatchRequest{Game: "alak", Opponent: "anyone", IsPublic: true}).GetId()
	invited := ana.create(&gamesv1.CreateMatchRequest{Game: "alak", Opponent: "ben"}).GetId()
	bens, anas := ben.attach(playing, nil), ana.attach(playing, nil)

	want(t, "the ban", r.setBanned("BEN", true), &control.SetBannedResponse{Name: "ben", Changed: true, EndedMatches: 3})
	wantRefusal(t, errOf(drain(bens)), "BANNED")
	want(t, "ana hears", anas.event().GetEnded().GetOutcome().GetResults(), []gamesv1.Result{win, loss})
	wantOutcome(t, ana.get(waiting), gamesv1.OutcomeReason_OUTCOME_REASON_CANCELLED)
	wantOutcome(t, ana.get(invited), gamesv1.OutcomeReason_OUTCOME_REASON_CANCELLED)
	want(t, "the lobby", ana.list(&gamesv1.ListMatchesRequest{Lobby: true}), nil)
	want(t, "a second ban", r.setBanned("ben", true), &control.SetBannedResponse{Name: "ben"})

	r.restart(ana, ben)
	nobody := r.connect("")
	wantRefusal(t, errOf(ben.GetPlayer(ben.ctx, &gamesv1.GetPlayerRequest{})), "BANNED")
	wantRefusal(t, errOf(ben.RotateToken(ben.ctx, &gamesv1.RotateTokenRequest{})), "BANNED")
	wantRefusal(t, errOf(nobody.Register(nobody.ctx, &gamesv1.RegisterRequest{Name: "ben", Token: ben.token})), "BANNED")
	wantRefusal(t, errOf(ana.CreateMatch(ana.ctx, &gamesv1.CreateMatchRequest{Game: "alak", Opponent: "ben"})), "NOT_ALLOWED", "banned")
	reset := r.connect(must(r.operator().ResetToken(t.Context(), &control.ResetTokenRequest{Name: "ben"})).GetToken())
	wantRefusal(t, errOf(reset.GetPlayer(reset.ctx, &gamesv1.GetPlayerRequest{})), "BANNED")

	r.setBanned("ben", false)
	want(t, "ben's score", reset.score("alak", second), [3]int32{0, 1, 0})
}

func TestABanThatACrashCutShortIsCompletedAtTheNextStart(t *testing.T) {
	fixture.OnFakeTime(t, func(t *testing.T) {
		r := newFakeTimeRig(t, Config{})
		ana, _, id := r.duel()
		must(r.server.backend.Accounts.SetBanned(t.Context(), "ben", true))
		r.restart(ana)
		synctest.Wait()
		wantOutcome(t, ana.get(id), gamesv1.OutcomeReason_OUTCOME_REASON_RESIGNED, win, loss)
	})
}

func TestANewNameShowsEverywhereAndAllElseStays(t *testing.T) {
	t.Parallel()
	r := newRig(t, Config{})
	ana, rude := r.register("ana"), r.register("rude")
	start := func() string {
		id := rude.create(&gamesv1.CreateMatchRequest{Game: "alak", Opponent: "ana", IsPublic: true}).GetId()
		ana.join(id)
		return id
	}
	finished, playing := start(), start()
	ana.do(finished, "resign")
	saved, stream := savedMatch(rude).GetMatch().GetId(), rude.attach(playing, nil)
	check(r.rename("RUDE", "Polite"))

	wantRefusal(t, errOf(ana.try(playing, "10-6", 0)), "NOT_YOUR_TURN", "Polite")
	_, events := stream.act("0-4", 0)
	want(t, "the open stream's next event", events[0].GetSeats()[0].GetPlayer(), "Polite")
	ana.do(playing, "10-6")
	want(t, "the one after", stream.event().GetSeats(), nil)
	for range 2 {
		shown := fmt.Sprint(ana.get(finished), ana.export(finished),
			must(drain(must(ana.WatchMatch(ana.ctx, &gamesv1.WatchMatchRequest{MatchId: finished, AfterSequence: new(int32)})))),
			must(ana.ListMatches(ana.ctx, &gamesv1.ListMatchesRequest{})), must(ana.ListMatches(ana.ctx, &gamesv1.ListMatchesRequest{Lobby: true})),
			must(ana.GetPlayer(ana.ctx, &gamesv1.GetPlayerRequest{Name: "rude"})), must(rude.GetPlayer(rude.ctx, &gamesv1.GetPlayerRequest{})),
			ana.create(&gamesv1.CreateMatchRequest{Game: "alak", Opponent: "polite"}))
		if strings.Contains(shown, "rude") || strings.Count(shown, "Polite") < 10 {
			t.Errorf("the server shows %s", shown)
		}
		want(t, "score", rude.score("alak", first), [3]int32{1, 0, 0})
		want(t, "save", must(rude.load("diamantes")).GetId(), saved)
		for _, name := range []string{"rude", "POLITE"} {
			wantRefusal(t, errOf(ana.Register(ana.ctx, &gamesv1.RegisterRequest{Name: name})), "NAME_TAKEN")
			wantRefusal(t, r.rename("ana", name), "NAME_TAKEN")
			want(t, "registering again", must(rude.Register(rude.ctx, &gamesv1.RegisterRequest{Name: name, Token: rude.token})).GetPlayer().GetName(), "Polite")
		}
		r.restart(ana, rude)
	}
	wantRefusal(t, r.rename("ana", "best"), "INVALID_NAME")
	wantRefusal(t, r.rename("eve", "eva"), "UNKNOWN_PLAYER")
}

func TestOfARenameAndRegistrationsOnlyOneGetsAName(t *testing.T) {
	t.Parallel()
	r := newRig(t, Config{})
	ana := r.register("ana")
	want(t, "results", race(3, func(i int) error {
		if i == 0 {
			return r.rename("ana", "Weiss")
		}
		return errOf(ana.Register(ana.ctx, &gamesv1.RegisterRequest{Name: []string{1: "weiß", 2: "weiss"}[i]}))
	}), []string{"", "NAME_TAKEN", "NAME_TAKEN"})
}

func TestAnInviteRegistersOnePlayer(t *testing.T) {
	t.Parallel()
	for _, config := range []Config{{InviteOnly: true}, {InviteCode: "sesame"}} {
		r := newRig(t, config)
		u := r.connect("")
		invite := func() string {
			return must(r.operator().CreateInvite(t.Context(), &control.CreateInviteRequest{})).GetCode()
		}
		register := func(name, code string) (*gamesv1.RegisterResponse, error) {
			return u.Register(u.ctx, &gamesv1.RegisterRequest{Name: name, InviteCode: code, Token: "the-secret-token-of-" + name})
		}
		raced, kept := invite(), invite()
		wantRefusal(t, errOf(register("ana", "")), "INVITE_REQUIRED", "needs")
		want(t, "racers", race(3, func(i int) error { return errOf(register(fmt.Sprint("racer", i), raced)) }), []string{"", "INVITE_REQUIRED", "INVITE_REQUIRED"})
		wantRefusal(t, errOf(register("me", kept)), "INVALID_NAME")

		r.restart(u)
		wantRefusal(t, errOf(register("ana", raced)), "INVITE_REQUIRED", "used")
		for range 2 { // the second is a retry
			want(t, "single use", must(register("ana", strings.ToUpper(kept))).GetSingleUseInvite(), true)
		}
		wantRefusal(t, errOf(register("ben", kept)), "INVITE_REQUIRED")
	}
}

func TestTheOperatorSaysWhoMayAnalyze(t *testing.T) {
	t.Parallel()
	for policy, wanted := range map[AnalysisPolicy][]string{
		AnalysisAnyone: {"", ""}, AnalysisPlayers: {"INVALID_TOKEN", ""}, AnalysisOff: {"ANALYSIS_OFF", "ANALYSIS_OFF"},
	} {
		r := newRig(t, Config{Analysis: policy})
		ana := r.register("ana")
		id := ana.create(&gamesv1.CreateMatchRequest{Game: "alak", Opponent: "easy"}).GetId()
		want(t, "a machine still plays", ana.playOn(id, 1).GetMoveCount(), 2)
		for i, u := range []*user{r.connect(""), ana} {
			want(t, "a move", reasonOf(errOf(u.ChooseMove(u.ctx, &gamesv1.ChooseMoveRequest{Game: "alak", Position: "xxxx___oooo"}))), wanted[i])
			want(t, "a review", reasonOf(errOf(drain(must(u.ReviewMatch(u.ctx, &gamesv1.ReviewMatchRequest{MatchId: id}))))), wanted[i])
		}
	}
	if _, err := New(Config{DataDir: t.TempDir(), Analysis: "some"}); err == nil {
		t.Error("an unknown policy was taken")
	}
}

func TestAnOpenSessionOfTheGoPackageShowsANewName(t *testing.T) {
	t.Parallel()
	r := newRig(t, Config{})
	ana, _, id := r.duel()
	c := must(client.Dial(t.Context(), "gamesd", client.WithDialer(func(ctx context.Context) (net.Conn, error) { return r.dial(ctx, "") })))
	defer c.Close()
	c.SetToken(ana.token)
	session := must(c.Play(t.Context(), &gamesv1.Attach{MatchId: id}))
	defer session.Close()
	check(r.rename("ben", "bob"))
	want(t, "the opponent", must(session.Act(t.Context(), action("0-4", 0))).GetSeats()[1].GetPlayer(), "bob")
}
