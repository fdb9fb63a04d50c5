package history

import (
	"context"

	"github.com/gamesd/gamesd/client/internal/cli"
	"github.com/gamesd/gamesd/client/internal/cli/complete"
)

func (g *group) resumeCommand() *cli.Command {
	return &cli.Command{
		Name:       "resume",
		Args:       []cli.Arg{cli.MatchArg(complete.UnfinishedMatches)},
		Summary:    "go on with your latest match, or another",
		OpensMatch: true,
		Run:        func(ctx context.Context, call cli.Call) error { return g.Opener.Resume(ctx, call.Target()) },
	}
}
