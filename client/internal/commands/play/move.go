package play

import (
	"context"

	"github.com/gamesd/gamesd/client/internal/cli"
	"github.com/gamesd/gamesd/client/internal/terminal/input"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

func (g *group) move(ctx context.Context, call cli.Call) error {
	f, err := g.opener.Follow(ctx, call.Target())
	if err != nil {
		return err
	}
	if call.Shortcut != "" {
		return g.pushAtPrompt(ctx, f, call.Shortcut)
	}
	notation := call.Rest(0)
	if g.out.Interactive() {
		warning, err := g.losingMoveWarning(ctx, f.Match(), notation)
		if err != nil {
			return err
		}
		if warning != "" {
			if answer, err := g.console.Ask(ctx, warning); err != nil || !input.IsYes(answer) {
				g.out.Print("Not played.\n")
				return nil
			}
		}
	}
	return g.view.Act(ctx, f, moveAction(notation))
}

func moveAction(notation string) *gamesv1.Action {
	return &gamesv1.Action{Kind: &gamesv1.Action_Move{Move: &gamesv1.Move{Notation: notation}}}
}
