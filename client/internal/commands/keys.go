package commands

import (
	"context"
	"strings"

	"github.com/gamesd/gamesd/client/internal/console"
	"github.com/gamesd/gamesd/client/internal/render"
	"github.com/gamesd/gamesd/client/internal/repl"
	"github.com/gamesd/gamesd/client/internal/session"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

const keysLegend = "Arrows, WASD or hjkl push; u undoes; ? hints; q leaves the keys."

var keysCommand = command{
	usage:   "keys",
	summary: "play 2048 by single keys, with no Enter",
	details: keysLegend,
	run:     (*app).keys,
}

// A keypad plays a match by single keys, and keeps its picture in one place.
type keypad struct {
	*app
	table *session.Table
	shown int // the lines of the picture on the screen
}

func (a *app) keys(ctx context.Context, c call) error {
	if !a.console.Interactive() || a.out.json {
		return session.Errorf(notAllowed, "keys needs a terminal, without --json: write the moves out, such as left")
	}
	t, err := a.current(ctx, c.named())
	switch {
	case err != nil:
		return err
	case render.Keys(t.Match().GetGame()) == nil:
		return session.Errorf(notAllowed, "%s cannot be played by single keys: type its moves, or try: new 2048", t.Match().GetGame())
	case over(t.Match()):
		return session.Errorf(matchOver, "the match is over: type again for another")
	}
	a.startEditing() // which also stops the echo of keys
	k := &keypad{app: a, table: t}
	err = k.play(ctx)
	a.untaught = false
	k.draw(a.guidance(t.Match()))
	if over(t.Match()) {
		a.console.DropKeys(ctx) // they were meant for the game, not for the prompt or the shell
	}
	if broken := t.Broken(); broken != nil {
		a.leaveTable()
		return broken
	}
	return err
}

func (k *keypad) play(ctx context.Context) error {
	for note := keysLegend; !over(k.table.Match()); {
		s := k.out.screen()
		k.draw(s.Prose(s.Faint(note)))
		key, err := k.readKey(ctx)
		if err != nil || key == "q" || key == console.Escape {
			return nil
		}
		said, err := k.press(ctx, key)
		switch reason := session.Reason(err); {
		case reason == illegalMove || reason == notAllowed:
			note = sentence(err)
		case err != nil:
			return err
		case said != "":
			note = said
		default:
			note = keysLegend
		}
	}
	return nil
}

// readKey returns nothing if news comes before a key, as when the clock runs out.
func (k *keypad) readKey(ctx context.Context) (string, error) {
	var key string
	var err error
	repl.Until(ctx, k.awaitNews, func(quiet context.Context) {
		if key, err = k.console.ReadKey(quiet); quiet.Err() != nil && err != nil {
			err = ctx.Err()
		}
	})
	if broken := k.table.Broken(); broken != nil {
		return "", broken
	}
	return key, err
}

// press does what a key stands for, and returns anything that there is to say.
func (k *keypad) press(ctx context.Context, key string) (string, error) {
	m := k.table.Match()
	move := render.Keys(m.GetGame())[key]
	switch {
	case key == "u":
		return "", k.table.Act(ctx, undoAction())
	case key == "?":
		analysis, err := k.advise(ctx, m.GetId())
		if err != nil {
			return "", err
		}
		return strings.TrimSpace(render.Screen{}.Hint(m, analysis.GetEvaluations()[0])), nil
	case move == "" && k.table.Lost():
		return "Connection lost. Reconnecting...", nil
	case move == "":
		return "", nil
	}
	warning, err := k.warning(ctx, m, move)
	if err != nil {
		return "", err
	}
	if warning != "" {
		s := k.out.screen()
		k.draw(s.Prose(s.Alarm(strings.TrimSpace(warning))))
		if answer, err := k.console.ReadKey(ctx); err != nil || !session.Yes(answer) {
			return "Not played.", nil
		}
	}
	return "", k.table.Act(ctx, &gamesv1.Action{Kind: moveAction(move).GetKind(), ExpectedSequence: m.GetSequence()})
}

// draw replaces the picture with the match as it stands, above a footer.
func (k *keypad) draw(footer string) {
	k.table.TakeEvents()
	k.table.TakeOutages()
	picture := k.out.screen().Match(k.table.Match()) + footer
	k.out.print(k.console.Over(k.shown, picture))
	k.shown = strings.Count(picture, "\n")
}
