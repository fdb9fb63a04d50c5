package server

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/encoding/gzip"
	"google.golang.org/grpc/status"
	"google.golang.org/protobuf/types/known/durationpb"

	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
	"github.com/gamesd/gamesd/server/disk"
	"github.com/gamesd/gamesd/server/internal/lab/fixture"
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

func TestALargeRequestCountsAsSeveral(t *testing.T) {
	fixture.OnFakeTime(t, func(t *testing.T) {
		ana := newFakeTimeRig(t, Config{Limits: Limits{RequestsPerSecond: 10}}).register("ana")
		for _, size := range []int{9 * 16 << 10, 3 << 20} {
			_, _ = ana.ListGames(ana.ctx, &gamesv1.ListGamesRequest{Game: strings.Repeat("a", size)}, grpc.UseCompressor(gzip.Name))
			synctest.Wait()
			wantRefusal(t, errOf(ana.ListGames(ana.ctx, &gamesv1.ListGamesRequest{})), "LIMIT_EXCEEDED", "a large one counts as several")
			time.Sleep(2 * time.Second)
		}
	})
}

func TestGzipIsAcceptedAndTheSizeLimitHoldsAfterIt(t *testing.T) {
	t.Parallel()
	ana := newRig(t, Config{}).register("ana")
	record := ana.export(savedMatch(ana).GetMatch().GetId())
	imported := func(text string) (*gamesv1.ImportMatchResponse, error) {
		return ana.ImportMatch(ana.ctx, &gamesv1.ImportMatchRequest{Record: text}, grpc.UseCompressor(gzip.Name))
	}
	want(t, "moves", must(imported(record)).GetMatch().GetMoveCount(), 1)
	want(t, "code", status.Code(errOf(imported(strings.Repeat(" ", 2<<20)))), codes.ResourceExhausted)
}

func TestANearlyFullDiskIsKeptForLiveMatches(t *testing.T) {
	t.Parallel()
	var free atomic.Uint64
	free.Store(1 << 30)
	r := newRig(t, Config{Unlimited: true, space: func() (disk.Space, error) { return disk.Space{Free: free.Load(), Total: 1 << 40}, nil }})
	ana, ben, id := r.duel()
	saved := savedMatch(ana).GetMatch().GetId()
	ana.do(saved, "4,4")
	newThings := func() []error {
		return []error{
			errOf(ana.CreateMatch(ana.ctx, &gamesv1.CreateMatchRequest{Game: "2048"})),
			errOf(ana.ImportMatch(ana.ctx, &gamesv1.ImportMatchRequest{Record: ana.export(id)})),
			errOf(ana.load("diamantes")),
			errOf(ana.SaveMatch(ana.ctx, &gamesv1.SaveMatchRequest{MatchId: saved})),
			errOf(ana.Register(ana.ctx, &gamesv1.RegisterRequest{Name: "eve"})),
			errOf(ana.try(saved, "undo", 0)),
		}
	}
	free.Store(200 << 20)
	for _, err := range newThings() {
		wantRefusal(t, err, "LIMIT_EXCEEDED", "nearly full")
	}
	ana.do(id, "0-4")
	wantOutcome(t, ben.do(id, "resign"), gamesv1.OutcomeReason_OUTCOME_REASON_RESIGNED, win, loss)
	free.Store(1 << 30)
	want(t, "with room again", newThings(), make([]error, 6))
}

func TestConnectionsPastTheLimitAreClosedAndSeatedPlayersPlayOn(t *testing.T) {
	t.Parallel()
	r := newRig(t, Config{Limits: Limits{Connections: 6}})
	ana, ben, id := r.duel()
	for i := range 10 {
		conn := must(r.dial(t.Context(), ""))
		defer conn.Close()
		_, err := conn.Read(make([]byte, 1)) // gRPC's server speaks first
		want(t, fmt.Sprint("connection ", 3+i, " is served"), err == nil, 3+i <= 6/2)
	}
	ana.do(id, "0-4")
	want(t, "sequence", ben.do(id, "10-6").GetSequence(), 4)
}
