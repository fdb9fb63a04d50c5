// Bot plays through the Act RPC: each call makes a move, and returns when it is
// the bot's turn again.
package main

import (
	"context"

	"github.com/gamesd/gamesd/client"
	"github.com/gamesd/gamesd/client/examples/go/internal/launch"
	"github.com/gamesd/gamesd/client/examples/go/internal/strategy"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

func main() { launch.Run(play) }

func play(ctx context.Context, c *client.Client, id string) (*gamesv1.Match, error) {
	for {
		got, err := c.Matches.GetMatch(ctx, &gamesv1.GetMatchRequest{MatchId: id, WaitForTurn: true, IncludeLegalMoves: true})
		match := got.GetMatch()
		for match.GetYourTurn() {
			var acted *gamesv1.ActResponse
			acted, err = c.Matches.Act(ctx, &gamesv1.ActRequest{
				MatchId: id, Action: strategy.Choose(match), WaitForTurn: true, IncludeLegalMoves: true,
			})
			match = acted.GetMatch()
		}
		switch client.Reason(err) {
		case gamesv1.ErrorReason_ERROR_REASON_STALE_SEQUENCE, gamesv1.ErrorReason_ERROR_REASON_MATCH_OVER:
			continue // the match changed meanwhile: fetch it again
		}
		return match, err
	}
}
