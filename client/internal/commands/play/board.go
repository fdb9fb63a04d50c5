package play

import (
	"context"

	"github.com/gamesd/gamesd/client/internal/account/api"
	"github.com/gamesd/gamesd/client/internal/cli"
	"github.com/gamesd/gamesd/client/internal/cli/flags"
	"github.com/gamesd/gamesd/client/internal/render"
)

func (g *group) boardCommand() *cli.Command {
	return &cli.Command{
		Name:     "board",
		Summary:  "show the match again, or as it stood earlier",
		Examples: []string{"board", "board --at 3"},
		Flags:    []*flags.Flag{flags.At},
		Run:      g.board,
	}
}

func (g *group) board(ctx context.Context, call cli.Call) error {
	if _, given := call.Flags.Lookup(flags.At); given {
		return g.earlierBoard(ctx, call)
	}
	f, err := g.Opener.FollowOrLastPlayed(ctx, call.Target())
	if err != nil {
		return err
	}
	m, err := g.View.CatchUp(ctx, f)
	if err != nil {
		return err
	}
	f.TakeEvents() // the board shows their result
	return g.View.WriteMatch(m, func(s render.Screen) string {
		return s.Moved(m, m.GetLastMove()) + g.View.Board(m) + g.Opener.Invitation(ctx, m)
	})
}

func (g *group) earlierBoard(ctx context.Context, call cli.Call) error {
	number, err := flags.MoveNumber(call.Flags.Text(flags.At))
	if err != nil {
		return err
	}
	id, err := g.Selection.StudiedID(ctx, call.Target())
	if err != nil {
		return err
	}
	m, err := g.Selection.Study(ctx, id)
	if err != nil {
		return err
	}
	list, err := api.Positions(ctx, g.API.Learning, id, number, 1)
	if err != nil {
		return err
	}
	p := list[0]
	return g.Out.Response(p, func(render.Screen) string { return g.View.Screen(m).EarlierPosition(m, p, nil) })
}
