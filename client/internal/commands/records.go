package commands

import (
	"context"
	"errors"
	"io"
	"os"

	"github.com/gamesd/gamesd/client/internal/input"
	"github.com/gamesd/gamesd/client/internal/render"
	"github.com/gamesd/gamesd/client/internal/session"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

const largestRecord = 1 << 20

var exportCommand = command{
	usage:    "export [ID] [--out FILE]",
	summary:  "write a match as a game record, in plain text",
	examples: []string{"export --out game.txt"},
	most:     1,
	flags:    []string{"out"},
	complete: first(completeOwnMatches),
	run:      (*app).export,
}

func (a *app) export(ctx context.Context, c call) error {
	id, err := a.currentID(ctx, c.named())
	if errors.Is(err, errNoMatch) {
		id, err = a.lastPlayedID(ctx, "")
	}
	if err != nil {
		return err
	}
	server, err := a.session.Client(ctx)
	if err != nil {
		return err
	}
	exported, err := server.Matches.ExportMatch(ctx, &gamesv1.ExportMatchRequest{MatchId: id})
	if err != nil {
		return err
	}
	render.Scrub(exported)
	text := exported.GetRecord()
	if path := c.text("out"); path != "" && path != "-" {
		if err := os.WriteFile(expandHome(path), []byte(text), 0o666); err != nil {
			return fileError("write", path, err)
		}
		text = "Wrote " + render.Plain(path) + "\n"
	}
	return a.out.answer(exported, func(render.Screen) string { return text })
}

var importCommand = command{
	usage:    "import FILE",
	summary:  "make a match of a game record, to go on with or review",
	details:  "You take every seat but the machines'. A finished record scores nothing. On the command line, - is standard input.",
	examples: []string{"import game.txt"},
	least:    1, most: 1,
	readsInput: true,
	complete:   first(completeFiles),
	opens:      true,
	run:        (*app).importMatch,
}

func (a *app) importMatch(ctx context.Context, c call) error {
	record, err := a.readRecord(ctx, c.args[0])
	if err != nil {
		return err
	}
	server, err := a.session.SignIn(ctx)
	if err != nil {
		return err
	}
	imported, err := server.Matches.ImportMatch(ctx, &gamesv1.ImportMatchRequest{Record: record})
	if err != nil {
		return err
	}
	return a.open(ctx, imported.GetMatch().GetId())
}

func (a *app) readRecord(ctx context.Context, path string) (string, error) {
	var source io.Reader
	if path == "-" && !a.looping {
		stdin, done := a.console.Text(ctx)
		defer done()
		source = stdin
	} else {
		file, err := os.Open(expandHome(path))
		if err != nil {
			return "", fileError("read", path, err)
		}
		defer file.Close()
		source = file
	}
	record, err := input.ReadAll(source, largestRecord)
	switch _, badLine := errors.AsType[*input.LineError](err); {
	case errors.Is(err, input.ErrTooLarge) || errors.Is(err, input.ErrTooLong):
		return "", session.Errorf(limitExceeded, "%s is too large for a game record: the limit is 1 MiB", path)
	case badLine:
		return "", session.Errorf(invalidRecord, "%s: %v", path, err)
	case err != nil:
		return "", fileError("read", path, err)
	}
	return record, nil
}
