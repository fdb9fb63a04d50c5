package play

import (
	"context"
	"slices"

	"github.com/gamesd/gamesd/client/internal/current"
	"github.com/gamesd/gamesd/client/internal/render"
	"github.com/gamesd/gamesd/client/internal/terminal/console"
)

// arrows returns the arrow keys that push at the prompt: those that the open match's game
// binds, while the user plays it.
func (g *group) arrows() []string {
	m := g.view.Match()
	if !g.out.Interactive() || !g.console.CanEdit() || len(m.GetYourSeats()) == 0 || current.IsOver(m) || current.IsWaiting(m) {
		return nil
	}
	return slices.DeleteFunc([]string{console.Up, console.Down, console.Left, console.Right}, func(key string) bool {
		return render.KeyBindings(m.GetGame())[key] == ""
	})
}

func (g *group) pushAtPrompt(ctx context.Context, f *current.Follower, arrow string) error {
	board := liveBoard{g, f}
	message, err := board.push(ctx, render.KeyBindings(f.Match().GetGame())[arrow])
	if err == nil {
		board.finish(message)
	}
	return err
}
