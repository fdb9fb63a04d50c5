package general

import (
	"context"

	"github.com/gamesd/gamesd/client/internal/account"
	"github.com/gamesd/gamesd/client/internal/cli"
	"github.com/gamesd/gamesd/client/internal/cli/complete"
	"github.com/gamesd/gamesd/client/internal/output"
	"github.com/gamesd/gamesd/client/internal/render"
)

func (g *group) helpCommand(table *cli.Table) *cli.Command {
	return &cli.Command{
		Usage:    "help [COMMAND]",
		Aliases:  []string{"?"},
		Summary:  "show this list, or more about one command",
		Examples: []string{"help new"},
		MaxArgs:  1,
		Complete: complete.First(func(context.Context, *account.Account, []string) []string { return table.Names() }),
		Run: func(_ context.Context, call cli.Call) error {
			screen := g.out.Screen()
			if g.out.JSON() {
				screen = render.Screen{} // no colour or wrapping inside JSON
			}
			text, err := table.Help(screen, call.Arg(0), call.InShell)
			if err != nil {
				return err
			}
			return g.out.Result(output.Fields{"help": text}, text)
		},
	}
}
