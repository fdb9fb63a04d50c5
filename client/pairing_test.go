package client_test

import (
	"testing"
	"time"

	"google.golang.org/grpc/codes"

	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

func TestFindMatchOutlastsSilenceAndALostReply(t *testing.T) {
	srv, ctx := newTestServer(t, nil), t.Context()
	r := newFlakyProxy(t, srv.address)
	ana, ben := player(t, r.address, "ana"), player(t, srv.address, "ben")
	ana.SetOutageTimeout(time.Second)
	request := &gamesv1.FindMatchRequest{Game: "alak"}
	var anas, bens *gamesv1.FindMatchResponse
	err := r.loseReply(func() (err error) {
		anas, err = ana.Pairing.FindMatch(ctx, request)
		return err
	}, func() {
		bens = must(ben.Pairing.FindMatch(ctx, request))
		_, err := ana.Matches.ListMatches(ctx, &gamesv1.ListMatchesRequest{})
		wantError(t, err, codes.Unavailable, "does not answer")
	})
	if err != nil || anas.GetMatch().GetId() != bens.GetMatch().GetId() {
		t.Errorf("ana got %v and %v, and ben %v", anas, err, bens)
	}
}
