package history

import (
	"context"
	"os"

	"github.com/gamesd/gamesd/client/internal/cli"
	"github.com/gamesd/gamesd/client/internal/cli/complete"
	"github.com/gamesd/gamesd/client/internal/cli/flags"
	"github.com/gamesd/gamesd/client/internal/failure"
	"github.com/gamesd/gamesd/client/internal/render"
	"github.com/gamesd/gamesd/client/internal/wording"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

func (g *group) exportCommand() *cli.Command {
	return &cli.Command{
		Name:     "export",
		Args:     []cli.Arg{cli.MatchArg(complete.OwnMatches)},
		Summary:  "write a match as a game record, in plain text",
		Examples: []string{"export --out game.txt"},
		Flags:    []*flags.Flag{flags.Out},
		Run:      g.export,
	}
}

func (g *group) export(ctx context.Context, call cli.Call) error {
	id, err := g.Selection.IDOrLastPlayed(ctx, call.Target())
	if err != nil {
		return err
	}
	exported, err := g.API.Matches.ExportMatch(ctx, &gamesv1.ExportMatchRequest{MatchId: id})
	if err != nil {
		return err
	}
	text := exported.GetRecord()
	if path := call.Flags.Text(flags.Out); path != "" && path != "-" {
		if err := os.WriteFile(cli.ExpandHome(path), []byte(text), 0o666); err != nil {
			return failure.File("write", path, err)
		}
		text = "Wrote " + wording.Sanitize(path) + "\n"
	}
	return g.Out.Response(exported, func(render.Screen) string { return text })
}
