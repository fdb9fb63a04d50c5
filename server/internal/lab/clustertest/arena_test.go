//go:build cluster && linux

package clustertest

import (
	"testing"
	"time"

	"google.golang.org/protobuf/types/known/durationpb"

	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
	"github.com/gamesd/gamesd/server/internal/lab/fixture"
)

func TestAnArenaGoesOnWhenEveryServerIsKilledAndGetsTheOutageBack(t *testing.T) {
	const outage = 2 * time.Second
	c := startCluster(t)
	ana, ben, began := register(t, c.addresses(0)), register(t, c.addresses(1)), time.Now()
	created := must(ana.Contests.CreateContest(ana.ctx, &gamesv1.CreateContestRequest{Game: "alak", Arena: durationpb.New(time.Hour), Clock: durationpb.New(time.Hour)}))
	id := created.GetContest().GetId()
	check(ana.startContest(id))
	for _, u := range []user{ana, ben} {
		must(u.Contests.JoinContest(u.ctx, &gamesv1.JoinContestRequest{ContestId: id}))
	}
	for _, s := range c.servers {
		s.kill()
	}
	time.Sleep(outage)
	c.start()

	resigned := map[string]bool{}
	for update, err := range ana.WatchContest(ana.ctx, id) {
		fixture.WantError(t, err, nil)
		if update.Lost {
			continue
		}
		shown := update.Contest
		if shown.GetPairingCount() > shown.GetDecidedCount()+1 {
			t.Fatalf("two people have %d games at once", shown.GetPairingCount()-shown.GetDecidedCount())
		}
		if shown.GetDecidedCount() == 2 {
			if left, least := shown.GetArena().GetTimeLeft().AsDuration(), time.Hour-time.Since(began)+outage; left < least {
				t.Errorf("%v is left, and at least %v should be", left, least)
			}
			break
		}
		if game := shown.GetStandings()[0].GetMatchId(); game != "" && !resigned[game] {
			resigned[game] = true
			check(ben.act(game, &gamesv1.Action{Kind: &gamesv1.Action_Resign{Resign: &gamesv1.Resign{}}}))
			must(ben.Contests.JoinContest(ben.ctx, &gamesv1.JoinContestRequest{ContestId: id}))
		}
	}
}
