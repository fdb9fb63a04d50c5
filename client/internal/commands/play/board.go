package play

import (
	"context"

	"github.com/gamesd/gamesd/client/internal/cli"
	"github.com/gamesd/gamesd/client/internal/render"
)

func (g *group) boardCommand() *cli.Command {
	return &cli.Command{
		Usage:   "board",
		Summary: "show the match again",
		Run:     g.board,
	}
}

func (g *group) board(ctx context.Context, call cli.Call) error {
	f, err := g.current.FollowOrLastPlayed(ctx, call.MatchID())
	if err != nil {
		return err
	}
	m, err := g.current.CatchUp(ctx, f)
	if err != nil {
		return err
	}
	f.TakeEvents() // the board shows their result
	return g.out.Match(m, func(render.Screen) string {
		s := g.current.Screen(m)
		return s.Moved(m, m.GetLastMove()) + s.Match(m) + g.current.Invitation(ctx, m)
	})
}
