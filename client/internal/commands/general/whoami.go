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
	player, err := g.Account.FetchPlayer(ctx)
	if err != nil {
		return err
	}
	rows := [][]string{
		{"name", player.GetName()},
		{"server", cmp.Or(g.Server.Address(), "built in")},
		{"data", wording.Sanitize(g.Server.DataDir())},
		{"tokens", wording.Sanitize(g.Server.Profile().Path())},
	}
	hasPassword := g.Account.HasPassword(ctx)
	switch {
	case g.Server.StoreDir() != "":
		rows = append(rows, []string{"store", wording.Sanitize(g.Server.StoreDir())})
	case hasPassword:
		rows = append(rows, []string{"password", "set"})
	default:
		rows = append(rows, []string{"password", "none"})
	}
	text := render.Screen{}.Columns("", rows) // not wrapped, so that a path can be copied
	return g.Out.Result(output.Fields{"player": player, "server": g.Server.Address(), "data": g.Server.DataDir(), "hasPassword": hasPassword}, text)
}
