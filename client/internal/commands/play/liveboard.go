package play

import (
	"context"
	"errors"
	"strings"

	"github.com/gamesd/gamesd/client/internal/current"
	"github.com/gamesd/gamesd/client/internal/failure"
	"github.com/gamesd/gamesd/client/internal/render"
	"github.com/gamesd/gamesd/client/internal/terminal/console"
	"github.com/gamesd/gamesd/client/internal/terminal/input"
	"github.com/gamesd/gamesd/client/internal/terminal/repl"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

// A liveBoard is the open match, played by single keys and redrawn in place. The command keys
// and the prompt's arrows share it. Its methods need the console's KeyMode.
type liveBoard struct {
	*group
	follower *current.Follower
}

// push plays a move, after asking if it loses needlessly, and returns any message to show.
func (b liveBoard) push(ctx context.Context, move string) (string, error) {
	m := b.follower.Match()
	warning, err := b.losingMoveWarning(ctx, m, move)
	if err != nil {
		return "", err
	}
	if warning != "" {
		if answer, err := b.showAndReadKey(ctx, b.out.Screen().Warning(strings.TrimSpace(warning))); err != nil || !input.IsYes(answer) {
			return "Not played.", nil
		}
	}
	action := moveAction(move)
	action.ExpectedSequence = m.GetSequence()
	return refusalMessage(b.follower.Act(ctx, action))
}

// refusalMessage turns an error after which play can go on into a message.
func refusalMessage(err error) (string, error) {
	switch failure.Reason(err) {
	case failure.IllegalMove, failure.NotAllowed, failure.AnalysisOff, failure.MatchOver:
		return failure.Message(err), nil
	}
	return "", err
}

// showAndReadKey shows the board above a footer, and keeps it and its clock up to date until
// a key comes. It returns "" if an update comes first, as when the clock runs out.
func (b liveBoard) showAndReadKey(ctx context.Context, footer string) (key string, err error) {
	clock := b.view.Clock(b.follower)
	for first := true; ; first = false {
		timeout := clock.UntilLow()
		if b.console.CanRedraw() {
			timeout = clock.UntilTick()
		}
		if warned := clock.Warn(); first || key == console.Changed || b.console.CanRedraw() {
			b.redraw(b.matchNow(), b.out.Screen().Paragraph(footer)+b.lowTimeWarning(clock))
		} else if warned {
			b.out.Print(b.out.Screen().Paragraph(render.LowTime(clock.Match())))
		}
		tickCtx, cancel := current.WithTimeout(ctx, timeout)
		repl.ReadUntil(tickCtx, b.follower.WaitQuietly, func(readCtx context.Context) { key, err = b.console.ReadKey(readCtx) })
		cancel()
		switch {
		case b.follower.Err() != nil:
			return "", b.follower.Err()
		case ctx.Err() != nil:
			return "", ctx.Err()
		case err == nil && key != console.Changed:
			return key, nil
		case b.follower.HasUpdates() || errors.Is(err, context.Canceled):
			return "", nil
		case err != nil && !errors.Is(err, context.DeadlineExceeded):
			return "", err
		}
	}
}

func (b liveBoard) lowTimeWarning(clock *current.Clock) string {
	if s := b.out.Screen(); clock.IsLow() {
		return s.Paragraph(s.Warning(render.Hurry))
	}
	return ""
}

// finish shows the board as the prompt will find it, above any message.
func (b liveBoard) finish(message string) {
	b.view.SkipMoveHelp()
	m, s := b.view.AbovePrompt(b.matchNow()), b.out.Screen()
	if message == "" || current.IsOver(m) {
		b.redraw(m, b.view.Guidance(m))
	} else {
		b.redraw(m, s.Paragraph(s.Faint(message)))
	}
}

// matchNow returns the match with the time that is left now.
func (b liveBoard) matchNow() *gamesv1.Match {
	if clock := b.view.Clock(b.follower); clock != nil {
		return clock.Match()
	}
	return b.follower.Match()
}

// redraw shows the match above a footer.
func (b liveBoard) redraw(m *gamesv1.Match, footer string) {
	// The board shows the result of the queued updates, so the prompt must not.
	b.follower.TakeEvents()
	b.follower.TakeConnectionChanges()
	b.console.Redraw(b.out.Screen().Match(m) + footer)
}
