package contests

import (
	"context"

	"github.com/gamesd/gamesd/client/internal/cli"
	"github.com/gamesd/gamesd/client/internal/cli/complete"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

func (g *group) joinCommand() *cli.Command {
	return &cli.Command{
		Usage:   "contest join ID",
		Summary: "enter a contest that has not started",
		Details: "Once the organiser starts it, your matches begin one after another, and their clocks run at once. " +
			"Wait for them at the prompt. After three losses in a row without a move, you are withdrawn.",
		Examples: []string{"contest join k7m2qx9abc"},
		MinArgs:  1,
		MaxArgs:  1,
		Complete: complete.First(g.completeIDs(func(c *gamesv1.Contest) bool { return isOpen(c) && !c.GetYouPlay() })),
		Run:      g.join,
	}
}

func (g *group) join(ctx context.Context, call cli.Call) error {
	return g.change(ctx, func(service gamesv1.ContestServiceClient) (contestResponse, error) {
		return service.JoinContest(ctx, &gamesv1.JoinContestRequest{ContestId: call.Arg(0)})
	}, func(*gamesv1.Contest) string {
		return "You have entered. Be at gamecli's prompt when it starts: each match is announced there, and its clock runs at once."
	})
}

func (g *group) leaveCommand() *cli.Command {
	return &cli.Command{
		Usage:    "contest leave ID",
		Summary:  "leave a contest",
		Details:  "Before the start you can join again. After it, leaving resigns your match and forfeits the games that you have not played.",
		Examples: []string{"contest leave k7m2qx9abc"},
		MinArgs:  1,
		MaxArgs:  1,
		Complete: complete.First(g.completeIDs(func(c *gamesv1.Contest) bool { return c.GetYouPlay() && !isOver(c) })),
		Run:      g.leave,
	}
}

func (g *group) leave(ctx context.Context, call cli.Call) error {
	return g.change(ctx, func(service gamesv1.ContestServiceClient) (contestResponse, error) {
		return service.LeaveContest(ctx, &gamesv1.LeaveContestRequest{ContestId: call.Arg(0)})
	}, func(c *gamesv1.Contest) string { return "You are out of the contest." + forfeitNote(c) })
}

// forfeitNote follows the news that an entrant is out of c.
func forfeitNote(c *gamesv1.Contest) string {
	if isOpen(c) {
		return ""
	}
	return " Finished games stand, and the rest are lost."
}
