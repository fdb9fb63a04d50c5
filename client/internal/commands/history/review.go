package history

import (
	"context"

	"github.com/gamesd/gamesd/client/internal/cli"
	"github.com/gamesd/gamesd/client/internal/cli/complete"
	"github.com/gamesd/gamesd/client/internal/output"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

func (g *group) reviewCommand() *cli.Command {
	return &cli.Command{
		Usage:    "review [ID]",
		Summary:  "find the mistakes in a match, and the better moves",
		Details:  "?? marks a move that changed the verdict, and ? one that gave points or value away. Of 2048, and of a match over 100 moves, only those are listed.",
		MaxArgs:  1,
		Complete: complete.First(complete.OwnMatches),
		Run:      g.review,
	}
}

func (g *group) review(ctx context.Context, call cli.Call) error {
	id, err := g.current.LastPlayedID(ctx, call.MatchID())
	if err != nil {
		return err
	}
	if _, err := g.account.SignInIfRegistered(ctx); err != nil { // to learn the user's seat
		return err
	}
	m, err := g.account.GetMatch(ctx, &gamesv1.GetMatchRequest{MatchId: id})
	if err != nil {
		return err
	}
	return g.account.WithAnalysis(ctx, func(analysis gamesv1.AnalysisServiceClient) error {
		stream, err := analysis.ReviewMatch(ctx, &gamesv1.ReviewMatchRequest{MatchId: id})
		if err != nil {
			return err
		}
		progress := output.Progress{Unit: "moves", Total: m.GetMoveCount()}
		moves, err := output.ReceiveAll(g.out, progress, stream.Recv, (*gamesv1.ReviewMatchResponse).GetNumber)
		if err != nil {
			return err
		}
		g.out.Print(g.out.Screen().Review(m, moves))
		return nil
	})
}
