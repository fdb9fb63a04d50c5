package history

import (
	"context"
	"errors"
	"io"
	"os"

	"github.com/gamesd/gamesd/client/internal/cli"
	"github.com/gamesd/gamesd/client/internal/cli/complete"
	"github.com/gamesd/gamesd/client/internal/failure"
	"github.com/gamesd/gamesd/client/internal/terminal/input"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

const maxRecordSize = 1 << 20

func (g *group) importCommand() *cli.Command {
	return &cli.Command{
		Usage:      "import FILE",
		Summary:    "make a match of a game record, to go on with or review",
		Details:    "You take every seat but the machines'. A finished record scores nothing. On the command line, - is standard input.",
		Examples:   []string{"import game.txt"},
		MinArgs:    1,
		MaxArgs:    1,
		Complete:   complete.First(complete.Files),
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
	c, err := g.account.SignIn(ctx)
	if err != nil {
		return err
	}
	imported, err := c.Matches.ImportMatch(ctx, &gamesv1.ImportMatchRequest{Record: record})
	if err != nil {
		return err
	}
	return g.current.Open(ctx, imported.GetMatch().GetId())
}

// readRecord returns the text of the file that call names.
func (g *group) readRecord(ctx context.Context, call cli.Call) (string, error) {
	path := call.Args[0]
	var source io.Reader
	if path == "-" && !call.InShell { // in a shell, standard input holds the commands
		stdin, done := g.console.Text(ctx)
		defer done()
		source = stdin
	} else {
		file, err := os.Open(cli.ExpandHome(path))
		if err != nil {
			return "", failure.File("read", path, err)
		}
		defer file.Close()
		source = file
	}
	record, err := input.ReadAll(source, maxRecordSize)
	switch _, badLine := errors.AsType[*input.LineError](err); {
	case errors.Is(err, input.ErrTooLarge) || errors.Is(err, input.ErrTooLong):
		return "", failure.Errorf(failure.LimitExceeded, "%s is too large for a game record: the limit is 1 MiB", path)
	case badLine:
		return "", failure.Errorf(failure.InvalidRecord, "%s: %v", path, err)
	case err != nil:
		return "", failure.File("read", path, err)
	}
	return record, nil
}
