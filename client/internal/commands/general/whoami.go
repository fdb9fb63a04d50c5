package general

import (
	"cmp"
	"context"

	"github.com/gamesd/gamesd/client/internal/cli"
	"github.com/gamesd/gamesd/client/internal/output"
	"github.com/gamesd/gamesd/client/internal/render"
	"github.com/gamesd/gamesd/client/internal/wording"
)

func (g *group) whoamiCommand() *cli.Command {
	return &cli.Command{
		Usage:   "whoami",
		Summary: "say who you are, on which server, and where the files are",
		Run:     g.whoami,
	}
}

func (g *group) whoami(ctx context.Context, _ cli.Call) error {
	a := g.account
	player, err := a.FetchPlayer(ctx)
	if err != nil {
		return err
	}
	rows := [][]string{
		{"name", player.GetName()},
		{"server", cmp.Or(a.Address(), "built in")},
		{"data", wording.Sanitize(a.DataDir())},
		{"tokens", wording.Sanitize(a.ProfilePath())},
	}
	if a.StoreDir() != "" {
		rows = append(rows, []string{"store", wording.Sanitize(a.StoreDir())})
	}
	text := render.Screen{}.Columns("", rows) // not wrapped, so that a path can be copied
	return g.out.Result(output.Fields{"player": player, "server": a.Address(), "data": a.DataDir()}, text)
}
