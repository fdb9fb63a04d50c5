package contests

import (
	"context"

	"github.com/gamesd/gamesd/client/internal/cli"
	"github.com/gamesd/gamesd/client/internal/judge"
	"github.com/gamesd/gamesd/client/internal/render"
	"github.com/gamesd/gamesd/client/internal/wording"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

func (g *group) startCommand() *cli.Command {
	return &cli.Command{
		Name:     "start",
		Args:     []cli.Arg{g.idArg(func(c *gamesv1.Contest) bool { return c.GetYouOrganise() && isOpen(c) })},
		Summary:  "begin your contest",
		Details:  "The first matches begin at once, with their clocks running, so let the entrants get ready first. It closes the entries, or starts an arena's time.",
		Examples: []string{"contest start k7m2qx9abc"},
		Run:      g.start,
	}
}

func (g *group) start(ctx context.Context, call cli.Call) error {
	response, err := g.API.Contests.StartContest(ctx, &gamesv1.StartContestRequest{ContestId: call.Arg(0)})
	if err != nil {
		return err
	}
	return g.writeChange(response, func(s render.Screen, c *gamesv1.Contest) string {
		advice := "To wait for the standings:"
		if g.Server.Address() == "" {
			advice = "On the built-in server it goes on only while a gamecli is running. " + advice
		}
		return s.Paragraph(advice) + s.CommandLine("contest", "show", c.GetId(), "--wait")
	})
}

func (g *group) stopCommand() *cli.Command {
	return &cli.Command{
		Name:     "stop",
		Args:     []cli.Arg{g.idArg(isYoursToChange)},
		Summary:  "end your contest now, for good",
		Details:  "Finished games stand. The matches under way end unscored, and no more begin.",
		Examples: []string{"contest stop k7m2qx9abc"},
		Run:      g.stop,
	}
}

func (g *group) stop(ctx context.Context, call cli.Call) error {
	stopped, err := g.API.Contests.StopContest(ctx, &gamesv1.StopContestRequest{ContestId: call.Arg(0)})
	if err != nil {
		return err
	}
	if stopped.GetContest().GetJudged() {
		schedule, _ := g.API.Contests.GetSchedule(ctx, &gamesv1.GetScheduleRequest{ContestId: call.Arg(0)}) // the files only take space
		judge.Delete(g.Server.DataDir(), schedule.GetRunId())
	}
	return g.writeChange(stopped, func(s render.Screen, c *gamesv1.Contest) string {
		return s.Paragraph("For the standings:") + s.CommandLine("contest", "show", c.GetId())
	})
}

func (g *group) removeCommand() *cli.Command {
	return &cli.Command{
		Name:    "remove",
		Args:    []cli.Arg{g.idArg(isYoursToChange), {Name: "NAME", Complete: g.completeEntrants}},
		Summary: "take an entrant out of your contest",
		Details: "NAME is a player or a machine's level. A player who is removed cannot join again. " +
			"After the start, the entrant loses the match under way and, unless it is an arena, forfeits the rest.",
		Examples: []string{"contest remove k7m2qx9abc ben"},
		Run:      g.remove,
	}
}

func (g *group) remove(ctx context.Context, call cli.Call) error {
	response, err := g.API.Contests.RemoveEntrant(ctx, &gamesv1.RemoveEntrantRequest{ContestId: call.Arg(0), Name: call.Arg(1)})
	if err != nil {
		return err
	}
	return g.writeChange(response, func(s render.Screen, c *gamesv1.Contest) string {
		return s.Paragraph(wording.Sanitize(call.Arg(1)) + " is out of the contest." + forfeitNote(c))
	})
}

func isYoursToChange(c *gamesv1.Contest) bool { return c.GetYouOrganise() && !isOver(c) }
