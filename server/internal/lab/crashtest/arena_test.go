package crashtest

import (
	"testing"
	"time"

	"google.golang.org/protobuf/types/known/durationpb"

	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
	"github.com/gamesd/gamesd/server/internal/lab/fixture"
)

func TestAKillIsAddedToAnArenasTime(t *testing.T) {
	const outage = time.Second
	gamesd, dir, c := build(t), t.TempDir(), newBotGroup()
	c.bots = c.bots[:1]
	server := gamesd.start(t, dir)
	defer func() { server.kill() }()
	c.connect(t, server)
	c.each(t, (*bot).register)
	organiser, began := c.bots[0].signed(t.Context()), time.Now()
	created, err := gamesv1.NewContestServiceClient(c.conn).CreateContest(organiser, &gamesv1.CreateContestRequest{Game: "alak", Arena: durationpb.New(time.Hour)})
	fixture.WantError(t, err, nil)
	id := created.GetContest().GetId()
	_, err = gamesv1.NewContestServiceClient(c.conn).StartContest(organiser, &gamesv1.StartContestRequest{ContestId: id})
	fixture.WantError(t, err, nil)

	server.kill()
	time.Sleep(outage)
	server = gamesd.start(t, dir)
	c.connect(t, server)
	got, err := gamesv1.NewContestServiceClient(c.conn).GetContest(organiser, &gamesv1.GetContestRequest{ContestId: id})
	fixture.WantError(t, err, nil)
	if left, least := got.GetContest().GetArena().GetTimeLeft().AsDuration(), time.Hour-time.Since(began)+outage; left < least {
		t.Errorf("%v is left, and at least %v should be", left, least)
	}
}
