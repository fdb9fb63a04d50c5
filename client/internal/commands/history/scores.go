package history

import (
	"context"

	"github.com/gamesd/gamesd/client/internal/cli"
	"github.com/gamesd/gamesd/client/internal/render"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

func (g *group) scoresCommand() *cli.Command {
	return &cli.Command{
		Name:     "scores",
		Args:     []cli.Arg{cli.Optional(cli.GameArg), {Name: "NAME", Optional: true}},
		Summary:  "show your wins and losses, or another player's",
		Details:  "The role solo is alone or against a machine. Against a person, it is first or second by your seat. BEST is your most points.",
		Examples: []string{"scores", "scores alak ben"},
		Run:      g.scores,
	}
}

func (g *group) scores(ctx context.Context, call cli.Call) error {
	request := &gamesv1.GetScoresRequest{Game: call.Arg(0), Name: call.Arg(1)}
	if len(call.Args) == 1 { // a lone argument is a player's name unless it is a game
		if _, err := g.API.Games.Find(ctx, call.Arg(0)); err != nil {
			request = &gamesv1.GetScoresRequest{Name: call.Arg(0)}
		}
	}
	response, err := g.API.Players.GetScores(ctx, request)
	if err != nil {
		return err
	}
	return g.Out.Response(response, func(s render.Screen) string { return s.Scores(response.GetScores()) })
}
