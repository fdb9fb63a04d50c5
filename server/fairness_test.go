package server

import (
	"context"
	"fmt"
	"net"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"google.golang.org/grpc"
	reflectionpb "google.golang.org/grpc/reflection/grpc_reflection_v1"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/types/known/durationpb"

	"github.com/gamesd/gamesd/engine"
	"github.com/gamesd/gamesd/engine/alak"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
	"github.com/gamesd/gamesd/server/internal/api/access"
	"github.com/gamesd/gamesd/server/internal/api/control"
	"github.com/gamesd/gamesd/server/internal/lab/fixture"
	"github.com/gamesd/gamesd/server/internal/model/games"
	"github.com/gamesd/gamesd/server/internal/search/pool"
)

// slowAlak is Alak whose positions take a fake second to read, and whose analyses
// never end by themselves.
type slowAlak struct{ engine.Game }

func (g slowAlak) Parse(text string) (engine.Position, error) {
	time.Sleep(time.Second)
	return g.Game.Parse(text)
}

func (slowAlak) Analyze(_ engine.Line, yield engine.Yield) []engine.Evaluation {
	for yield() == nil {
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

// stranger is who a call without a token comes from, on a rig in memory.
func (r *rig) stranger() access.Caller { return r.server.backend.Access.Identify("", &net.UnixAddr{}) }

// keepBusy gives a caller work of a class in the pool, which lasts until finish is called.
func (r *rig) keepBusy(caller string, class pool.Class) (finish func()) {
	ctx, finish := context.WithCancel(pool.WithCaller(r.t.Context(), caller))
	go func() {
		_, _ = r.server.backend.Pool.RunAfter(ctx, class, func() error { <-ctx.Done(); return ctx.Err() }, nil)
	}()
	synctest.Wait()
	return finish
}

// longMatch returns a finished match that takes a long replay.
func longMatch(u *user) string {
	id := u.create(&gamesv1.CreateMatchRequest{Game: "alak", Opponent: "me"}).GetId()
	u.do(id, slices.Repeat([]string{"0-4", "undo"}, pool.ShortMoves/2)...)
	return u.do(id, "resign").GetId()
}

// started runs a call until it blocks or ends, and returns a channel for its error.
func started(call func() error) <-chan error {
	ended := make(chan error, 1)
	go func() { ended <- call() }()
	synctest.Wait()
	return ended
}

func TestHeavyCallsWaitForTheirCallersOtherWorkAlone(t *testing.T) {
	fixture.OnFakeTime(t, func(t *testing.T) {
		r := newFakeTimeRig(t, Config{})
		ana := r.register("ana")
		long, big := longMatch(ana), bigMatch(ana)
		board := ana.get(big).GetPosition().GetNotation()
		for name, c := range map[string]struct {
			class pool.Class
			call  func(*user) error
		}{
			"watching a long match": {pool.LongTasks, func(u *user) error {
				return errOf(drain(must(u.WatchMatch(u.ctx, &gamesv1.WatchMatchRequest{MatchId: long}))))
			}},
			"sending its events": {pool.ShortTasks, func(u *user) error {
				return errOf(drain(must(u.WatchMatch(u.ctx, &gamesv1.WatchMatchRequest{MatchId: long, AfterSequence: new(int32)}))))
			}},
			"exporting it": {pool.LongTasks, func(u *user) error { return errOf(u.ExportMatch(u.ctx, &gamesv1.ExportMatchRequest{MatchId: long})) }},
			"applying many moves": {pool.LongTasks, func(u *user) error {
				var moves []*gamesv1.Move
				for i := range pool.ShortMoves + 1 {
					moves = append(moves, &gamesv1.Move{Notation: fmt.Sprint("99,", 1+i%99)})
				}
				return errOf(u.apply("diamantes", board, moves...))
			}},
			"showing a large board": {pool.ShortTasks, func(u *user) error { return errOf(u.GetMatch(u.ctx, &gamesv1.GetMatchRequest{MatchId: big})) }},
			"listing its moves": {pool.ShortTasks, func(u *user) error {
				return errOf(u.ListMoves(u.ctx, &gamesv1.ListMovesRequest{Game: "diamantes", Position: board}))
			}},
		} {
			finish := r.keepBusy(r.stranger().Key(), c.class)
			strangers := started(func() error { return c.call(r.connect("")) })
			want(t, name+" has ended", len(strangers), 0)
			finish()
			want(t, name, reasonOf(<-strangers), "")

			finish = r.keepBusy(r.stranger().Key(), c.class)
			want(t, name+", by another caller", reasonOf(c.call(ana)), "")
			finish()
			synctest.Wait()
		}
	})
}

func TestAStopCancelsWorkInThePool(t *testing.T) {
	fixture.OnFakeTime(t, func(t *testing.T) {
		r := newFakeTimeRig(t, Config{})
		id, nobody := longMatch(r.register("ana")), r.connect("")
		defer r.keepBusy(r.stranger().Key(), pool.LongTasks)()
		read := started(func() error { return errOf(nobody.GetMatch(nobody.ctx, &gamesv1.GetMatchRequest{MatchId: id})) })
		began := time.Now()
		r.stop()
		want(t, "the stop took", time.Since(began), drainTime)
		want(t, "the call failed", <-read != nil, true)
	})
}

// send starts a unary call, and returns once its request has left, or stopped for flow control.
func (u *user) send(ctx context.Context, method string, requests ...any) grpc.ClientStream {
	stream := must(u.conn.NewStream(ctx, &grpc.StreamDesc{ClientStreams: true}, method))
	for _, req := range requests {
		check(stream.SendMsg(req))
		check(stream.CloseSend())
	}
	synctest.Wait()
	return stream
}

func TestWholeGamesAreNotReceivedWhileTheyWait(t *testing.T) {
	fixture.OnFakeTime(t, func(t *testing.T) {
		r := newFakeTimeRig(t, Config{})
		nobody, dial := r.connect(""), r.dial
		var sent atomic.Int64
		r.dial = func(ctx context.Context, address string) (net.Conn, error) {
			return countingConn{must(dial(ctx, address)), &sent}, nil
		}
		flooder := r.connect("")
		defer r.keepBusy(r.stranger().Key(), pool.LongTasks)()

		const calls = 10
		req := &gamesv1.ApplyMovesRequest{Game: "alak", Position: "xxxx___oooo", Moves: slices.Repeat([]*gamesv1.Move{{Notation: "10-6"}}, 50_000)}
		for range calls {
			flooder.send(t.Context(), gamesv1.RulesService_ApplyMoves_FullMethodName, req)
		}
		if most := int64(proto.Size(req) + calls<<16); sent.Load() > most {
			t.Errorf("the server has taken %d bytes: more than one request and a window for each other, %d", sent.Load(), most)
		}
		must(nobody.ListGames(nobody.ctx, &gamesv1.ListGamesRequest{})) // a small call does not wait behind them
	})
}

type countingConn struct {
	net.Conn
	written *atomic.Int64
}

func (c countingConn) Write(p []byte) (int, error) {
	c.written.Add(int64(len(p)))
	return c.Conn.Write(p)
}

func TestOnlyAFewLargeOrSlowRequestsAreUnderWayAtOnce(t *testing.T) {
	fixture.OnFakeTime(t, func(t *testing.T) {
		r := newFakeTimeRig(t, Config{})
		nobody := r.connect("")
		small := func() error { return errOf(nobody.ListGames(nobody.ctx, &gamesv1.ListGamesRequest{})) }

		finish := r.keepBusy(r.stranger().Key(), pool.Analyses)
		large := &gamesv1.AnalyzeRequest{Game: "alak", Position: "xxxx___oooo" + strings.Repeat(" ", 65<<10)}
		ctx, cancel := context.WithCancel(t.Context())
		for range 8 {
			check(small())
			nobody.send(ctx, gamesv1.AnalysisService_Analyze_FullMethodName, large)
		}
		ninth := started(small)
		want(t, "calls answered beside eight large ones", len(ninth), 0)
		cancel()
		finish()
		check(<-ninth)

		var stalled grpc.ClientStream
		for range 8 {
			stalled = nobody.send(t.Context(), gamesv1.RulesService_ListGames_FullMethodName)
		}
		began := time.Now()
		check(small())
		want(t, "the wait behind requests that never come", time.Since(began), time.Minute)
		wantRefusal(t, stalled.RecvMsg(&gamesv1.ListGamesResponse{}), "LIMIT_EXCEEDED", "to arrive")
	})
}

func TestAStreamTakesNoLargeMessage(t *testing.T) {
	t.Parallel()
	ana, _, id := newRig(t, Config{}).duel()
	large := strings.Repeat("a", 16<<10)
	s := ana.attach(id, nil)
	reply, _ := s.act(large, 0)
	want(t, "reason", reply.GetRefused().GetReason(), gamesv1.ErrorReason_ERROR_REASON_LIMIT_EXCEEDED)
	reply, _ = s.act("0-4", 0)
	want(t, "the stream goes on", reply.GetAccepted().GetSequence(), 3)

	reflection := must(reflectionpb.NewServerReflectionClient(ana.conn).ServerReflectionInfo(ana.ctx))
	check(reflection.Send(&reflectionpb.ServerReflectionRequest{Host: large}))
	wantRefusal(t, errOf(reflection.Recv()), "LIMIT_EXCEEDED", "16 KiB")
}

func TestTheOperatorsCommandsDoNotWaitForOneAnother(t *testing.T) {
	fixture.OnFakeTime(t, func(t *testing.T) {
		r := newFakeTimeRig(t, Config{})
		r.duel()
		r.restart()
		finish := r.keepBusy("ben", pool.ShortTasks)
		ban := started(func() error {
			return errOf(r.operator().SetBanned(t.Context(), &control.SetBannedRequest{Name: "ben", Banned: true}))
		})
		want(t, "live matches", must(r.operator().GetStatus(t.Context(), &control.GetStatusRequest{})).GetLiveMatches(), 1)
		finish()
		check(<-ban)
	})
}

func TestCallsThatWaitEndWithTheirToken(t *testing.T) {
	fixture.OnFakeTime(t, func(t *testing.T) {
		r := newFakeTimeRig(t, Config{})
		ana := r.register("ana")
		long := longMatch(ana)
		id := ana.create(&gamesv1.CreateMatchRequest{Game: "alak", Opponent: "me"}).GetId()
		defer r.keepBusy("ana", pool.LongTasks)()
		neverSent := ana.send(t.Context(), gamesv1.MatchService_Act_FullMethodName)
		waiting := []<-chan error{
			started(func() error { return errOf(ana.GetMatch(ana.ctx, &gamesv1.GetMatchRequest{MatchId: long})) }),
			started(func() error { return errOf(ana.SaveMatch(ana.ctx, &gamesv1.SaveMatchRequest{MatchId: id})) }),
			started(func() error { return neverSent.RecvMsg(&gamesv1.ActResponse{}) }),
		}
		renewed := r.connect(must(r.operator().ResetToken(t.Context(), &control.ResetTokenRequest{Name: "ana"})).GetToken())
		for _, ended := range waiting {
			wantRefusal(t, <-ended, "INVALID_TOKEN", "replaced")
		}
		wantRefusal(t, errOf(renewed.load("alak")), "NO_SAVE")
	})
}

func TestStalledStreamsDoNotOutlastTheirToken(t *testing.T) {
	fixture.OnFakeTime(t, func(t *testing.T) {
		r := newFakeTimeRig(t, Config{Limits: Limits{Streams: 1}})
		ana := r.register("ana")
		id, thief := bigMatch(ana), r.connect(ana.token)
		stalled := must(thief.WatchMatch(thief.ctx, &gamesv1.WatchMatchRequest{MatchId: id}))
		for range 10 {
			playBottomRow(ana, id, 1)
			time.Sleep(time.Second)
		}
		renewed := r.connect(must(ana.RotateToken(ana.ctx, &gamesv1.RotateTokenRequest{})).GetToken())
		synctest.Wait()
		want(t, "open streams", r.server.backend.Metrics.OpenStreams(), 0)
		want(t, "ana's own stream", renewed.attach(id, nil).match.GetId(), id)
		wantRefusal(t, errOf(drain(stalled)), "INVALID_TOKEN", "replaced")
	})
}

func TestRepliesCountAgainstACallerUntilTheyAreRead(t *testing.T) {
	fixture.OnFakeTime(t, func(t *testing.T) {
		r := newFakeTimeRig(t, Config{})
		ana, nobody := r.register("ana"), r.connect("")
		req := &gamesv1.GetMatchRequest{MatchId: bigMatch(ana), IncludeLegalMoves: true}
		r.server.backend.Access.Unread(r.stranger(), 64<<20-1000)
		ask := func(u *user) error { return errOf(u.GetMatch(u.ctx, req)) }
		for _, read := range []bool{true, false} {
			ctx, cancel := context.WithCancel(t.Context())
			unread := nobody.send(ctx, gamesv1.MatchService_GetMatch_FullMethodName, req)
			wantRefusal(t, ask(nobody), "LIMIT_EXCEEDED", "64 MiB of replies")
			check(ask(ana))
			if read {
				check(unread.RecvMsg(&gamesv1.GetMatchResponse{}))
			}
			cancel()
			synctest.Wait()
			check(ask(nobody))
			synctest.Wait()
		}
	})
}

func TestWatchersHoldOnlySoManyLongMatches(t *testing.T) {
	fixture.OnFakeTime(t, func(t *testing.T) {
		r := newFakeTimeRig(t, Config{})
		ana, nobody := r.register("ana"), r.connect("")
		long, short := longMatch(ana), bigMatch(ana)
		watch := func(id string) error {
			return errOf(must(nobody.WatchMatch(nobody.ctx, &gamesv1.WatchMatchRequest{MatchId: id})).Recv())
		}
		release := must(r.server.backend.Access.Hold(r.stranger(), 0, 400_000))
		wantRefusal(t, watch(long), "LIMIT_EXCEEDED", "400000 events")
		check(watch(short))
		release()
		check(watch(long))
	})
}

func TestACheapMachineDoesNotWaitForDearOnes(t *testing.T) {
	fixture.OnFakeTime(t, func(t *testing.T) {
		r := newFakeTimeRig(t, Config{})
		for i := range 60 {
			defer r.keepBusy(fmt.Sprint("busy", i), pool.BestMoves)()
		}
		ana := r.register("ana")
		against := func(level string) string {
			return ana.create(&gamesv1.CreateMatchRequest{Game: "alak", Opponent: level, Seat: 2}).GetId()
		}
		best := against("best")
		for _, level := range []string{"random", "easy", "medium", "hard"} {
			want(t, level+"'s moves", ana.awaitTurn(against(level)).GetMoveCount(), 1)
		}
		want(t, "best's moves", ana.get(best).GetMoveCount(), 0)
	})
}
