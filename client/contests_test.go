package client_test

import (
	"context"
	"iter"
	"testing"
	"time"

	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"

	"github.com/gamesd/gamesd/client"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

func TestWatchContestOutlastsARestart(t *testing.T) {
	srv, ctx := newTestServer(t, nil), t.Context()
	ana := player(t, srv.address, "ana")
	id := must(ana.Contests.CreateContest(ctx, &gamesv1.CreateContestRequest{Game: "alak", Levels: []string{"random", "easy"}})).GetContest().GetId()
	next, stop := iter.Pull2(ana.WatchContest(ctx, id))
	defer stop()
	wantOpen := func(lost bool) {
		t.Helper()
		if update, err, _ := next(); err != nil || update.Lost != lost || update.Contest.GetState() != gamesv1.ContestState_CONTEST_STATE_OPEN {
			t.Fatalf("got %v, %v; want the open contest, and Lost %t", update, err, lost)
		}
	}
	wantOpen(false)
	srv.stop()
	wantOpen(true)
	srv.start(nil)
	wantOpen(false)

	must(ana.Contests.StartContest(ctx, &gamesv1.StartContestRequest{ContestId: id}))
	var last *gamesv1.Contest
	for update, err, more := next(); more; update, err, more = next() {
		last = must(update, err).Contest
	}
	if last.GetState() != gamesv1.ContestState_CONTEST_STATE_OVER || last.GetDecidedCount() != 4 {
		t.Errorf("the last update has %v", last)
	}
}

func TestWatchContestMayBeginInAnOutage(t *testing.T) {
	srv, ctx := newTestServer(t, nil), t.Context()
	ana := player(t, srv.address, "ana")
	id := must(ana.Contests.CreateContest(ctx, &gamesv1.CreateContestRequest{Game: "alak"})).GetContest().GetId()
	srv.stop()
	ana.SetOutageTimeout(time.Second)
	next, stop := iter.Pull2(ana.WatchContest(ctx, id))
	defer stop()
	if update, err, _ := next(); err != nil || update != (client.ContestUpdate{Lost: true}) {
		t.Fatalf("in the outage, got %v, %v", update, err)
	}
	srv.start(nil)
	if update, err, _ := next(); err != nil || update.Lost || update.Contest.GetId() != id {
		t.Errorf("after it, got %v, %v", update, err)
	}
}

func TestWatchContestEndsWithAnError(t *testing.T) {
	srv := newTestServer(t, nil)
	ana := player(t, srv.address, "ana")
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	var err error
	for _, err = range ana.WatchContest(ctx, "k7m2qx9abc") {
		continue
	}
	if client.Reason(err) != gamesv1.ErrorReason_ERROR_REASON_UNKNOWN_CONTEST {
		t.Errorf("with an unknown id, got %v", err)
	}

	id := must(ana.Contests.CreateContest(ctx, &gamesv1.CreateContestRequest{Game: "alak"})).GetContest().GetId()
	var update client.ContestUpdate
	for update, err = range ana.WatchContest(ctx, id) {
		if srv.stop(); update.Lost {
			cancel()
		}
	}
	if status.Code(err) != codes.Canceled {
		t.Errorf("cancelled in an outage, got %v", err)
	}
}
