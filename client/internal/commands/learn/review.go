package learn

import (
	"context"
	"strconv"

	"github.com/gamesd/gamesd/client/internal/account/api"
	"github.com/gamesd/gamesd/client/internal/cli"
	"github.com/gamesd/gamesd/client/internal/output"
	"github.com/gamesd/gamesd/client/internal/render"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

func (g *group) reviewCommand() *cli.Command {
	return &cli.Command{
		Name:    "review",
		Args:    []cli.Arg{subjectArg},
		Summary: "find the mistakes in a match, and the better moves",
		Details: "?? marks a move that changed the verdict, and ? one that gave points or value away. Of 2048, and of a match over 100 moves, only those are listed. In 2048 the three costliest come with a reason. " +
			"FILE is a game record. That of a judged game has each move's time, and the review shows the end of what the program wrote to standard error.",
		Run: g.review,
	}
}

func (g *group) review(ctx context.Context, call cli.Call) error {
	m, err := g.study(ctx, call, g.Selection.LastPlayedID)
	if err != nil {
		return err
	}
	moves, err := g.receiveReview(ctx, m)
	if err != nil {
		return err
	}
	g.lastReview.match, g.lastReview.moves = m, moves
	s := g.Out.Screen()
	g.Out.Print(s.Review(m, moves))
	if err := g.writeFailedTurn(ctx, m); err != nil || len(moves) == 0 {
		return err
	}
	g.Out.Print(s.Suggest(s.Faint("Step through the match with:"), g.View.CommandOn(m, "replay")...))
	if worst := render.WorstMove(m, moves); worst > 0 {
		number := strconv.Itoa(worst)
		g.Out.Print(s.Suggest(s.Faint("Try move "+number+" again with:"), g.View.CommandOn(m, "retry", number)...))
	}
	return nil
}

// writeFailedTurn writes the turn in which a program failed to move, if m ended so.
func (g *group) writeFailedTurn(ctx context.Context, m *gamesv1.Match) error {
	if m.GetOutcome() == nil || m.GetPosition().GetSeatToMove() == 0 {
		return nil
	}
	last, err := api.Positions(ctx, g.API.Learning, m.GetId(), m.GetMoveCount(), 1)
	if err != nil || last[0].GetFailedTurn() == nil {
		return err
	}
	return g.Out.Result(output.Fields{"failedTurn": last[0].GetFailedTurn()}, g.Out.Screen().FailedTurn(m, last[0]))
}

// receiveReview returns the judgement of each of m's moves. In JSON mode it writes them instead,
// with their positions.
func (g *group) receiveReview(ctx context.Context, m *gamesv1.Match) (moves []*gamesv1.ReviewMatchResponse, err error) {
	err = g.API.SignInIfRefused(ctx, func() error {
		stream, err := g.API.Analysis.ReviewMatch(ctx, &gamesv1.ReviewMatchRequest{MatchId: m.GetId(), IncludePositions: g.Out.JSON()})
		if err != nil {
			return err
		}
		progress := output.Progress{Unit: "moves", Total: m.GetMoveCount()}
		return output.Receive(g.Out, progress, stream.Recv, (*gamesv1.ReviewMatchResponse).GetNumber, func(move *gamesv1.ReviewMatchResponse) error {
			if !g.Out.JSON() {
				moves = append(moves, move)
			}
			return g.Out.StreamMessage(move)
		})
	})
	return moves, err
}
