package current

import (
	"cmp"
	"context"
	"errors"
	"strings"

	"github.com/gamesd/gamesd/client/internal/render"
	"github.com/gamesd/gamesd/client/internal/terminal/console"
	"github.com/gamesd/gamesd/client/internal/terminal/repl"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

// letterArrows holds the letters that stand for arrow keys where there is no prompt.
var letterArrows = map[string]string{
	"w": console.Up, "a": console.Left, "s": console.Down, "d": console.Right,
	"k": console.Up, "h": console.Left, "j": console.Down, "l": console.Right,
}

// PlayByKeys plays f's match with no prompt, so that letters act at once too, until the user
// leaves or the match ends.
func PlayByKeys(ctx context.Context, v *View, f *Follower) (err error) {
	b := &LiveBoard{view: v, aliases: letterArrows}
	defer v.console.KeyMode()()
	b.activate(f)
	v.showMoveHelp = false
	for err == nil && !IsOver(f.match) {
		key, readErr := b.readKey(ctx, f, b.note(keysLegend(f.match)))
		if readErr != nil || key == "q" || key == console.Escape {
			break
		}
		err = b.handleKey(ctx, f, cmp.Or(letterArrows[key], key))
		b.showEvents(f)
	}
	b.dropHeldKeys(ctx, f)
	if !IsOver(f.match) && !v.isLive(f.match) && v.console.CanRedraw() { // no prompt will take the board over
		v.console.Redraw(v.Screen(f.match).Match(f.match))
		v.console.Keep()
	}
	if f.Err() != nil {
		v.Drop(f)
	}
	return cmp.Or(f.Err(), err)
}

func keysLegend(m *gamesv1.Match) string {
	legend := "Arrows, WASD or hjkl pick a move; Enter plays it; "
	if render.ArrowsAreMoves(m.GetGame()) {
		legend = "Arrows, WASD or hjkl push; "
	}
	if Allows(m, gamesv1.Permission_PERMISSION_UNDO) {
		legend += "u undoes; "
	}
	if Allows(m, gamesv1.Permission_PERMISSION_HINT) {
		legend += "? hints; "
	}
	return legend + "q leaves the keys."
}

func (b *LiveBoard) handleKey(ctx context.Context, f *Follower, key string) error {
	b.message = ""
	switch m := f.match; {
	case b.isKey(f)(key):
		return b.press(ctx, f, key)
	case key == "u":
		return b.act(ctx, f, &gamesv1.Action{Kind: &gamesv1.Action_Undo{Undo: &gamesv1.Undo{}}})
	case key == "?":
		analysis, err := b.view.Hint(ctx, m)
		if err != nil {
			return b.explain(err)
		}
		b.message = strings.TrimSpace(render.Screen{}.Hint(m, analysis.GetEvaluations()[0]))
	case console.IsPrintable(key):
		b.message = render.UnboundKey
	}
	return nil
}

// readKey shows the board above a note, and keeps its clock going until a key comes. It
// returns "" if an update comes first.
func (b *LiveBoard) readKey(ctx context.Context, f *Follower, note string) (key string, err error) {
	v := b.view
	for key = console.Changed; ; {
		if key == console.Changed || v.console.CanRedraw() {
			v.console.Redraw(b.frame(f, note))
		}
		if !v.console.CanRedraw() {
			v.warnInALine(f)
		}
		tickCtx, cancel := v.clock(f).untilChange(ctx, v.console.CanRedraw())
		repl.ReadUntil(tickCtx, f.WaitQuietly, func(readCtx context.Context) { key, err = v.console.ReadKey(readCtx) })
		cancel()
		switch {
		case f.Err() != nil || ctx.Err() != nil:
			return "", cmp.Or(f.Err(), ctx.Err())
		case err == nil && key != console.Changed:
			return key, nil
		case f.HasUpdates() || errors.Is(err, context.Canceled):
			return "", nil
		case err != nil && !errors.Is(err, context.DeadlineExceeded):
			return "", err
		}
	}
}
