package contests

import (
	"context"

	"github.com/gamesd/gamesd/client/internal/cli"
	"github.com/gamesd/gamesd/client/internal/cli/destination"
	"github.com/gamesd/gamesd/client/internal/cli/flags"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

func (g *group) showCommand() *cli.Command {
	return &cli.Command{
		Name:    "show",
		Args:    []cli.Arg{g.idArg(func(*gamesv1.Contest) bool { return true })},
		Summary: "show the standings; write a sheet, or every game",
		Details: "Anyone who knows the id can look, at any time. --wait outlasts a restart of the server; " +
			"Ctrl-C ends the wait, and not the contest. With --csv -, the sheet goes to standard output in place of the standings.",
		Examples: []string{"contest show k7m2qx9abc", "contest show k7m2qx9abc --wait --xlsx grades.xlsx --out games/"},
		Flags:    append([]*flags.Flag{flags.Wait}, destination.Flags...),
		Run:      g.show,
	}
}

func (g *group) show(ctx context.Context, call cli.Call) error {
	contest, err := g.get(ctx, call.Arg(0))
	if err != nil {
		return err
	}
	to, err := destination.Read(call, g.Out)
	if err != nil {
		return err
	}
	if call.Flags.Bool(flags.Wait) && !isOver(contest) {
		if isOpen(contest) {
			g.Out.Notice("Waiting for the organiser to start the contest.")
		}
		if contest, err = g.follow(ctx, contest, nil); err != nil {
			return err
		}
	}
	return g.report(ctx, contest, to)
}

func (g *group) get(ctx context.Context, id string) (*gamesv1.Contest, error) {
	response, err := g.API.Contests.GetContest(ctx, &gamesv1.GetContestRequest{ContestId: id})
	return response.GetContest(), err
}
