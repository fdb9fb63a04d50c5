package repl

import (
	"context"
	"errors"
	"io"
	"os"
	"os/signal"
	"strings"
	"unicode/utf8"

	"github.com/gamesd/gamesd/client/internal/terminal/console"
)

const continuationPrompt = "... "

// A promptLoop is the state of RunPrompt.
type promptLoop struct {
	Shell
	prompter   *console.Prompter
	unfinished *command // nil unless a board is open
}

// RunPrompt runs commands from the prompt, until the user leaves or ctx ends.
// Ctrl-C stops only the current line or command.
func (s Shell) RunPrompt(ctx context.Context, p *console.Prompter) {
	interrupts := make(chan os.Signal, 1) // so that a Ctrl-C between two prompts does not kill the process
	signal.Notify(interrupts, os.Interrupt)
	defer signal.Stop(interrupts)
	loop := &promptLoop{Shell: s, prompter: p}
	for more := true; more && ctx.Err() == nil; {
		s.ShowUpdates(ctx)
		more = ctx.Err() == nil && loop.promptOnce(ctx)
	}
}

func (l *promptLoop) promptOnce(runCtx context.Context) (more bool) {
	ctx, stop := signal.NotifyContext(runCtx, os.Interrupt)
	defer stop()
	in, err := l.read(ctx)
	if err == nil && in.Key != console.Changed && !in.RestOfPaste {
		l.CaughtUp()
	}
	_, inputFailed := errors.AsType[*os.PathError](err)
	switch {
	case inputFailed || runCtx.Err() != nil || errors.Is(err, io.EOF) && l.unfinished == nil:
		return false
	case errors.Is(err, io.EOF):
		return l.finish(ctx)
	case errors.Is(err, console.ErrCleared) || ctx.Err() != nil:
		l.unfinished = nil
		l.Cleared()
	case errors.Is(err, context.Canceled) || in.Key == console.Changed: // the prompt is to be drawn again
	case err != nil:
		l.unfinished = nil
		l.Reject(in.Line, err)
	case strings.ContainsRune(in.Line, utf8.RuneError):
		l.unfinished = nil
		l.Reject(in.Line, errors.New("that line is not UTF-8: set the terminal's encoding to UTF-8"))
	case in.Key != "":
		l.RunKey(ctx, in.Key)
	case strings.TrimSpace(in.Line) == "" && l.unfinished == nil && !in.RestOfPaste:
		l.RunEmptyLine(ctx)
	default:
		return l.addLine(ctx, in.Line)
	}
	return true
}

func (l *promptLoop) read(ctx context.Context) (in console.Input, err error) {
	prompt := l.Prompt()
	if l.unfinished != nil {
		prompt = console.Prompt{Text: continuationPrompt, Continues: true}
	}
	ReadUntil(ctx, l.WaitForUpdates, func(readCtx context.Context) { in, err = l.prompter.ReadLine(readCtx, prompt) })
	return in, err
}

// addLine runs the commands that a line completes.
func (l *promptLoop) addLine(ctx context.Context, line string) (more bool) {
	if l.unfinished != nil && !l.unfinished.continuesWith(line) && !l.finish(ctx) {
		return false
	}
	if l.unfinished == nil {
		l.unfinished = newCommand(line)
	} else {
		l.unfinished.add(line)
	}
	return l.unfinished.open() || l.finish(ctx)
}

func (l *promptLoop) finish(ctx context.Context) (more bool) {
	c := l.unfinished
	l.unfinished = nil
	if l.MayRemember(c.String()) {
		l.prompter.Remember(c.String())
	}
	return l.run(ctx, c)
}
