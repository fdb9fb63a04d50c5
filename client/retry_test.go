package client_test

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	"google.golang.org/grpc/codes"

	"github.com/gamesd/gamesd/client"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

// eventually polls for a change of which the server sends no event.
func eventually(done func() bool) func() {
	return func() {
		for !done() {
			time.Sleep(time.Millisecond)
		}
	}
}

func TestACallWhoseReplyIsLostIsAppliedOnce(t *testing.T) {
	srv, ctx := newTestServer(t, nil), t.Context()
	r := newFlakyProxy(t, srv.address)
	first, second := client.NewToken(), client.NewToken()
	c, direct := must(client.Dial(ctx, r.address)), must(client.Dial(ctx, srv.address))
	defer c.Close()
	defer direct.Close()
	works := func(token string) func() {
		return eventually(func() bool {
			direct.SetToken(token)
			_, err := direct.Players.GetPlayer(ctx, &gamesv1.GetPlayerRequest{})
			return err == nil
		})
	}
	matches := func() []*gamesv1.Match {
		return must(direct.Matches.ListMatches(ctx, &gamesv1.ListMatchesRequest{})).GetMatches()
	}

	create := &gamesv1.CreateMatchRequest{Game: "2048"}
	var match *gamesv1.Match
	for _, step := range []struct {
		name    string
		call    func() error
		applied func()
	}{
		{"Register", func() error {
			_, err := c.Register(ctx, "ana", first, "")
			return err
		}, works(first)},
		{"RotateToken", func() error {
			rotated, err := c.Players.RotateToken(ctx, &gamesv1.RotateTokenRequest{NewToken: second})
			c.SetToken(rotated.GetToken())
			return err
		}, works(second)},
		{"CreateMatch", func() error {
			created, err := c.Matches.CreateMatch(ctx, create)
			match = created.GetMatch()
			return err
		}, eventually(func() bool { return len(matches()) > 0 })},
		{"Act", func() error {
			action := &gamesv1.Action{Kind: move("up").Kind, ExpectedSequence: match.GetSequence()}
			_, err := c.Matches.Act(ctx, &gamesv1.ActRequest{MatchId: match.GetId(), Action: action})
			return err
		}, eventually(func() bool { return matches()[0].GetMoveCount() == 1 })},
	} {
		if err := r.loseReply(step.call, step.applied); err != nil {
			t.Fatalf("%s: %v", step.name, err)
		}
	}
	if create.GetRequestId() != "" {
		t.Error("the caller's request was changed, so using it again would make no new match")
	}

	// Without an expected sequence a repeat would be a second move.
	err := r.loseReply(func() error {
		_, err := c.Matches.Act(ctx, &gamesv1.ActRequest{MatchId: match.GetId(), Action: move("up")})
		return err
	}, eventually(func() bool { return matches()[0].GetMoveCount() == 2 }))
	wantError(t, err, codes.Unavailable, "")
	if all := matches(); len(all) != 1 || all[0].GetId() != match.GetId() || all[0].GetMoveCount() != 2 {
		t.Errorf("got %v, want one match of two moves", all)
	}
}

func TestACallWaitsForAReconnectUntilItsTimeout(t *testing.T) {
	srv := newTestServer(t, nil)
	c := player(t, srv.address, "ana")
	call := func(ctx context.Context) error {
		_, err := c.Players.GetPlayer(ctx, &gamesv1.GetPlayerRequest{})
		return err
	}
	srv.stop()
	result := make(chan error)
	go func() { result <- call(t.Context()) }()
	srv.start(nil)
	if err := <-result; err != nil {
		t.Fatal(err)
	}

	srv.stop()
	short, cancel := context.WithTimeout(t.Context(), 20*time.Millisecond)
	defer cancel()
	wantError(t, call(short), codes.DeadlineExceeded, "")
	c.SetOutageTimeout(20 * time.Millisecond)
	wantError(t, call(t.Context()), codes.Unavailable, srv.address)
	c.Close()
	wantError(t, call(t.Context()), codes.Canceled, "closed")
}

func TestCallsToAnUnresponsiveServerTimeOut(t *testing.T) {
	srv, ctx := newTestServer(t, nil), t.Context()
	r := newFlakyProxy(t, srv.address)
	c := player(t, r.address, "ana")
	id := startMatch(t, c, player(t, srv.address, "ben"))
	session := play(t, c, id)
	c.SetOutageTimeout(40 * time.Millisecond)
	r.dropReplies.Store(true)
	_, fromAct := session.Act(ctx, move("0-4"))
	_, fromCall := c.Players.GetPlayer(ctx, &gamesv1.GetPlayerRequest{})
	_, fromStream := c.Watch(ctx, &gamesv1.Attach{MatchId: id})
	for _, err := range []error{fromAct, fromCall, fromStream} {
		wantError(t, err, codes.Unavailable, r.address+" does not answer")
	}
}

func TestReason(t *testing.T) {
	c := player(t, newTestServer(t, nil).address, "ana")
	_, taken := c.Register(t.Context(), "ANA", client.NewToken(), "")
	_, tooLarge := c.Matches.ImportMatch(t.Context(), &gamesv1.ImportMatchRequest{Record: strings.Repeat("x", 3<<20)})
	for err, want := range map[error]gamesv1.ErrorReason{
		taken:                            gamesv1.ErrorReason_ERROR_REASON_NAME_TAKEN,
		fmt.Errorf("wrapped: %w", taken): gamesv1.ErrorReason_ERROR_REASON_NAME_TAKEN,
		errors.New("NAME_TAKEN"):         gamesv1.ErrorReason_ERROR_REASON_UNSPECIFIED,
		tooLarge:                         gamesv1.ErrorReason_ERROR_REASON_LIMIT_EXCEEDED,
		nil:                              gamesv1.ErrorReason_ERROR_REASON_UNSPECIFIED,
	} {
		if got := client.Reason(err); got != want {
			t.Errorf("%v: got %v, want %v", err, got, want)
		}
	}
	// The failed registration has not cost the client its token.
	must(c.Players.GetPlayer(t.Context(), &gamesv1.GetPlayerRequest{}))
}
