package learn

import (
	"context"
	"os"
	"strings"

	"github.com/gamesd/gamesd/client/internal/account"
	"github.com/gamesd/gamesd/client/internal/cli"
	"github.com/gamesd/gamesd/client/internal/cli/complete"
	"github.com/gamesd/gamesd/client/internal/failure"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

// study returns the match that a call of review or replay is about. Its argument is an id, or else
// a game record's file: the id comes first, since `review ID > ID` makes a file of that name.
// selectID finds the match to use for an id, or for none.
func (g *group) study(ctx context.Context, call cli.Call, selectID func(context.Context, string) (string, error)) (*gamesv1.Match, error) {
	if strings.ContainsAny(call.Arg(0), `./\`) {
		return g.studyFile(ctx, call.Args[0])
	}
	var m *gamesv1.Match
	id, err := selectID(ctx, call.MatchID())
	if err == nil {
		m, err = g.current.Study(ctx, id)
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
	c, err := g.account.SignIn(ctx)
	if err != nil {
		return nil, err
	}
	viewed, err := c.Learning.ViewRecord(ctx, &gamesv1.ViewRecordRequest{Record: record})
	if err != nil {
		return nil, err
	}
	return g.current.Study(ctx, viewed.GetMatchId())
}

func completeMatchOrFile(ctx context.Context, a *account.Account, args []string) []string {
	return append(complete.OwnMatches(ctx, a, args), complete.AnyFile)
}
