package contests

import (
	"cmp"
	"context"

	"github.com/gamesd/gamesd/client/internal/cli"
	"github.com/gamesd/gamesd/client/internal/cli/entrants"
	"github.com/gamesd/gamesd/client/internal/cli/flags"
	"github.com/gamesd/gamesd/client/internal/failure"
	"github.com/gamesd/gamesd/client/internal/render"
	"github.com/gamesd/gamesd/engine/phrase"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

// createFlags are the flags that createRequest reads.
var createFlags = []*flags.Flag{
	flags.Title, flags.Deals, flags.ContestClock, flags.With, flags.Size, flags.ContestKomi, flags.Target, flags.Option, flags.Parallel, flags.PublicContest,
}

func (g *group) newCommand() *cli.Command {
	return &cli.Command{
		Name:    "new",
		Args:    []cli.Arg{cli.GameArg, {Name: "SIZE", Optional: true}},
		Summary: "open a contest, and print what entrants need",
		Details: "SIZE is for Diamantes, and is 8 if not given; 2048 is played to 32768. Each pair of entrants plays each deal from both seats. " +
			"In a game for one, everyone plays each deal with the same luck. You are not an entrant unless you join. " +
			"People need a longer clock than the default. " +
			"With --arena, anyone joins at any time, and whoever is free is paired with someone near in the standings. A win is 2 points and a draw 1. " +
			"There the machines of --with only play someone who is left over.",
		Examples: []string{
			"contest new diamantes --title 'Class 4B' --with easy,hard",
			"contest new diamantes --arena 45m --clock 3m+2s --with easy,medium",
			"contest new alak --deals 1 --clock 5m+3s --public",
			"contest new 2048-random --target 2048 --deals 5",
		},
		Flags: append([]*flags.Flag{flags.Arena}, createFlags...),
		Run:   g.newContest,
	}
}

func (g *group) newContest(ctx context.Context, call cli.Call) error {
	request, err := g.createRequest(ctx, call, call.Arg(1))
	if err != nil {
		return err
	}
	if request.Arena, err = call.Flags.Arena(); err != nil {
		return err
	}
	switch {
	case request.GetArena() == nil:
	case request.GetDeals() != 0:
		return failure.Usagef("an arena takes no --deals, since each game has a new one: leave out --deals or --arena")
	case request.GetParallel() != 0:
		return failure.Usagef("an arena takes no --parallel, since all who are free play: leave out --parallel or --arena")
	}
	response, err := g.API.Contests.CreateContest(ctx, request)
	if err != nil {
		return err
	}
	return g.Out.Response(response, func(s render.Screen) string {
		contest := response.GetContest()
		return s.ContestHeading(contest) + s.ContestStatus(contest) + "\n" + g.invitation(ctx, s, contest.GetId()) + nextSteps(s, contest)
	})
}

func nextSteps(s render.Screen, c *gamesv1.Contest) string {
	lead := "When all have entered, start it and wait for the standings:"
	if c.GetArena() != nil {
		lead = "Its time runs from the start, and latecomers enter in the same way. Start it when the first are ready, and wait for the winners:"
	}
	return s.Paragraph(lead) + "\n" + s.CommandLine("contest", "start", c.GetId()) + s.CommandLine("contest", "show", c.GetId(), "--wait")
}

// createRequest reads the game from a call's first argument, and the rest of the request
// from createFlags. Size is the argument that gives the size, or "" if none does.
func (g *group) createRequest(ctx context.Context, call cli.Call, size string) (*gamesv1.CreateContestRequest, error) {
	game, err := g.API.Games.Find(ctx, call.Arg(0))
	if err != nil {
		return nil, err
	}
	if flagged := call.Flags.Text(flags.Size); flagged != "" && size != "" {
		return nil, call.UsageErrorf("the size is given twice, as %s and as %s", phrase.Quote(size), phrase.Quote(flagged))
	}
	request := &gamesv1.CreateContestRequest{
		Game: game.GetId(), Title: call.Flags.Text(flags.Title), IsPublic: call.Flags.Bool(flags.PublicContest),
		Levels: call.Flags.List(flags.With),
	}
	var errs [4]error
	request.Options, errs[0] = call.Flags.GameOptions(game, cmp.Or(size, call.Flags.Text(flags.Size)))
	request.Deals, errs[1] = call.Flags.Positive(flags.Deals, "number of deals", "it goes from 1 to 50")
	request.Parallel, errs[2] = entrants.ReadParallel(call)
	request.Clock, request.Bank, errs[3] = call.Flags.Clock()
	return request, cmp.Or(errs[:]...)
}
