package study

import (
	"context"

	"github.com/gamesd/gamesd/client/internal/account/api"
	"github.com/gamesd/gamesd/client/internal/cli"
	"github.com/gamesd/gamesd/client/internal/cli/flags"
	"github.com/gamesd/gamesd/client/internal/render"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

func (g *group) analyzeCommand() *cli.Command {
	return &cli.Command{
		Name:     "analyze",
		Args:     []cli.Arg{cli.Optional(cli.GameArg), cli.PositionArg},
		Aliases:  []string{"analyse"},
		Summary:  "weigh every move, in the match or in any position",
		Details:  "It answers as soon as the values are exact, and otherwise when the time is up.",
		Examples: []string{"analyze", "analyze diamantes 4,3,2,2/4,4,1,2/1,4,4,4/3,3,2,3 --time 5s"},
		Flags:    []*flags.Flag{flags.Time},
		Run:      g.analyze,
	}
}

func (g *group) analyze(ctx context.Context, call cli.Call) error {
	request, gameID, err := g.analyzeRequest(ctx, call)
	if err != nil {
		return err
	}
	game, err := g.API.Games.Find(ctx, gameID)
	if err != nil {
		return err
	}
	response, err := api.Analyze(ctx, g.API.Analysis, request)
	if err != nil {
		return err
	}
	return g.Out.Response(response, func(s render.Screen) string { return s.Evaluations(response.GetEvaluations(), game.GetValueUnit()) })
}

// analyzeRequest returns the request for the position that call gives, or else
// for the current match, and the id of the game.
func (g *group) analyzeRequest(ctx context.Context, call cli.Call) (request *gamesv1.AnalyzeRequest, gameID string, err error) {
	request = &gamesv1.AnalyzeRequest{Game: call.Arg(0)}
	if request.Time, err = call.Flags.Duration(flags.Time); err != nil {
		return nil, "", err
	}
	if len(call.Args) > 0 {
		request.Position = call.Rest(1)
		return request, call.Arg(0), nil
	}
	if request.MatchId, err = g.Selection.ID(ctx, call.Target()); err != nil {
		return nil, "", err
	}
	m, err := api.Match(ctx, g.API.Matches, request.GetMatchId())
	return request, m.GetGame(), err
}
