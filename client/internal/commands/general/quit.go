package general

import (
	"context"

	"github.com/gamesd/gamesd/client/internal/cli"
	"github.com/gamesd/gamesd/client/internal/output"
)

func (g *group) quitCommand() *cli.Command {
	return &cli.Command{
		Name:    "quit",
		Aliases: []string{"exit", "q"},
		Summary: "leave; your matches are kept",
		Quits:   true,
		Run:     func(context.Context, cli.Call) error { return g.Out.Result(output.Fields{}, "") },
	}
}
