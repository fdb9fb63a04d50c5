package commands

import (
	"cmp"
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"
	"slices"

	"github.com/gamesd/gamesd/client/internal/input"
	"github.com/gamesd/gamesd/client/internal/render"
	"github.com/gamesd/gamesd/client/internal/session"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

const largestRecord = 1 << 20

var saveCommand = command{
	usage:   "save",
	summary: "keep this moment of the match, to load later",
	details: "You have one save for each game. To stop and go on tomorrow you need none: every move is kept, and resume goes on.",
	run:     (*app).save,
}

func (a *app) save(ctx context.Context, c call) error {
	id, err := a.currentID(ctx, c.named())
	if err != nil {
		return err
	}
	server, err := a.session.SignIn(ctx)
	if err != nil {
		return err
	}
	saved, err := server.Matches.SaveMatch(ctx, &gamesv1.SaveMatchRequest{MatchId: id})
	if err != nil {
		return err
	}
	return a.out.answer(saved, func(s render.Screen) string {
		place := "on the server"
		if store := a.session.Store(); store != "" {
			place = "to " + render.Plain(filepath.Join(store, filepath.FromSlash(saved.GetPath())))
		}
		return "Saved " + place + "\n" + s.Prose("Come back to it with: load "+saved.GetMatch().GetGame())
	})
}

var loadCommand = command{
	usage:    "load [GAME]",
	summary:  "go on from your save",
	details:  "Without GAME, it takes the game that you played last among those that have a save.",
	examples: []string{"load diamantes"},
	most:     1,
	complete: first(completeGames),
	opens:    true,
	run:      (*app).load,
}

func (a *app) load(ctx context.Context, c call) error {
	server, err := a.session.SignIn(ctx)
	if err != nil {
		return err
	}
	games := []string{c.arg(0)}
	if c.arg(0) == "" {
		if games, err = a.gamesByLastPlay(ctx); err != nil {
			return err
		}
	}
	for _, game := range games {
		loaded, err := server.Matches.LoadMatch(ctx, &gamesv1.LoadMatchRequest{Game: game})
		if err == nil {
			return a.open(ctx, loaded.GetMatch().GetId())
		}
		if session.Reason(err) != noSave || len(games) == 1 {
			return err
		}
	}
	return session.Errorf(noSave, "you have no save of any game: type save during a match")
}

func (a *app) gamesByLastPlay(ctx context.Context) ([]string, error) {
	list, err := a.listMatches(ctx, &gamesv1.ListMatchesRequest{PageSize: largestPage})
	if err != nil {
		return nil, err
	}
	played := map[string]int64{}
	for _, m := range list.GetMatches() {
		played[m.GetGame()] = max(played[m.GetGame()], m.GetUpdateTime().AsTime().UnixNano())
	}
	ids := completeGames(ctx, a, nil)
	slices.SortStableFunc(ids, func(x, y string) int { return cmp.Compare(played[y], played[x]) })
	return ids, nil
}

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
