package play

import (
	"context"
	"strings"

	"github.com/gamesd/gamesd/client/internal/cli"
	"github.com/gamesd/gamesd/client/internal/current"
	"github.com/gamesd/gamesd/client/internal/failure"
	"github.com/gamesd/gamesd/client/internal/render"
	"github.com/gamesd/gamesd/client/internal/terminal/console"
	"github.com/gamesd/gamesd/client/internal/terminal/input"
	"github.com/gamesd/gamesd/client/internal/terminal/repl"
)

const (
	keysLegend            = "Arrows, WASD or hjkl push; u undoes; ? hints; q leaves the keys."
	competitiveKeysLegend = "Arrows, WASD or hjkl push; q leaves the keys."
)

func (g *group) keysCommand() *cli.Command {
	return &cli.Command{
		Usage:   "keys",
		Summary: "play 2048 by single keys, with no Enter",
		Details: keysLegend,
		Run:     g.keys,
	}
}

func (g *group) keys(ctx context.Context, call cli.Call) error {
	if !g.out.Interactive() {
		return failure.Errorf(failure.NotAllowed, "keys needs a terminal, without --json: write the moves out, such as left")
	}
	f, err := g.current.Follow(ctx, call.MatchID())
	switch {
	case err != nil:
		return err
	case render.KeyBindings(f.Match().GetGame()) == nil:
		return failure.Errorf(failure.NotAllowed, "%s cannot be played by single keys: type its moves, or try: new 2048", f.Match().GetGame())
	case current.IsOver(f.Match()):
		return failure.Errorf(failure.MatchOver, "the match is over: type again for another")
	}
	g.console.EnableEditing(g.account.HistoryPath()) // which also turns off the echo of keys
	k := &keyLoop{group: g, follower: f}
	err = k.run(ctx)
	g.current.SkipMoveHelp()
	k.redraw(g.current.Guidance(f.Match()))
	if current.IsOver(f.Match()) {
		g.console.DiscardKeys(ctx) // they were meant for the game, not for the prompt or the shell
	}
	if streamErr := f.Err(); streamErr != nil {
		g.current.Unfollow()
		return streamErr
	}
	return err
}

// A keyLoop plays a match by single keys, and redraws the board in place.
type keyLoop struct {
	*group
	follower   *current.Follower
	linesDrawn int
}

// run handles keys until the user leaves or the match ends.
func (k *keyLoop) run(ctx context.Context) error {
	legend := keysLegend
	if render.IsCompetitive(k.follower.Match()) {
		legend = competitiveKeysLegend
	}
	for footer := legend; !current.IsOver(k.follower.Match()); {
		s := k.out.Screen()
		k.redraw(s.Paragraph(s.Faint(footer)))
		key, err := k.readKey(ctx)
		if err != nil || key == "q" || key == console.Escape {
			return nil
		}
		message, err := k.handleKey(ctx, key)
		switch reason := failure.Reason(err); {
		case reason == failure.IllegalMove || reason == failure.NotAllowed || reason == failure.AnalysisOff:
			footer = failure.Message(err)
		case err != nil:
			return err
		case message != "":
			footer = message
		default:
			footer = legend
		}
	}
	return nil
}

// readKey returns "" if an update comes before a key, as when the clock runs out.
func (k *keyLoop) readKey(ctx context.Context) (string, error) {
	var key string
	var err error
	repl.ReadUntil(ctx, k.current.WaitForOpenMatch, func(readCtx context.Context) {
		if key, err = k.console.ReadKey(readCtx); readCtx.Err() != nil && err != nil {
			err = ctx.Err()
		}
	})
	if streamErr := k.follower.Err(); streamErr != nil {
		return "", streamErr
	}
	return key, err
}

// handleKey does what a key stands for, and returns any message to show.
func (k *keyLoop) handleKey(ctx context.Context, key string) (string, error) {
	m := k.follower.Match()
	move := render.KeyBindings(m.GetGame())[key]
	switch {
	case key == "u":
		return "", k.follower.Act(ctx, undoAction())
	case key == "?":
		analysis, err := k.account.Analyze(ctx, hintRequest(m))
		if err != nil {
			return "", err
		}
		return strings.TrimSpace(render.Screen{}.Hint(m, analysis.GetEvaluations()[0])), nil
	case move == "" && k.follower.Disconnected():
		return "Connection lost. Reconnecting...", nil
	case move == "":
		return "", nil
	}
	warning, err := k.losingMoveWarning(ctx, m, move)
	if err != nil {
		return "", err
	}
	if warning != "" {
		s := k.out.Screen()
		k.redraw(s.Paragraph(s.Warning(strings.TrimSpace(warning))))
		if answer, err := k.console.ReadKey(ctx); err != nil || !input.IsYes(answer) {
			return "Not played.", nil
		}
	}
	action := moveAction(move)
	action.ExpectedSequence = m.GetSequence()
	return "", k.follower.Act(ctx, action)
}

// redraw replaces what it last drew with the match as it stands, above a footer.
func (k *keyLoop) redraw(footer string) {
	// The board shows the result of the queued updates, so the prompt must not.
	k.follower.TakeEvents()
	k.follower.TakeConnectionChanges()
	text := k.out.Screen().Match(k.follower.Match()) + footer
	k.out.Print(k.console.Overwrite(k.linesDrawn, text))
	k.linesDrawn = strings.Count(text, "\n")
}
