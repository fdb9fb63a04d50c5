package contests

import (
	"context"

	"github.com/gamesd/gamesd/client/internal/cli"
	"github.com/gamesd/gamesd/client/internal/render"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

func (g *group) joinCommand() *cli.Command {
	return &cli.Command{
		Name:    "join",
		Args:    []cli.Arg{g.idArg(func(c *gamesv1.Contest) bool { return isOpen(c) && !c.GetYouPlay() })},
		Summary: "enter a contest that has not started",
		Details: "Once the organiser starts it, your matches begin one after another, and their clocks run at once. " +
			"At a terminal, join stays at the prompt, where each match opens by itself. After three losses in a row without a move, you are withdrawn.",
		Examples:    []string{"contest join k7m2qx9abc"},
		OpensPrompt: true,
		Run:         g.join,
	}
}

func (g *group) join(ctx context.Context, call cli.Call) error {
	response, err := g.API.Contests.JoinContest(ctx, &gamesv1.JoinContestRequest{ContestId: call.Arg(0)})
	if err != nil {
		return err
	}
	return g.writeChange(response, func(s render.Screen, _ *gamesv1.Contest) string {
		if g.Out.Interactive() {
			return s.Paragraph("You have entered. Each of your matches will open at this prompt, with its clock running. If you quit, come back before the start.")
		}
		return s.Paragraph("You have entered. Be at gamecli's prompt for the start: each of your matches opens there, with its clock running.")
	})
}

func (g *group) leaveCommand() *cli.Command {
	return &cli.Command{
		Name:     "leave",
		Args:     []cli.Arg{g.idArg(func(c *gamesv1.Contest) bool { return c.GetYouPlay() && !isOver(c) })},
		Summary:  "leave a contest",
		Details:  "Before the start you can join again. After it, leaving resigns your match and forfeits the games that you have not played.",
		Examples: []string{"contest leave k7m2qx9abc"},
		Run:      g.leave,
	}
}

func (g *group) leave(ctx context.Context, call cli.Call) error {
	response, err := g.API.Contests.LeaveContest(ctx, &gamesv1.LeaveContestRequest{ContestId: call.Arg(0)})
	if err != nil {
		return err
	}
	return g.writeChange(response, func(s render.Screen, c *gamesv1.Contest) string {
		return s.Paragraph("You are out of the contest." + forfeitNote(c))
	})
}

// forfeitNote follows the news that an entrant is out of c.
func forfeitNote(c *gamesv1.Contest) string {
	if isOpen(c) {
		return ""
	}
	return " Finished games stand, and any that are left are lost."
}
