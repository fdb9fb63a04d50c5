package client_test

import (
	"context"
	"strings"
	"testing"

	"google.golang.org/grpc/codes"

	"github.com/gamesd/gamesd/client"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

// wantNotifications checks a stream's next notifications, each as its kind and its match's id.
func wantNotifications(t *testing.T, stream *client.NotificationStream, wanted ...string) {
	t.Helper()
	for _, want := range wanted {
		n := must(stream.Next(t.Context()))
		if got := strings.TrimPrefix(n.GetKind().String(), "NOTIFICATION_KIND_") + " " + n.GetMatch().GetId(); strings.TrimSpace(got) != want {
			t.Fatalf("got %q, want %q", got, want)
		}
	}
}

func TestNotificationsOutlastAnOutageWithNoRepeat(t *testing.T) {
	srv, ctx := newTestServer(t, nil), t.Context()
	r := newFlakyProxy(t, srv.address)
	ana, ben := player(t, srv.address, "ana"), player(t, srv.address, "ben")
	act := func(c *client.Client, id string, action *gamesv1.Action) {
		must(c.Matches.Act(ctx, &gamesv1.ActRequest{MatchId: id, Action: action}))
	}
	invite := func() string {
		return must(ben.Matches.CreateMatch(ctx, &gamesv1.CreateMatchRequest{Game: "alak", Opponent: "ana"})).GetMatch().GetId()
	}
	unchanged, moved, ended, invited := startMatch(t, ana, ben), startMatch(t, ben, ana), startMatch(t, ben, ana), invite()
	stream := must(player(t, r.address, "ana").WatchNotifications(ctx))
	defer stream.Close()
	wantNotifications(t, stream, "STARTED "+unchanged, "YOUR_TURN "+unchanged, "STARTED "+moved, "STARTED "+ended, "INVITED "+invited, "READY")

	r.down.Store(true)
	r.disconnect()
	act(ben, moved, move("0-4"))
	act(ben, ended, resign)
	r.down.Store(false)
	wantNotifications(t, stream, "YOUR_TURN "+moved, "ENDED "+ended)

	srv.stop()
	srv.start(nil)
	wantNotifications(t, stream, "INVITED "+invite())
}

func TestNotificationsEndWithTheirTokenOrContext(t *testing.T) {
	srv, ctx := newTestServer(t, nil), t.Context()
	ana := player(t, srv.address, "ana")
	short, cancel := context.WithCancel(ctx)
	cancelled, replaced := must(ana.WatchNotifications(short)), must(ana.WatchNotifications(ctx))
	wantNotifications(t, cancelled, "READY")
	wantNotifications(t, replaced, "READY")

	cancel()
	_, err := cancelled.Next(ctx)
	wantError(t, err, codes.Canceled, "closed")
	must(ana.Players.RotateToken(ctx, &gamesv1.RotateTokenRequest{}))
	_, err = replaced.Next(ctx)
	wantError(t, err, codes.Unauthenticated, "replaced")
	_, err = ana.WatchNotifications(ctx)
	wantError(t, err, codes.Unauthenticated, "not known")
}
