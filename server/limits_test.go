package server

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"
	"google.golang.org/protobuf/types/known/durationpb"

	"github.com/gamesd/gamesd/engine"
	"github.com/gamesd/gamesd/engine/alak"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
	"github.com/gamesd/gamesd/server/internal/lab/fixture"
	"github.com/gamesd/gamesd/server/internal/model/games"
)

func TestLiveMatchesAreLimited(t *testing.T) {
	t.Parallel()
	r := newRig(t, Config{Limits: Limits{LiveMatches: 3}})
	ana := r.register("ana")
	req := &gamesv1.CreateMatchRequest{Game: "2048", RequestId: "first"}
	id := ana.create(req).GetId()
	another := func(int) error { return errOf(ana.CreateMatch(ana.ctx, &gamesv1.CreateMatchRequest{Game: "2048"})) }
	race(10, another)
	wantRefusal(t, another(0), "LIMIT_EXCEEDED", "3 live matches")
	want(t, "matches", len(must(ana.ListMatches(ana.ctx, &gamesv1.ListMatchesRequest{})).GetMatches()), 3)

	want(t, "a retry at the limit", ana.create(req).GetId(), id)
	r.register("ben").create(req)
	ana.do(id, "abandon")
	want(t, "once one has ended", another(0), nil)
}

func TestOpenStreamsAreLimited(t *testing.T) {
	fixture.OnFakeTime(t, func(t *testing.T) {
		ana, ben, id := newFakeTimeRig(t, Config{Limits: Limits{Streams: 2}}).duel()
		watch := func(ctx context.Context) error {
			return errOf(must(ben.WatchMatch(ctx, &gamesv1.WatchMatchRequest{MatchId: id})).Recv())
		}
		ctx, leave := context.WithCancel(ben.ctx)
		check(watch(ctx))
		ben.attach(id, nil)
		wantRefusal(t, watch(ben.ctx), "LIMIT_EXCEEDED", "2 open streams")
		wantRefusal(t, errOf(ben.GetMatch(ben.ctx, &gamesv1.GetMatchRequest{MatchId: id, WaitForTurn: true})), "LIMIT_EXCEEDED")
		ben.get(id)
		ana.attach(id, nil)

		leave()
		synctest.Wait()
		want(t, "once one has closed", watch(ben.ctx), nil)
	})
}

func TestRequestsAreRefusedButAStreamIsSlowed(t *testing.T) {
	fixture.OnFakeTime(t, func(t *testing.T) {
		r := newFakeTimeRig(t, Config{Limits: Limits{RequestsPerSecond: 10}})
		ana, ben, id := r.duel()
		s, nobody := ana.attach(id, nil), r.connect("")
		time.Sleep(time.Second)
		ask := func(u *user) error { return errOf(u.ListGames(u.ctx, &gamesv1.ListGamesRequest{})) }
		for _, u := range []*user{ana, nobody} {
			want(t, "ten requests", race(10, func(int) error { return ask(u) }), make([]string, 10))
			wantRefusal(t, ask(u), "LIMIT_EXCEEDED", "10 requests a second")
		}
		check(ask(ben))

		began := time.Now()
		for range 20 {
			reply, _ := s.act("0-5", 0)
			want(t, "reason", reply.GetRefused().GetReason(), gamesv1.ErrorReason_ERROR_REASON_ILLEGAL_MOVE)
		}
		want(t, "fake time for twenty actions", time.Since(began).Round(time.Millisecond), 2*time.Second)
	})
}

func TestRegistrationsAreLimited(t *testing.T) {
	t.Parallel()
	r := newRig(t, Config{Limits: Limits{RegistrationsPerHour: 2}})
	ana, _, _ := r.duel()
	wantRefusal(t, errOf(ana.Register(ana.ctx, &gamesv1.RegisterRequest{Name: "eve"})), "LIMIT_EXCEEDED", "2 registrations an hour")
	want(t, "a retry", errOf(ana.Register(ana.ctx, &gamesv1.RegisterRequest{Name: "ana", Token: ana.token})), nil)
}

func TestSizesAndTimesAreLimited(t *testing.T) {
	t.Parallel()
	ana := newRig(t, Config{}).register("ana")
	imported := func(size int) error {
		return errOf(ana.ImportMatch(ana.ctx, &gamesv1.ImportMatchRequest{Record: strings.Repeat(" ", size)}))
	}
	wantRefusal(t, imported(1<<20), "INVALID_RECORD")
	wantRefusal(t, imported(1<<20+1), "LIMIT_EXCEEDED", "1 MiB")
	tooLarge := status.Convert(imported(2 << 20))
	want(t, "code", tooLarge.Code(), codes.ResourceExhausted)
	want(t, "names the limit", strings.Contains(tooLarge.Message(), fmt.Sprint(2<<20)), true)

	for _, moves := range []int{50_001, 200_000} {
		wantRefusal(t, errOf(ana.apply("2048", "2,0,0,0/0,0,0,0/0,0,0,0/0,0,0,0", slices.Repeat([]*gamesv1.Move{{}}, moves)...)), "LIMIT_EXCEEDED", "50000")
	}
	wantRefusal(t, errOf(ana.Analyze(ana.ctx, &gamesv1.AnalyzeRequest{Game: "alak", Position: "xxxx___oooo", Time: durationpb.New(11 * time.Second)})), "LIMIT_EXCEEDED", "10s")
	wantRefusal(t, errOf(must(ana.RunArena(ana.ctx, &gamesv1.RunArenaRequest{Game: "alak", Levels: []string{"easy"}, Games: 10_001})).Recv()), "LIMIT_EXCEEDED", "10000")
}

// slowAlak is Alak whose positions take a fake second to read, and whose analyses
// never end by themselves.
type slowAlak struct{ engine.Game }

func (g slowAlak) Parse(text string) (engine.Position, error) {
	time.Sleep(time.Second)
	return g.Game.Parse(text)
}

func (slowAlak) Analyze(_ engine.Line, pulse engine.Pulse) []engine.Evaluation {
	for pulse() == nil {
		time.Sleep(time.Millisecond)
	}
	return nil
}

func TestOneCallersQueuedCallsTakeTurnsAndHoldUpNobodyElse(t *testing.T) {
	fixture.OnFakeTime(t, func(t *testing.T) {
		r := newFakeTimeRig(t, Config{games: games.List{slowAlak{alak.Game()}}})
		ana, ben, began := r.register("ana"), r.register("ben"), time.Now()
		flood := make(chan []string)
		go func() { flood <- race(5, func(int) error { return errOf(ana.apply("alak", "xxxx___oooo")) }) }()
		synctest.Wait()
		must(ben.apply("alak", "xxxx___oooo"))
		want(t, "ben waited", time.Since(began), time.Second)
		want(t, "ana's calls", <-flood, make([]string, 5))
		want(t, "ana waited", time.Since(began), 5*time.Second)
	})
}

func TestLongAnalysesGiveWayToAHint(t *testing.T) {
	fixture.OnFakeTime(t, func(t *testing.T) {
		r := newFakeTimeRig(t, Config{games: games.List{slowAlak{alak.Game()}}})
		analyze := func(name string, limit time.Duration) {
			u := r.register(name)
			_, _ = u.Analyze(u.ctx, &gamesv1.AnalyzeRequest{Game: "alak", Position: "xxxx___oooo", Time: durationpb.New(limit)})
		}
		for i := range 7 {
			go analyze(fmt.Sprint("busy", i), 10*time.Second)
		}
		time.Sleep(time.Second / 2)
		began := time.Now()
		analyze("ana", 100*time.Millisecond)
		if waited := time.Since(began); waited > 2*time.Second {
			t.Errorf("the hint took %v of fake time", waited)
		}
	})
}

func TestStalledStreamsDoNotOutlastTheirToken(t *testing.T) {
	fixture.OnFakeTime(t, func(t *testing.T) {
		r := newFakeTimeRig(t, Config{Limits: Limits{Streams: 1}})
		ana := r.register("ana")
		id, thief := bigMatch(ana), r.connect(ana.token)
		must(thief.WatchMatch(thief.ctx, &gamesv1.WatchMatchRequest{MatchId: id}))
		for range 10 {
			playBottomRow(ana, id, 1)
			time.Sleep(time.Second)
		}
		renewed := r.connect(must(ana.RotateToken(ana.ctx, &gamesv1.RotateTokenRequest{})).GetToken())
		want(t, "ana's own stream", renewed.attach(id, nil).match.GetId(), id)
	})
}
