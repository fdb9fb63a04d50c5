package learn

import (
	"context"
	"fmt"
	"strings"

	"github.com/gamesd/gamesd/client/internal/cli"
	"github.com/gamesd/gamesd/client/internal/cli/flags"
	"github.com/gamesd/gamesd/client/internal/wording"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

func (g *group) retryCommand() *cli.Command {
	return &cli.Command{
		Name:    "retry",
		Args:    []cli.Arg{{Name: "N"}},
		Summary: "play on from just before move N, in a new match",
		Details: "N is a move's number in review or replay. You keep your seat, against the same machine, or else best. " +
			"The new match has no clock and is not scored, and the old one stays as it is.",
		Examples:     []string{"retry 3"},
		OpensMatch:   true,
		ChangesMatch: true,
		Run:          g.retry,
	}
}

func (g *group) retry(ctx context.Context, call cli.Call) error {
	number, err := flags.MoveNumber(strings.TrimSuffix(call.Arg(0), ".")) // a record writes it as 3.
	if err != nil {
		return err
	}
	id, err := g.Selection.StudiedID(ctx, call.Target())
	if err != nil {
		return err
	}
	return g.retryMove(ctx, id, number)
}

func (g *group) retryMove(ctx context.Context, id string, number int32) error {
	defer g.Selection.SetStudied(id) // until the user moves, another retry is of the same match
	response, err := g.API.Learning.RetryMatch(ctx, &gamesv1.RetryMatchRequest{MatchId: id, MoveNumber: number})
	if err != nil {
		return err
	}
	g.Out.Print(g.Out.Screen().Paragraph(fmt.Sprintf("Back to just before move %d of match %s.", response.GetMatch().GetMoveCount()+1, wording.Sanitize(id))))
	return g.Opener.Open(ctx, response.GetMatch().GetId())
}
