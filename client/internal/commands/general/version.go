package general

import (
	"context"

	"github.com/gamesd/gamesd/client/internal/cli"
	"github.com/gamesd/gamesd/client/internal/output"
)

func (g *group) versionCommand() *cli.Command {
	return &cli.Command{
		Name:    "version",
		Summary: "print gamecli's version, as --version does",
		Run: func(context.Context, cli.Call) error {
			return g.Out.Result(output.Fields{"version": g.Version}, cli.ProgramName+" "+g.Version+"\n")
		},
	}
}
