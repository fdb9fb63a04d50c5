package play

import (
	"context"

	"github.com/gamesd/gamesd/client/internal/cli"
	"github.com/gamesd/gamesd/client/internal/current"
	"github.com/gamesd/gamesd/client/internal/failure"
	"github.com/gamesd/gamesd/client/internal/render"
)

func (g *group) hintCommand() *cli.Command {
	return &cli.Command{
		Name:    "hint",
		Summary: "suggest a move, and say why",
		Run:     g.hint,
	}
}

func (g *group) hint(ctx context.Context, call cli.Call) error {
	f, err := g.Opener.Follow(ctx, call.Target())
	if err != nil {
		return err
	}
	m := f.Match()
	if m.GetPuzzle() != nil && current.IsOver(m) { // a refuted one still has moves
		err := failure.Errorf(failure.MatchOver, "this attempt at the puzzle is over")
		return failure.Suggest(err, "Start it over with:", g.View.CommandOn(m, "again")...)
	}
	response, err := g.View.Hint(ctx, m)
	if err != nil {
		return err
	}
	return g.Out.Response(response, func(s render.Screen) string { return s.Hint(m, response.GetEvaluations()[0]) })
}
