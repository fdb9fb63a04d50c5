//go:build unix

package main

import (
	"fmt"
	"strings"
	"testing"

	"github.com/gamesd/gamesd/client"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
	"github.com/gamesd/gamesd/server"
)

func TestLeadersListsAPageOrAll(t *testing.T) {
	t.Parallel()
	s, ctx := startServer(t, server.Config{}), t.Context()
	c, err := client.Dial(ctx, s.address)
	must(t, err)
	defer c.Close()
	for i := range 52 {
		_, err := c.Register(ctx, fmt.Sprint("p", i+1), client.NewToken(), "")
		must(t, err)
		created, err := c.Matches.CreateMatch(ctx, &gamesv1.CreateMatchRequest{Game: "2048", Rated: true})
		must(t, err)
		_, err = c.Matches.Act(ctx, &gamesv1.ActRequest{MatchId: created.GetMatch().GetId(), Action: &gamesv1.Action{Kind: &gamesv1.Action_Resign{}}})
		must(t, err)
	}
	for command, ending := range map[string]string{
		"leaders 2048":       "50    p50     0     1\nThere are more. List them with: gamecli --server " + s.address + " leaders 2048 --all\n",
		"leaders 2048 --all": "50    p50     0     1\n51    p51     0     1\n52    p52     0     1\n",
	} {
		cmd := gamecli(t, t.TempDir(), append(strings.Fields(command), "--server", s.address)...)
		if output, err := cmd.CombinedOutput(); err != nil || !strings.HasSuffix(string(output), ending) {
			t.Errorf("%s gives %v:\n%s", command, err, output)
		}
	}
}
