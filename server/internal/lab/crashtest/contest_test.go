package crashtest

import (
	"context"
	"fmt"
	"math/rand/v2"
	"sync/atomic"
	"testing"
	"time"

	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"
	"google.golang.org/protobuf/types/known/durationpb"

	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
	"github.com/gamesd/gamesd/server/internal/lab/fixture"
)

// Games on so small a board are short, so that many kills fall between two of them.
func TestKillsDuringAContestLeaveEachPairingPlayedOnce(t *testing.T) {
	gamesd, dir, c, rng := build(t), t.TempDir(), newBotGroup(), rand.New(rand.NewPCG(2, 2))
	c.bots = c.bots[:4]
	const deals, gamesEach = 2, 2 * 2 * 4 // with one machine
	server := gamesd.start(t, dir)
	defer func() { server.kill() }()
	c.connect(t, server)
	c.each(t, (*bot).register)
	organiser := c.bots[0].signed(t.Context())
	created, err := gamesv1.NewContestServiceClient(c.conn).CreateContest(organiser, &gamesv1.CreateContestRequest{
		Game: "diamantes", Options: &gamesv1.GameOptions{Size: new(int32(4))}, Deals: deals, Levels: []string{"easy"}, Clock: durationpb.New(time.Minute),
	})
	fixture.WantError(t, err, nil)
	id := created.GetContest().GetId()
	c.each(t, func(b *bot, ctx context.Context, conn *grpc.ClientConn) error {
		_, err := gamesv1.NewContestServiceClient(conn).JoinContest(b.signed(ctx), &gamesv1.JoinContestRequest{ContestId: id})
		return err
	})
	_, err = gamesv1.NewContestServiceClient(c.conn).StartContest(organiser, &gamesv1.StartContestRequest{ContestId: id})
	fixture.WantError(t, err, nil)

	for killed := true; killed; {
		var movesLeft atomic.Int64
		movesLeft.Store(1 + rng.Int64N(20))
		c.each(t, func(b *bot, ctx context.Context, conn *grpc.ClientConn) error {
			err := b.playContest(ctx, conn, gamesEach, func() {
				if movesLeft.Add(-1) == 0 {
					server.kill()
				}
			})
			if status.Code(err) == codes.Unavailable && movesLeft.Load() <= 0 {
				return nil
			}
			return err
		})
		if killed = movesLeft.Load() <= 0; killed {
			server = gamesd.start(t, dir)
			c.connect(t, server)
		}
	}

	list, err := gamesv1.NewContestServiceClient(c.conn).ListContestMatches(organiser, &gamesv1.ListContestMatchesRequest{ContestId: id})
	fixture.WantError(t, err, nil)
	pairings := map[string]bool{}
	for _, m := range list.GetMatches() {
		pairings[fmt.Sprint(m.GetDeal(), m.GetSeats())] = true
		fixture.Want(t, "how a match ended", m.GetOutcome().GetReason(), gamesv1.OutcomeReason_OUTCOME_REASON_PLAYED_OUT)
	}
	fixture.Want(t, "matches, and distinct pairings", []int{len(list.GetMatches()), len(pairings)}, []int{5 * 4 * deals, 5 * 4 * deals})
	got, err := gamesv1.NewContestServiceClient(c.conn).GetContest(organiser, &gamesv1.GetContestRequest{ContestId: id})
	fixture.WantError(t, err, nil)
	fixture.Want(t, "state", got.GetContest().GetState(), gamesv1.ContestState_CONTEST_STATE_OVER)
	server.kill()
	gamesd.run(t, "check", "--data", dir)
}

// playContest moves on each of the bot's turns, until it has finished so many matches.
func (b *bot) playContest(ctx context.Context, conn *grpc.ClientConn, matches int, moved func()) error {
	ctx, cancel := context.WithCancel(b.signed(ctx))
	defer cancel()
	service := gamesv1.NewMatchServiceClient(conn)
	stream, err := gamesv1.NewNotificationServiceClient(conn).WatchNotifications(ctx, &gamesv1.WatchNotificationsRequest{})
	for err == nil {
		var n *gamesv1.WatchNotificationsResponse
		switch n, err = stream.Recv(); n.GetKind() {
		case gamesv1.NotificationKind_NOTIFICATION_KIND_YOUR_TURN:
			if err = b.moveIn(ctx, service, n.GetMatch().GetId()); err == nil {
				moved()
			}
		case gamesv1.NotificationKind_NOTIFICATION_KIND_READY, gamesv1.NotificationKind_NOTIFICATION_KIND_ENDED:
			var own *gamesv1.ListMatchesResponse
			if own, err = service.ListMatches(ctx, &gamesv1.ListMatchesRequest{}); len(own.GetMatches()) >= matches && over(own.GetMatches()[0]) {
				return nil
			}
		default:
		}
	}
	return err
}

func (b *bot) moveIn(ctx context.Context, service gamesv1.MatchServiceClient, id string) error {
	got, err := service.GetMatch(ctx, &gamesv1.GetMatchRequest{MatchId: id, IncludeLegalMoves: true})
	if err != nil {
		return err
	}
	moves := got.GetMatch().GetLegalMoves()
	_, err = service.Act(ctx, &gamesv1.ActRequest{MatchId: id, Action: &gamesv1.Action{Kind: &gamesv1.Action_Move{Move: moves[b.rng.IntN(len(moves))]}}})
	return err
}
