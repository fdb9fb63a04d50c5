package general

import (
	"context"

	"github.com/gamesd/gamesd/client/internal/account/api"
	"github.com/gamesd/gamesd/client/internal/cli"
	"github.com/gamesd/gamesd/client/internal/output"
	"github.com/gamesd/gamesd/client/internal/render"
)

func (g *group) helpCommand() *cli.Command {
	return &cli.Command{
		Name: "help",
		Args: []cli.Arg{{
			Name: "COMMAND", Optional: true, ManyWords: true,
			Complete: func(_ context.Context, _ *api.Services, args []string) []string { return g.Table.NextWords(args) },
		}},
		Aliases:  []string{"?"},
		Summary:  "show this list, or more about one command",
		Examples: []string{"help new", "help contest show"},
		Run: func(_ context.Context, call cli.Call) error {
			screen := g.Out.Screen()
			if g.Out.JSON() {
				screen = render.Screen{} // no colour or wrapping inside JSON
			}
			text, err := g.Table.Help(screen, call.Args, call.InShell)
			if err != nil {
				return err
			}
			return g.Out.Result(output.Fields{"help": text}, text)
		},
	}
}
