package general

import (
	"context"

	"github.com/gamesd/gamesd/client/internal/cli"
	"github.com/gamesd/gamesd/client/internal/output"
)

func (g *group) versionCommand(version string) *cli.Command {
	return &cli.Command{
		Name:    "version",
		Summary: "print gamecli's version, as --version does",
		Run: func(context.Context, cli.Call) error {
			return g.out.Result(output.Fields{"version": version}, cli.ProgramName+" "+version+"\n")
		},
	}
}
