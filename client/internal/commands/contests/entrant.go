package contests

import (
	"context"

	"github.com/gamesd/gamesd/client/internal/cli"
	"github.com/gamesd/gamesd/client/internal/render"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

func (g *group) joinCommand() *cli.Command {
	return &cli.Command{
		Name: "join",
		Args: []cli.Arg{g.idArg(func(c *gamesv1.Contest) bool {
			return (isOpen(c) || takesLatecomers(c)) && (!c.GetYouPlay() || render.IsPaused(c))
		})},
		Summary: "enter a contest, or come back to an arena",
		Details: "You can enter an arena at any time, and any other contest until it starts. Your matches then begin one after another, and their clocks run at once. " +
			"At a terminal, join stays at the prompt, where each match opens by itself. After each, the next waits until you press Enter, or for 15 seconds. " +
			"In an arena, a loss on time or without a move pauses you until you join again. Elsewhere, three losses in a row without a move withdraw you.",
		Examples:    []string{"contest join k7m2qx9abc"},
		OpensPrompt: true,
		Run:         g.join,
	}
}

func (g *group) join(ctx context.Context, call cli.Call) error {
	response, err := g.API.Contests.JoinContest(ctx, &gamesv1.JoinContestRequest{ContestId: call.Arg(0), AcknowledgesResults: g.Out.Interactive()})
	if err != nil {
		return err
	}
	g.View.Entered(response.GetContest())
	return g.writeChange(response, func(s render.Screen, c *gamesv1.Contest) string {
		switch {
		case c.GetArena() != nil && g.Out.Interactive(): // the prompt goes on
			return s.Paragraph("You have entered.")
		case c.GetArena() != nil:
			return s.Paragraph("You have entered. Be at gamecli's prompt: each of your games opens there, with its clock running.")
		case g.Out.Interactive():
			return s.Paragraph("You have entered. Each of your matches will open at this prompt, with its clock running. If you quit, come back before the start.")
		}
		return s.Paragraph("You have entered. Be at gamecli's prompt for the start: each of your matches opens there, with its clock running.")
	})
}

func (g *group) pauseCommand() *cli.Command {
	return &cli.Command{
		Name:     "pause",
		Args:     []cli.Arg{g.idArg(func(c *gamesv1.Contest) bool { return takesLatecomers(c) && c.GetYouPlay() && !render.IsPaused(c) })},
		Summary:  "sit out of an arena for a while",
		Details:  "You keep your points, and are not paired until you come back with contest join. A game under way goes on.",
		Examples: []string{"contest pause k7m2qx9abc"},
		Run:      g.pause,
	}
}

func (g *group) pause(ctx context.Context, call cli.Call) error {
	response, err := g.API.Contests.PauseEntry(ctx, &gamesv1.PauseEntryRequest{ContestId: call.Arg(0)})
	if err != nil {
		return err
	}
	g.View.Told(response.GetContest(), g.standing(response.GetContest()))
	return g.writeChange(response, func(s render.Screen, c *gamesv1.Contest) string {
		if g.standing(c).GetMatchId() != "" {
			return s.Suggest("Your game goes on, and you sit out after it. Come back with:", "contest", "join", c.GetId())
		}
		return s.NextInContest(c, g.standing(c))
	})
}

// standing returns the user's row of c's standings, or nil.
func (g *group) standing(c *gamesv1.Contest) *gamesv1.ContestStanding {
	return render.Standing(c, g.Account.Player().GetName())
}

func (g *group) leaveCommand() *cli.Command {
	return &cli.Command{
		Name:    "leave",
		Args:    []cli.Arg{g.idArg(func(c *gamesv1.Contest) bool { return c.GetYouPlay() && !isOver(c) })},
		Summary: "leave a contest",
		Details: "Before the start you can join again. After it, leaving resigns your match and forfeits the games that you have not played. " +
			"An arena has no such games: you keep your points, and can join again.",
		Examples: []string{"contest leave k7m2qx9abc"},
		Run:      g.leave,
	}
}

func (g *group) leave(ctx context.Context, call cli.Call) error {
	response, err := g.API.Contests.LeaveContest(ctx, &gamesv1.LeaveContestRequest{ContestId: call.Arg(0)})
	if err != nil {
		return err
	}
	g.View.Told(response.GetContest(), g.standing(response.GetContest()))
	return g.writeChange(response, func(s render.Screen, c *gamesv1.Contest) string {
		return s.Paragraph("You are out of the contest." + forfeitNote(c))
	})
}

// forfeitNote follows the news that an entrant is out of c.
func forfeitNote(c *gamesv1.Contest) string {
	switch {
	case isOpen(c):
		return ""
	case c.GetArena() != nil:
		return " Finished games stand, and one under way is lost."
	}
	return " Finished games stand, and any that are left are lost."
}
