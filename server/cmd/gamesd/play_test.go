package main

import (
	"context"
	"fmt"
	"net/url"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/gamesd/gamesd/client"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

// play repeats its registration and its request for a match, so that each call
// finds the same player and match again.
func play(ts *testscript.TestScript, _ bool, args []string) {
	ctx, name := context.Background(), args[0]
	c, err := client.Dial(ctx, ts.Getenv("ADDR"), client.WithTrust(func(*client.Certificate) error { return nil }))
	ts.Check(err)
	defer c.Close()
	_, err = c.Register(ctx, name, "the-secret-token-of-"+url.PathEscape(name), "")
	ts.Check(err)
	created, err := c.Matches.CreateMatch(ctx, &gamesv1.CreateMatchRequest{Game: "alak", Opponent: "me", RequestId: "only"})
	ts.Check(err)
	id := created.GetMatch().GetId()
	for _, move := range args[1:] {
		action := &gamesv1.Action{Kind: &gamesv1.Action_Move{Move: &gamesv1.Move{Notation: move}}}
		_, err := c.Matches.Act(ctx, &gamesv1.ActRequest{MatchId: id, Action: action})
		ts.Check(err)
	}
	saved, err := c.Matches.SaveMatch(ctx, &gamesv1.SaveMatchRequest{MatchId: id})
	ts.Check(err)
	fmt.Fprintln(ts.Stdout(), saved.GetMatch().GetPosition().GetNotation())
}
