package server

import (
	"fmt"
	"runtime"
	"testing"
	"testing/synctest"
	"time"

	"go.uber.org/goleak"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"
	"google.golang.org/protobuf/proto"

	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
	"github.com/gamesd/gamesd/server/internal/lab/fixture"
)

func TestPlayAnswersEachActionOnceAndEndsWithTheMatch(t *testing.T) {
	t.Parallel()
	ana, ben, id := newRig(t, Config{}).duel()
	s := ana.attach(id, nil)
	want(t, "the opening match says whose turn", s.match.GetYourTurn(), true)

	reply, events := s.act("0-5", 2)
	want(t, "refusal", reply.GetRefused().GetReason(), gamesv1.ErrorReason_ERROR_REASON_ILLEGAL_MOVE)
	want(t, "events", len(events), 0)

	reply, events = s.act("0-4", 2)
	want(t, "reply", reply.GetAccepted().GetSequence(), 3)
	want(t, "position", events[0].GetPosition().GetNotation(), "_xxxx__oooo:o")

	check(s.CloseSend())
	ben.do(id, "10-6")
	want(t, "the opponent's move gives the turn", s.event().GetYourTurn(), true)
	ben.do(id, "resign")
	rest := must(drain(s))
	want(t, "the rest", len(rest), 1)
	want(t, "results", rest[0].GetEvent().GetEnded().GetOutcome().GetResults(), []gamesv1.Result{win, loss})
}

func TestPlayNeedsAnAttachThatFits(t *testing.T) {
	t.Parallel()
	ana, _, id := newRig(t, Config{}).duel()
	open := func(req *gamesv1.PlayRequest) error {
		stream := must(ana.Play(ana.ctx))
		check(stream.Send(req))
		return errOf(stream.Recv())
	}
	wantRefusal(t, open(&gamesv1.PlayRequest{Kind: &gamesv1.PlayRequest_Action{Action: action("0-4", 0)}}), "INVALID_REQUEST", "attach")
	for _, after := range []int32{-1, 3} {
		wantRefusal(t, open(&gamesv1.PlayRequest{Kind: &gamesv1.PlayRequest_Attach{Attach: &gamesv1.Attach{MatchId: id, AfterSequence: &after}}}), "STALE_SEQUENCE")
	}
}

func TestAPlayerWhoReturnsMeetsNoGapAndNoRepeat(t *testing.T) {
	t.Parallel()
	r := newRig(t, Config{})
	ana, ben, id := r.duel()
	s := ana.attach(id, nil)
	s.act("0-4", 2)

	r.restart(ana, ben)
	_, err := drain(s)
	want(t, "the stream's end", status.Code(err), codes.Unavailable)

	ben.do(id, "draw", "10-6")
	s = ana.attach(id, new(int32(3)))
	want(t, "ana is to move", s.match.GetYourTurn(), true)
	offer, moved := s.event(), s.event()
	want(t, "sequences", []int32{offer.GetSequence(), moved.GetSequence()}, []int32{4, 5})
	want(t, "only the newest has the position", []bool{offer.GetPosition() != nil, moved.GetPosition() != nil}, []bool{false, true})
	want(t, "the turn is not announced twice", moved.GetYourTurn(), false)
	_, events := s.act("draw", 5)
	want(t, "next", events[0].GetSequence(), 6)
}

// bigMatch starts a match whose every live event is some 30 kB.
func bigMatch(u *user) string {
	return u.create(&gamesv1.CreateMatchRequest{Game: "diamantes", Opponent: "me", Options: &gamesv1.GameOptions{Size: new(int32(99))}}).GetId()
}

func playBottomRow(u *user, id string, moves int) {
	for i := range moves {
		must(u.Act(u.ctx, &gamesv1.ActRequest{MatchId: id, Action: action(fmt.Sprint("99,", 1+i%99), 0)}))
	}
}

func TestAWatcherWhoStopsReadingHoldsUpNobodyAndQueuesNothing(t *testing.T) {
	t.Parallel()
	r := newRig(t, Config{})
	ana, watcher := r.register("ana"), r.connect("")
	id := bigMatch(ana)
	stream := must(watcher.WatchMatch(watcher.ctx, &gamesv1.WatchMatchRequest{MatchId: id}))
	board := proto.Size(must(stream.Recv()))

	const moves = 60
	playBottomRow(ana, id, moves)
	ana.do(id, "resign")

	// Had the server queued events, each would come with the board of its time.
	bytes := 0
	rest := must(drain(stream))
	for i, message := range rest {
		want(t, "sequence", message.GetEvent().GetSequence(), int32(i+2))
		bytes += proto.Size(message)
	}
	want(t, "events", len(rest), moves+1)
	if bytes > 10*board {
		t.Errorf("catching up took %d bytes, which is over ten boards of %d", bytes, board)
	}
}

func TestAStopEndsOpenAndStalledStreams(t *testing.T) {
	fixture.OnFakeTime(t, func(t *testing.T) {
		r := newFakeTimeRig(t, Config{})
		ana, watcher := r.register("ana"), r.connect("")
		id := bigMatch(ana)
		must(watcher.WatchMatch(watcher.ctx, &gamesv1.WatchMatchRequest{MatchId: id}))
		for range 10 {
			playBottomRow(ana, id, 1)
			time.Sleep(time.Second)
		}
		open, unattached := ana.attach(id, nil), must(ana.Play(ana.ctx))
		waitingID := ana.create(&gamesv1.CreateMatchRequest{Game: "alak", Opponent: "anyone"}).GetId()
		waited := make(chan error)
		go func() {
			waited <- errOf(ana.GetMatch(ana.ctx, &gamesv1.GetMatchRequest{MatchId: waitingID, WaitForTurn: true}))
		}()
		defer must(r.dial(t.Context(), "")).Close() // a peer that never says a word
		synctest.Wait()

		began := time.Now()
		r.stop()
		want(t, "fake time taken", time.Since(began), drainTime)
		wantRefusal(t, errOf(open.Recv()), "SERVER_STOPPING")
		wantRefusal(t, errOf(unattached.Recv()), "SERVER_STOPPING")
		wantRefusal(t, <-waited, "SERVER_STOPPING")
	})
}

func TestAnIdleStreamStaysOpen(t *testing.T) {
	fixture.OnFakeTime(t, func(t *testing.T) {
		ana, ben, id := newFakeTimeRig(t, Config{}).duel()
		s := ben.attach(id, nil)
		time.Sleep(30 * time.Minute)
		ana.do(id, "0-4")
		want(t, "the move", s.event().GetMoved().GetMove().GetNotation(), "0-4")
	})
}

func heapInUse() int64 {
	runtime.GC()
	runtime.GC() // the first only moves what pools hold to their victim caches
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	return int64(stats.HeapAlloc)
}

func TestAThousandClientsLeaveNothingBehind(t *testing.T) {
	fixture.OnFakeTime(t, func(t *testing.T) {
		r := newFakeTimeRig(t, Config{Unlimited: true})
		token := r.register("ana").token
		visit := func(clients int) {
			for range clients / 100 {
				race(100, func(int) error {
					u := r.connectWithoutCleanup(token)
					u.attach(u.create(&gamesv1.CreateMatchRequest{Game: "2048"}).GetId(), nil).act("up", 1)
					return u.conn.Close()
				})
			}
			time.Sleep(2 * time.Minute)
		}
		visit(100) // to grow what only grows
		goroutines, heap := goleak.IgnoreCurrent(), heapInUse()

		const clients = 1000
		visit(clients)
		goleak.VerifyNone(t, goroutines)
		// Each left a live match, of which the lists keep a summary. A stream or a whole match would be far more.
		if each := (heapInUse() - heap) / clients; each > 1024 {
			t.Errorf("each client left %d bytes on the heap", each)
		}
	})
}
