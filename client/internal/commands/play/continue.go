package play

import (
	"context"
	"fmt"

	"github.com/gamesd/gamesd/client/internal/cli"
	"github.com/gamesd/gamesd/client/internal/current"
	"github.com/gamesd/gamesd/client/internal/failure"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

func (g *group) continueCommand() *cli.Command {
	return &cli.Command{
		Name:         "continue",
		Summary:      "go on from a won 2048, to the next target",
		Details:      "It is a new match, with the same board and score. The win stays in your scores, and the new match counts there too.",
		OpensMatch:   true,
		ChangesMatch: true,
		Run:          g.continueMatch,
	}
}

func (g *group) continueMatch(ctx context.Context, call cli.Call) error {
	last, err := g.lastPlayed(ctx, call)
	if err != nil {
		return err
	}
	if !current.IsOver(last) {
		err := failure.Errorf(failure.NotAllowed, "continue is for a won 2048, and match %s is not over", last.GetId())
		if last.GetId() == g.Selection.OpenID() {
			return err
		}
		return failure.Suggest(err, "Go on with it with:", "resume", last.GetId())
	}
	response, err := g.API.Learning.ContinueMatch(ctx, &gamesv1.ContinueMatchRequest{MatchId: last.GetId()})
	if err != nil {
		return err
	}
	g.Out.Print(g.Out.Screen().Paragraph(fmt.Sprintf("On to %d, with your score kept.", response.GetMatch().GetOptions().GetTarget())))
	return g.Opener.Open(ctx, response.GetMatch().GetId())
}
