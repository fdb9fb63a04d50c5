package server

import (
	"strings"
	"testing"

	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
	"github.com/gamesd/gamesd/server/internal/api/control"
)

// A notificationStream is an open WatchNotifications.
type notificationStream struct {
	gamesv1.NotificationService_WatchNotificationsClient
	t *testing.T
}

func (u *user) notifications() notificationStream {
	return notificationStream{must(gamesv1.NewNotificationServiceClient(u.conn).WatchNotifications(u.ctx, &gamesv1.WatchNotificationsRequest{})), u.t}
}

// want checks the kinds of the next notifications, all about one match, and returns that.
func (s notificationStream) want(id, kinds string) (m *gamesv1.Match) {
	s.t.Helper()
	for kind := range strings.FieldsSeq(kinds) {
		n := must(s.Recv())
		m = n.GetMatch()
		want(s.t, "notification", n.GetKind().String()+" "+m.GetId(), "NOTIFICATION_KIND_"+kind+" "+id)
	}
	return m
}

func TestNotificationsTellOfInvitationsStartsTurnsAndEnds(t *testing.T) {
	t.Parallel()
	r := newRig(t, Config{})
	ana, ben, eve := r.register("ana"), r.register("ben"), r.register("eve")
	anas, bens, eves := ana.notifications(), ben.notifications(), eve.notifications()
	for _, stream := range []notificationStream{anas, bens, eves} {
		stream.want("", "READY")
	}

	id := ana.create(&gamesv1.CreateMatchRequest{Game: "alak", Opponent: "ben"}).GetId()
	want(t, "the invitation", bens.want(id, "INVITED"), must(ben.ListMatches(ben.ctx, &gamesv1.ListMatchesRequest{})).GetMatches()[0])
	ben.join(id)
	anas.want(id, "STARTED YOUR_TURN")
	bens.want(id, "STARTED")
	ana.do(id, "0-4")
	want(t, "moves", bens.want(id, "YOUR_TURN").GetMoveCount(), 1)
	ben.do(id, "resign")
	wantOutcome(t, anas.want(id, "ENDED"), gamesv1.OutcomeReason_OUTCOME_REASON_RESIGNED, win, loss)
	bens.want(id, "ENDED")

	id = ana.create(&gamesv1.CreateMatchRequest{Game: "alak", Opponent: "eve"}).GetId()
	eves.want(id, "INVITED")
	ana.do(id, "resign")
	eves.want(id, "ENDED")

	r.setBanned("eve", true)
	wantRefusal(t, errOf(eves.Recv()), "BANNED")
}

func TestNotificationsOpenWithWhatStillHolds(t *testing.T) {
	t.Parallel()
	r := newRig(t, Config{Unlimited: true})
	ana, ben, playing := r.duel()
	ben.do(ben.create(&gamesv1.CreateMatchRequest{Game: "2048"}).GetId(), "resign")
	ben.create(&gamesv1.CreateMatchRequest{Game: "alak", Opponent: "anyone"})
	var invitations []string
	for range 201 {
		invitations = append(invitations, ana.create(&gamesv1.CreateMatchRequest{Game: "alak", Opponent: "ben"}).GetId())
	}
	ana.do(playing, "0-4")
	r.restart(ben)

	stream := ben.notifications()
	stream.want(playing, "STARTED YOUR_TURN")
	for _, id := range invitations[1:] {
		stream.want(id, "INVITED")
	}
	stream.want("", "READY")
}

func TestAReaderWhoAsksHearsOfEveryChange(t *testing.T) {
	t.Parallel()
	r := newRig(t, Config{})
	ana, ben := r.register("ana"), r.register("ben")
	request := &gamesv1.WatchNotificationsRequest{IncludeChanges: true}
	asks := notificationStream{must(gamesv1.NewNotificationServiceClient(ana.conn).WatchNotifications(ana.ctx, request)), t}
	plain := ana.notifications()
	asks.want("", "READY")
	plain.want("", "READY")

	must(r.operator().RenamePlayer(ana.ctx, &control.RenamePlayerRequest{Name: "ana", NewName: "anna"}))
	asks.want("", "RENAMED")

	contests, organiser := gamesv1.NewContestServiceClient(ana.conn), gamesv1.NewContestServiceClient(ben.conn)
	contest := must(organiser.CreateContest(ben.ctx, &gamesv1.CreateContestRequest{Game: "alak"})).GetContest().GetId()
	must(contests.JoinContest(ana.ctx, &gamesv1.JoinContestRequest{ContestId: contest}))
	must(organiser.RemoveEntrant(ben.ctx, &gamesv1.RemoveEntrantRequest{ContestId: contest, Name: "anna"}))
	asks.want("", "CONTEST_CHANGED")

	id := ana.create(&gamesv1.CreateMatchRequest{Game: "alak", Opponent: "ben"}).GetId()
	asks.want(id, "MATCH_CHANGED")
	ben.join(id)
	asks.want(id, "STARTED YOUR_TURN")
	plain.want(id, "STARTED YOUR_TURN")
	ana.do(id, "0-4")
	want(t, "her turn", asks.want(id, "MATCH_CHANGED").GetYourTurn(), false)
	ben.do(id, "resign")
	want(t, "who ended it", asks.want(id, "ENDED").GetEndedBy(), 2)
	plain.want(id, "ENDED")
}
