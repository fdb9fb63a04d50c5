package history

import (
	"context"

	"github.com/gamesd/gamesd/client/internal/cli"
	"github.com/gamesd/gamesd/client/internal/cli/complete"
)

func (g *group) resumeCommand() *cli.Command {
	return &cli.Command{
		Usage:      "resume [ID]",
		Summary:    "go on with your latest match, or another",
		MaxArgs:    1,
		Complete:   complete.First(complete.UnfinishedMatches),
		OpensMatch: true,
		Run:        func(ctx context.Context, call cli.Call) error { return g.opener.Resume(ctx, call.Target()) },
	}
}
