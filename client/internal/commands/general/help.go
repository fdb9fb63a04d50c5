package general

import (
	"context"

	"github.com/gamesd/gamesd/client/internal/account/api"
	"github.com/gamesd/gamesd/client/internal/cli"
	"github.com/gamesd/gamesd/client/internal/output"
	"github.com/gamesd/gamesd/client/internal/render"
)

func (g *group) helpCommand(table *cli.Table) *cli.Command {
	return &cli.Command{
		Name: "help",
		Args: []cli.Arg{{
			Name: "COMMAND", Optional: true, ManyWords: true,
			Complete: func(_ context.Context, _ *api.Services, args []string) []string { return table.NextWords(args) },
		}},
		Aliases:  []string{"?"},
		Summary:  "show this list, or more about one command",
		Examples: []string{"help new", "help contest show"},
		Run: func(_ context.Context, call cli.Call) error {
			screen := g.out.Screen()
			if g.out.JSON() {
				screen = render.Screen{} // no colour or wrapping inside JSON
			}
			text, err := table.Help(screen, call.Args, call.InShell)
			if err != nil {
				return err
			}
			return g.out.Result(output.Fields{"help": text}, text)
		},
	}
}
