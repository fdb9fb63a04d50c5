package play

import (
	"context"
	"slices"

	"github.com/gamesd/gamesd/client/internal/cli"
	"github.com/gamesd/gamesd/client/internal/cli/flags"
	"github.com/gamesd/gamesd/client/internal/current"
	"github.com/gamesd/gamesd/client/internal/render"
	"github.com/gamesd/gamesd/client/internal/terminal/console"
)

// arrows returns the arrow keys that push at the prompt: those that the open match's game
// binds, while the user plays it.
func (g *group) arrows() []string {
	m := g.current.Match()
	if !g.out.Interactive() || !g.console.Editing() || len(m.GetYourSeats()) == 0 || current.IsOver(m) || current.IsWaiting(m) {
		return nil
	}
	return slices.DeleteFunc([]string{console.Up, console.Down, console.Left, console.Right}, func(key string) bool {
		return render.KeyBindings(m.GetGame())[key] == ""
	})
}

// adoptBoard lets the next arrow redraw the board with which a call's output has ended.
func (g *group) adoptBoard(call cli.Call) {
	if len(g.arrows()) > 0 && call.Flags.Text(flags.Match) == "" {
		g.console.Adopt(g.out.Screen().Match(g.current.Match()))
	}
}

// endsWithBoard marks a command whose output ends with the board whenever it succeeds.
func (g *group) endsWithBoard(c *cli.Command) *cli.Command {
	run := c.Run
	c.Run = func(ctx context.Context, call cli.Call) error {
		err := run(ctx, call)
		if err == nil {
			g.adoptBoard(call)
		}
		return err
	}
	return c
}

func (g *group) pushAtPrompt(ctx context.Context, f *current.Follower, arrow string) error {
	board := liveBoard{g, f}
	message, err := board.push(ctx, render.KeyBindings(f.Match().GetGame())[arrow])
	if err == nil {
		board.finish(message)
	}
	return err
}
