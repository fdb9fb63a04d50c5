package client_test

import (
	"context"
	"fmt"
	"os"

	"github.com/gamesd/gamesd/client"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
	"github.com/gamesd/gamesd/server"
)

// A bot plays Diamantes against a machine, on a server in its own process. To
// use a running gamesd, dial its address with no option.
func Example() {
	ctx := context.Background()
	dir, err := os.MkdirTemp("", "gamesd")
	check(err)
	defer os.RemoveAll(dir)
	embedded := server.Embed(dir, nil)
	defer embedded.Close()

	c, err := client.Dial(ctx, "the embedded server", client.WithDialer(embedded.Dial))
	check(err)
	defer c.Close()
	_, err = c.Register(ctx, "ana", client.NewToken(), "")
	check(err)
	created, err := c.Matches.CreateMatch(ctx, &gamesv1.CreateMatchRequest{
		Game: "diamantes", Opponent: "random", Position: "0,0,0,0/0,0,0,0/1,1,0,0/1,2,0,0",
	})
	check(err)

	session, err := c.Play(ctx, &gamesv1.Attach{MatchId: created.GetMatch().GetId(), IncludeLegalMoves: true})
	check(err)
	defer session.Close()
	for {
		match, err := session.WaitTurn(ctx)
		check(err)
		if outcome := match.GetOutcome(); outcome != nil {
			fmt.Println(outcome.GetResults()[0], match.GetPosition().GetPoints())
			return
		}
		_, err = session.Act(ctx, &gamesv1.Action{Kind: &gamesv1.Action_Move{Move: match.GetLegalMoves()[0]}})
		check(err)
	}
	// Output: RESULT_WIN [3 1]
}

func check(err error) {
	if err != nil {
		panic(err)
	}
}
