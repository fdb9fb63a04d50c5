package play

import (
	"cmp"
	"context"
	"strings"

	"github.com/gamesd/gamesd/client/internal/account/api"
	"github.com/gamesd/gamesd/client/internal/cli"
	"github.com/gamesd/gamesd/client/internal/current"
	"github.com/gamesd/gamesd/client/internal/failure"
	"github.com/gamesd/gamesd/client/internal/render"
	"github.com/gamesd/gamesd/client/internal/terminal/console"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

const (
	keysLegend            = "Arrows, WASD or hjkl push; u undoes; ? hints; q leaves the keys."
	competitiveKeysLegend = "Arrows, WASD or hjkl push; q leaves the keys."
)

func (g *group) keys(ctx context.Context, call cli.Call) error {
	if !g.out.Interactive() {
		return failure.Errorf(failure.NotAllowed, "keys needs a terminal, without --json: write the moves out, such as left")
	}
	f, err := g.opener.Follow(ctx, call.Target())
	switch {
	case err != nil:
		return err
	case render.KeyBindings(f.Match().GetGame()) == nil:
		err := failure.Errorf(failure.NotAllowed, "%s cannot be played by single keys", f.Match().GetGame())
		return failure.Suggest(err, "Type its moves, or try:", "new", "2048-random")
	case current.IsOver(f.Match()):
		return failure.Suggest(failure.Errorf(failure.MatchOver, "the match is over"), "For another, type:", g.view.CommandOn(f.Match(), "again")...)
	}
	defer g.console.KeyMode()()
	board := liveBoard{g, f}
	err = board.playKeys(ctx)
	board.finish("")
	if m := f.Match(); current.IsOver(m) {
		g.console.DropHeldKeys(ctx, func(key string) bool { return render.KeyBindings(m.GetGame())[key] != "" })
	}
	if streamErr := f.Err(); streamErr != nil {
		g.view.Drop(f)
		return streamErr
	}
	return err
}

// playKeys handles keys until the user leaves or the match ends.
func (b liveBoard) playKeys(ctx context.Context) error {
	legend := keysLegend
	if !current.Allows(b.follower.Match(), gamesv1.Permission_PERMISSION_ABANDON) { // undo is listed only once there is a move
		legend = competitiveKeysLegend
	}
	for message := ""; !current.IsOver(b.follower.Match()); {
		key, err := b.showAndReadKey(ctx, b.out.Screen().Faint(cmp.Or(message, legend)))
		if err != nil || key == "q" || key == console.Escape {
			return nil
		}
		if message, err = b.handleKey(ctx, key); err != nil {
			return err
		}
	}
	return nil
}

// handleKey does what a key stands for, and returns any message to show.
func (b liveBoard) handleKey(ctx context.Context, key string) (string, error) {
	m := b.follower.Match()
	switch move := render.KeyBindings(m.GetGame())[key]; {
	case move != "":
		return b.push(ctx, move)
	case key == "u":
		return refusalMessage(b.follower.Act(ctx, undoAction()))
	case key == "?":
		analysis, err := api.Analyze(ctx, b.api.Analysis, hintRequest(m))
		if err != nil {
			return refusalMessage(err)
		}
		return strings.TrimSpace(render.Screen{}.Hint(m, analysis.GetEvaluations()[0])), nil
	case b.follower.Disconnected():
		return "Connection lost. Reconnecting...", nil
	case console.IsPrintable(key):
		return render.UnboundKey, nil
	}
	return "", nil
}
