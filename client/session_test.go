package client_test

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"
	"google.golang.org/protobuf/testing/protocmp"

	"github.com/gamesd/gamesd/client"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

var resign = &gamesv1.Action{Kind: &gamesv1.Action_Resign{Resign: &gamesv1.Resign{}}}

// wantUpdates checks a session's next updates: a sequence, lost, restored or end for each.
func wantUpdates(t *testing.T, session *client.Session, want string) {
	t.Helper()
	var got []string
	for range strings.FieldsSeq(want) {
		switch update, err := session.Next(t.Context()); {
		case errors.Is(err, io.EOF):
			got = append(got, "end")
		case err != nil:
			t.Fatalf("after %q: %v", got, err)
		case update.Lost:
			got = append(got, "lost")
		case update.Restored:
			got = append(got, "restored")
		default:
			got = append(got, fmt.Sprint(update.Event.GetSequence()))
		}
	}
	if strings.Join(got, " ") != want {
		t.Fatalf("got %q, want %q", got, want)
	}
}

func TestTheSessionMatchEqualsTheServerMatch(t *testing.T) {
	srv, ctx := newTestServer(t, nil), t.Context()
	ana, ben := player(t, srv.address, "ana"), player(t, srv.address, "ben")
	check := func(session *client.Session) {
		t.Helper()
		request := &gamesv1.GetMatchRequest{MatchId: session.Match().GetId(), IncludeLegalMoves: true}
		want := must(ana.Matches.GetMatch(ctx, request)).GetMatch()
		for session.Match().GetSequence() < want.GetSequence() {
			must(session.Next(ctx))
		}
		if diff := cmp.Diff(want, session.Match(), protocmp.Transform()); diff != "" {
			t.Errorf("-server +session:\n%s", diff)
		}
	}

	id := must(ana.Matches.CreateMatch(ctx, &gamesv1.CreateMatchRequest{Game: "alak", Opponent: "ben"})).GetMatch().GetId()
	session := play(t, ana, id)
	must(ben.Matches.JoinMatch(ctx, &gamesv1.JoinMatchRequest{MatchId: id}))
	check(session)
	for _, action := range []*gamesv1.Action{{Kind: &gamesv1.Action_OfferDraw{OfferDraw: &gamesv1.OfferDraw{}}}, move("0-4"), resign} {
		must(session.Act(ctx, action))
		check(session)
	}

	session = play(t, ana, must(ana.Matches.CreateMatch(ctx, &gamesv1.CreateMatchRequest{Game: "2048"})).GetMatch().GetId())
	undo := &gamesv1.Action{Kind: &gamesv1.Action_Undo{Undo: &gamesv1.Undo{}}}
	for _, action := range []*gamesv1.Action{move("up"), move("left"), undo, undo} {
		must(session.Act(ctx, action))
		check(session)
	}
}

func TestASessionFollowsARatedMatchFromBeforeItsDeal(t *testing.T) {
	srv, ctx := newTestServer(t, nil), t.Context()
	ana, ben := player(t, srv.address, "ana"), player(t, srv.address, "ben")
	for seats := map[int32]bool{}; len(seats) < 2; {
		id := must(ana.Matches.CreateMatch(ctx, &gamesv1.CreateMatchRequest{Game: "diamantes", Opponent: "ben", Rated: true})).GetMatch().GetId()
		session := must(ana.Play(ctx, &gamesv1.Attach{MatchId: id, AfterSequence: new(int32(0))}))
		wantUpdates(t, session, "1")
		must(ben.Matches.JoinMatch(ctx, &gamesv1.JoinMatchRequest{MatchId: id}))
		wantUpdates(t, session, "2")
		session.Close()

		want := must(ana.Matches.GetMatch(ctx, &gamesv1.GetMatchRequest{MatchId: id})).GetMatch()
		if diff := cmp.Diff(want, session.Match(), protocmp.Transform(), protocmp.IgnoreFields(want, "time_left")); diff != "" {
			t.Fatalf("-server +session:\n%s", diff)
		}
		seats[want.GetYourSeats()[0]] = true
	}
}

func TestARefusalLeavesTheSessionOpen(t *testing.T) {
	srv, ctx := newTestServer(t, nil), t.Context()
	ana := player(t, srv.address, "ana")
	id := startMatch(t, ana, player(t, srv.address, "ben"))
	session := play(t, ana, id)

	_, err := session.Act(ctx, move("3-11"))
	wantError(t, err, codes.InvalidArgument, "off the board")
	if got := client.Reason(err); got != gamesv1.ErrorReason_ERROR_REASON_ILLEGAL_MOVE {
		t.Errorf("got %v", got)
	}
	_, err = session.Act(ctx, move("\xff"))
	wantError(t, err, codes.InvalidArgument, "cannot be sent")
	watcher := must(ana.Watch(ctx, &gamesv1.Attach{MatchId: id}))
	defer watcher.Close()
	_, err = watcher.Act(ctx, move("0-4"))
	wantError(t, err, codes.FailedPrecondition, "only watches")

	must(session.Act(ctx, resign))
	wantUpdates(t, session, "3 end")
	if _, err = session.Act(ctx, move("0-4")); client.Reason(err) != gamesv1.ErrorReason_ERROR_REASON_MATCH_OVER {
		t.Errorf("after the end got %v", err)
	}
	_, err = ana.Play(ctx, &gamesv1.Attach{MatchId: "nonesuch"})
	wantError(t, err, codes.NotFound, "")
}

func TestASessionMissesNoEventsWhileDisconnected(t *testing.T) {
	srv, ctx := newTestServer(t, nil), t.Context()
	r := newFlakyProxy(t, srv.address)
	ana, ben := player(t, r.address, "ana"), player(t, srv.address, "ben")
	ana.SetOutageTimeout(time.Second)
	id := startMatch(t, ana, ben)
	first, second := play(t, ana, id), play(t, ben, id)
	must(first.Act(ctx, move("0-4")))

	r.down.Store(true)
	r.disconnect()
	wantUpdates(t, first, "3 lost")
	_, err := first.Act(ctx, resign)
	wantError(t, err, codes.Unavailable, "lost")
	must(second.WaitTurn(ctx))
	must(second.Act(ctx, move("7-6")))
	r.down.Store(false)
	wantUpdates(t, first, "restored 4")
	if !first.Match().GetYourTurn() {
		t.Errorf("the resignation that failed was sent later, or the turn is lost: %v", first.Match())
	}

	srv.stop()
	srv.start(nil)
	wantUpdates(t, first, "lost restored")
	must(first.Act(ctx, resign))
	wantUpdates(t, first, "5 end")
	wantUpdates(t, second, "4 lost restored 5 end")
}

func TestPreviewsOutlastAReconnect(t *testing.T) {
	srv, ctx := newTestServer(t, nil), t.Context()
	r := newFlakyProxy(t, srv.address)
	ana := player(t, r.address, "ana")
	id := must(ana.Matches.CreateMatch(ctx, &gamesv1.CreateMatchRequest{Game: "2048"})).GetMatch().GetId()
	attach := &gamesv1.Attach{MatchId: id, IncludeLegalMoves: true, IncludePreviews: true}
	session, watcher := must(ana.Play(ctx, attach)), must(ana.Watch(ctx, attach))
	defer session.Close()
	defer watcher.Close()
	r.disconnect()
	wantUpdates(t, session, "lost restored")
	wantUpdates(t, watcher, "lost restored")
	must(session.Act(ctx, move(session.Match().GetLegalMoves()[0].GetNotation())))
	for _, s := range []*client.Session{session, watcher} {
		if position := must(s.Next(ctx)).Match.GetPosition(); len(position.GetG2048().GetPreviews()) == 0 {
			t.Errorf("no previews in %v", position)
		}
	}
}

func TestASessionEndsIfEventsHaveNoMatch(t *testing.T) {
	srv, ctx := newTestServer(t, nil), t.Context()
	ana, ben := player(t, srv.address, "ana"), player(t, srv.address, "ben")
	ben.Matches = withoutMatchInEvents{ben.Matches}
	id := startMatch(t, ana, ben)
	watcher := must(ben.Watch(ctx, &gamesv1.Attach{MatchId: id}))
	defer watcher.Close()
	must(play(t, ana, id).Act(ctx, move("0-4")))
	_, err := watcher.Next(ctx)
	wantError(t, err, codes.Unimplemented, "newer gamesd")
}

// withoutMatchInEvents gets the answers of a server that does not know include_match.
type withoutMatchInEvents struct{ gamesv1.MatchServiceClient }

func (w withoutMatchInEvents) WatchMatch(ctx context.Context, request *gamesv1.WatchMatchRequest, options ...grpc.CallOption) (gamesv1.MatchService_WatchMatchClient, error) {
	request.IncludeMatch = false
	return w.MatchServiceClient.WatchMatch(ctx, request, options...)
}

func TestASessionOutlastsALimitOnStreams(t *testing.T) {
	srv, ctx := newTestServer(t, nil), t.Context()
	r := newFlakyProxy(t, srv.address)
	ana, other, ben := player(t, r.address, "ana"), player(t, srv.address, "ana"), player(t, srv.address, "ben")
	id := startMatch(t, ana, ben)
	refused := make(chan struct{})
	ana.Matches = refusalObserver{ana.Matches, sync.OnceFunc(func() { close(refused) })}
	session := play(t, ana, id)

	r.down.Store(true)
	srv.stop()
	srv.limits.Streams = 1
	srv.start(nil)
	blocker := play(t, other, id)
	r.down.Store(false)
	<-refused
	blocker.Close()
	wantUpdates(t, session, "lost restored")
	must(session.Act(ctx, resign))
}

// A refusalObserver tells when the server refuses a Play stream by a limit.
type refusalObserver struct {
	gamesv1.MatchServiceClient
	refused func()
}

func (o refusalObserver) Play(ctx context.Context, options ...grpc.CallOption) (gamesv1.MatchService_PlayClient, error) {
	return o.MatchServiceClient.Play(ctx, append(options, grpc.OnFinish(func(err error) {
		if status.Code(err) == codes.ResourceExhausted {
			o.refused()
		}
	}))...)
}

func TestAnUnansweredActionIsAppliedOnce(t *testing.T) {
	srv, ctx := newTestServer(t, nil), t.Context()
	r := newFlakyProxy(t, srv.address)
	ana, ben := player(t, r.address, "ana"), player(t, srv.address, "ben")
	id := must(ana.Matches.CreateMatch(ctx, &gamesv1.CreateMatchRequest{Game: "2048"})).GetMatch().GetId()
	session, watcher := play(t, ana, id), must(ben.Watch(ctx, &gamesv1.Attach{MatchId: id}))
	defer watcher.Close()
	// The second action ends the match, and with it every stream that could answer.
	for _, action := range []*gamesv1.Action{move("up"), resign} {
		err := r.loseReply(func() error {
			_, err := session.Act(ctx, action)
			return err
		}, func() { must(watcher.Next(ctx)) })
		if err != nil {
			t.Fatal(err)
		}
	}
	wantUpdates(t, session, "lost restored 2 lost restored 3 end")
}

func TestAMatchOverABadNetwork(t *testing.T) {
	srv, ctx := newTestServer(t, nil), t.Context()
	r := newFlakyProxy(t, srv.address)
	ana, ben := player(t, r.address, "ana"), player(t, r.address, "ben")
	request := &gamesv1.CreateMatchRequest{Game: "diamantes", Opponent: "ben", Seed: new(int64(1))}
	id := must(ana.Matches.CreateMatch(ctx, request)).GetMatch().GetId()
	must(ben.Matches.JoinMatch(ctx, &gamesv1.JoinMatchRequest{MatchId: id}))
	watcher := must(ben.Watch(ctx, &gamesv1.Attach{MatchId: id, AfterSequence: new(int32(0))}))
	defer watcher.Close()

	var players sync.WaitGroup
	defer players.Wait()
	for _, session := range []*client.Session{play(t, ana, id), play(t, ben, id)} {
		players.Go(func() {
			chance := rand.New(rand.NewPCG(1, 2))
			for match := must(session.WaitTurn(ctx)); match.GetYourTurn(); match = must(session.WaitTurn(ctx)) {
				if chance.IntN(4) == 0 {
					time.AfterFunc(time.Duration(chance.IntN(2000))*time.Microsecond, r.disconnect)
				}
				must(session.Act(ctx, move(match.GetLegalMoves()[0].GetNotation())))
			}
		})
	}

	var seen int32
	for update, err := watcher.Next(ctx); !errors.Is(err, io.EOF); update, err = watcher.Next(ctx) {
		if event := must(update, err).Event; event != nil {
			if seen++; event.GetSequence() != seen {
				t.Fatalf("event %d came in place of %d", event.GetSequence(), seen)
			}
		}
	}
	if match := watcher.Match(); seen != match.GetSequence() || match.GetOutcome().GetReason() != gamesv1.OutcomeReason_OUTCOME_REASON_PLAYED_OUT {
		t.Errorf("after %d events the match is %v", seen, match)
	}
}

func TestCloseWakesWaiters(t *testing.T) {
	srv := newTestServer(t, nil)
	ana, ben := player(t, srv.address, "ana"), player(t, srv.address, "ben")
	id := startMatch(t, ana, ben)
	first, second := play(t, ana, id), play(t, ben, id)
	go first.Close()
	_, err := first.Next(t.Context())
	wantError(t, err, codes.Canceled, "closed")
	go ben.Close()
	_, err = second.WaitTurn(t.Context())
	wantError(t, err, codes.Canceled, "clos")
}
