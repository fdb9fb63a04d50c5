package learn

import (
	"context"
	"os"
	"strings"

	"github.com/gamesd/gamesd/client/internal/account/api"
	"github.com/gamesd/gamesd/client/internal/account/connection"
	"github.com/gamesd/gamesd/client/internal/cli"
	"github.com/gamesd/gamesd/client/internal/cli/complete"
	"github.com/gamesd/gamesd/client/internal/failure"
	"github.com/gamesd/gamesd/client/internal/selection"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

// study returns the match that a call of review or replay is about. Its argument is an id, or else
// a game record's file: the id comes first, since `review ID > ID` makes a file of that name.
// selectID finds the match to use for an id, or for none.
func (g *group) study(ctx context.Context, call cli.Call, selectID func(context.Context, selection.Target) (string, error)) (*gamesv1.Match, error) {
	if strings.ContainsAny(call.Arg(0), `./\`) {
		return g.studyFile(ctx, call.Args[0])
	}
	var m *gamesv1.Match
	id, err := selectID(ctx, call.Target())
	if err == nil {
		m, err = g.Selection.Study(ctx, id)
	}
	if _, statErr := os.Stat(call.Arg(0)); statErr == nil && failure.Reason(err) == failure.UnknownMatch {
		return g.studyFile(ctx, call.Arg(0))
	}
	return m, err
}

func (g *group) studyFile(ctx context.Context, path string) (*gamesv1.Match, error) {
	record, err := cli.ReadRecordFile(path)
	if err != nil {
		return nil, err
	}
	viewed, err := g.API.Learning.ViewRecord(ctx, &gamesv1.ViewRecordRequest{Record: record})
	if err != nil {
		return nil, err
	}
	return g.Selection.Study(ctx, viewed.GetMatchId())
}

var subjectArg = cli.Arg{Name: "ID|FILE", Optional: true, NamesMatch: true, Link: connection.MatchLink, Complete: completeMatchOrFile}

func completeMatchOrFile(ctx context.Context, s *api.Services, args []string) []string {
	return append(complete.OwnMatches(ctx, s, args), complete.AnyFile)
}
