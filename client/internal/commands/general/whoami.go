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
		Name:    "whoami",
		Summary: "say who you are, on which server, and where the files are",
		Run:     g.whoami,
	}
}

func (g *group) whoami(ctx context.Context, _ cli.Call) error {
	player, err := g.account.FetchPlayer(ctx)
	if err != nil {
		return err
	}
	rows := [][]string{
		{"name", player.GetName()},
		{"server", cmp.Or(g.server.Address(), "built in")},
		{"data", wording.Sanitize(g.server.DataDir())},
		{"tokens", wording.Sanitize(g.server.Profile().Path())},
	}
	if g.server.StoreDir() != "" {
		rows = append(rows, []string{"store", wording.Sanitize(g.server.StoreDir())})
	}
	text := render.Screen{}.Columns("", rows) // not wrapped, so that a path can be copied
	return g.out.Result(output.Fields{"player": player, "server": g.server.Address(), "data": g.server.DataDir()}, text)
}
