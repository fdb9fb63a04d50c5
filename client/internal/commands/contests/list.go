package contests

import (
	"context"
	"slices"
	"time"

	"github.com/gamesd/gamesd/client/internal/account/api"
	"github.com/gamesd/gamesd/client/internal/cli"
	"github.com/gamesd/gamesd/client/internal/cli/flags"
	"github.com/gamesd/gamesd/client/internal/render"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

func (g *group) listCommand() *cli.Command {
	return &cli.Command{
		Name:    "list",
		Summary: "list your contests, and then the public ones",
		Details: "Yours are those that you organise or have entered. The state of a running contest is how many of its games are decided, or an arena's time left.",
		Flags:   []*flags.Flag{flags.AllContests},
		Run:     g.list,
	}
}

func (g *group) list(ctx context.Context, call cli.Call) error {
	found, err := g.contests(ctx, call.Flags.Bool(flags.AllContests))
	if err != nil {
		return err
	}
	return g.Out.Response(found, func(s render.Screen) string {
		if len(found.GetContests()) == 0 {
			return s.Suggest("You have no contests, and none is public. Open one, such as with:", "contest", "new", "alak")
		}
		text := s.Contests(found.GetContests(), time.Now())
		if found.GetNextPageToken() != "" {
			text += s.More("contest", "list")
		}
		return text
	})
}

// contests returns the user's contests and then the other public ones: all, or the first
// page of each. The result has a next page's token if either listing has more.
func (g *group) contests(ctx context.Context, all bool) (*gamesv1.ListContestsResponse, error) {
	if _, err := g.Account.SignInIfRegistered(ctx); err != nil {
		return nil, err
	}
	requests := []*gamesv1.ListContestsRequest{{}, {Lobby: true}}
	if g.Account.Player() == nil {
		requests = requests[1:]
	}
	found, listed := &gamesv1.ListContestsResponse{}, map[string]bool{}
	for _, request := range requests {
		for more := true; more; more = all && request.GetPageToken() != "" {
			page, err := g.API.Contests.ListContests(ctx, request)
			if err != nil {
				return nil, err
			}
			found.Contests = append(found.Contests, page.GetContests()...)
			request.PageToken, request.PageSize = page.GetNextPageToken(), api.MaxPageSize
		}
		if request.GetPageToken() != "" {
			found.NextPageToken = request.GetPageToken()
		}
	}
	found.Contests = slices.DeleteFunc(found.Contests, func(contest *gamesv1.Contest) bool {
		repeated := listed[contest.GetId()]
		listed[contest.GetId()] = true
		return repeated
	})
	return found, nil
}
