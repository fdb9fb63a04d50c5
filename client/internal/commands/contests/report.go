package contests

import (
	"context"

	"github.com/gamesd/gamesd/client/internal/cli/destination"
	"github.com/gamesd/gamesd/client/internal/output"
	"github.com/gamesd/gamesd/client/internal/wording"
	"github.com/gamesd/gamesd/engine/phrase"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

// report writes a contest as a command's result, and to its destinations. As text, the
// standings are shown even if a file cannot be written.
func (g *group) report(ctx context.Context, contest *gamesv1.Contest, to destination.Set) error {
	wording.SanitizeMessage(contest)
	game, err := g.API.Games.Find(ctx, contest.GetGame())
	if err != nil {
		return err
	}
	if to.CSV == destination.StandardOutput {
		_, err = g.writeFiles(ctx, contest, to)
		return err
	}
	s := g.Out.Screen()
	g.Out.Print(s.Contest(contest, game) + notesText(s, contest, to.Language))
	written, err := g.writeFiles(ctx, contest, to)
	if written != "" {
		g.Out.Print("\n" + written)
	}
	if err != nil || !g.Out.JSON() {
		return err
	}
	return g.Out.Result(output.Fields{"contest": contest}, "")
}

// writeFiles returns a line for each destination that it has written.
func (g *group) writeFiles(ctx context.Context, contest *gamesv1.Contest, to destination.Set) (string, error) {
	written, err := to.WriteSheets(g.Out, func(format gamesv1.SheetFormat) ([]byte, error) {
		return g.exportSheet(ctx, contest, format, to.Language)
	})
	if err != nil || to.Folder == "" {
		return written, err
	}
	contents, err := g.writeFolder(ctx, contest, to)
	if err != nil {
		return written, err
	}
	return written + "Wrote " + contents + " to " + destination.ShortPath(to.Folder) + "\n", nil
}

// writeFolder writes the game records and any pages, and says how many.
func (g *group) writeFolder(ctx context.Context, contest *gamesv1.Contest, to destination.Set) (string, error) {
	c, err := g.Server.Client(ctx)
	if err != nil {
		return "", err
	}
	matches, err := listMatches(ctx, c, contest.GetId())
	if err != nil {
		return "", err
	}
	readable, err := g.writeRecords(ctx, c, contest, matches, to.Folder)
	contents := phrase.Plural(len(readable), "game record", "game records")
	if err != nil || !contest.GetJudged() {
		return contents, err
	}
	count, err := g.writePages(ctx, c, contest, matches, readable, to)
	return phrase.Plural(count, "page", "pages") + " and " + contents, err
}

func (g *group) exportSheet(ctx context.Context, contest *gamesv1.Contest, format gamesv1.SheetFormat, language string) ([]byte, error) {
	response, err := withinLimit(ctx, func() (*gamesv1.ExportContestResponse, error) {
		return g.API.Contests.ExportContest(ctx, &gamesv1.ExportContestRequest{ContestId: contest.GetId(), Format: format, Language: language})
	})
	return response.GetSheet(), err
}
