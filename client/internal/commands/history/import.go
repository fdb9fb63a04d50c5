package history

import (
	"context"

	"github.com/gamesd/gamesd/client/internal/cli"
	"github.com/gamesd/gamesd/client/internal/cli/complete"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

func (g *group) importCommand() *cli.Command {
	return &cli.Command{
		Name:       "import",
		Args:       []cli.Arg{{Name: "FILE", Complete: complete.Files}},
		Summary:    "make a match of a game record, to go on with or review",
		Details:    "You take every seat but the machines'. A finished record scores nothing. On the command line, - is standard input.",
		Examples:   []string{"import game.txt"},
		OpensMatch: true,
		ReadsInput: true,
		Run:        g.importMatch,
	}
}

func (g *group) importMatch(ctx context.Context, call cli.Call) error {
	record, err := g.readRecord(ctx, call)
	if err != nil {
		return err
	}
	imported, err := g.API.Matches.ImportMatch(ctx, &gamesv1.ImportMatchRequest{Record: record})
	if err != nil {
		return err
	}
	return g.Opener.Open(ctx, imported.GetMatch().GetId())
}

// readRecord returns the text of the file that call names.
func (g *group) readRecord(ctx context.Context, call cli.Call) (string, error) {
	path := call.Args[0]
	if path != "-" || call.InShell { // in a shell, standard input holds the commands
		return cli.ReadRecordFile(path)
	}
	stdin, done := g.Console.Text(ctx)
	defer done()
	return cli.ReadRecord(path, stdin)
}
