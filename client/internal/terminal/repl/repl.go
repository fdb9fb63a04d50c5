// Package repl has the two loops that read commands: an interactive prompt,
// which shows updates while the user types, and a piped script.
package repl

import (
	"context"
	"errors"
	"fmt"
	"io"

	"github.com/gamesd/gamesd/client/internal/terminal/console"
	"github.com/gamesd/gamesd/client/internal/terminal/input"
)

// A Shell holds the callbacks of the loops.
type Shell struct {
	// Run runs one command, reports any error, and tells whether to continue.
	Run func(ctx context.Context, words []string) (more bool)
	// Reject reports a line that could not be split into words. It gets as much of
	// the line as was read.
	Reject func(line string, err error)
	// Cleared is called when Ctrl-C drops a line.
	Cleared func()
	// CaughtUp is called before any input but the rest of a paste.
	CaughtUp func()
	// Prompt returns the prompt.
	Prompt func() console.Prompt
	// RunKey does what one of the prompt's keys stands for, and reports any error.
	RunKey func(ctx context.Context, key string)
	// RunEmptyLine does what Enter alone stands for at the prompt, and reports any error.
	RunEmptyLine func(ctx context.Context)
	// MayRemember tells whether a command may go into the history.
	MayRemember func(line string) bool
	// WaitForUpdates blocks until there is something to show, or ctx ends. It runs
	// concurrently with the read of a line.
	WaitForUpdates func(ctx context.Context)
	// ShowUpdates prints any pending updates, before each prompt.
	ShowUpdates func(ctx context.Context)
}

// RunScript runs a command for each line, or for each board's lines, until the input or ctx
// ends. A command that fails does not stop it.
func (s Shell) RunScript(ctx context.Context, lines *input.Reader) error {
	for {
		line, err := lines.ReadLine()
		switch bad, badLine := errors.AsType[*input.LineError](err); {
		case errors.Is(err, io.EOF) || ctx.Err() != nil:
			return nil
		case badLine:
			s.Reject(bad.Prefix, err)
		case err != nil:
			return fmt.Errorf("cannot read the commands: %w", err)
		case !s.runScriptCommand(ctx, newCommand(line), lines):
			return nil
		}
	}
}

func (s Shell) runScriptCommand(ctx context.Context, c *command, lines *input.Reader) (more bool) {
	for c.open() {
		line, ok := lines.ReadContinuation(c.continuesWith)
		if !ok {
			break
		}
		c.add(line)
	}
	return ctx.Err() == nil && s.run(ctx, c)
}

// ReadUntil runs read and wait concurrently, and cancels each when the other
// returns. Both have returned when it does.
func ReadUntil(ctx context.Context, wait, read func(context.Context)) {
	ctx, cancel := context.WithCancel(ctx)
	done := make(chan struct{})
	go func() {
		defer close(done)
		defer cancel()
		wait(ctx)
	}()
	read(ctx)
	cancel()
	<-done
}

func (s Shell) run(ctx context.Context, c *command) (more bool) {
	words, err := c.words()
	if err != nil {
		s.Reject(c.String(), err)
	}
	return len(words) == 0 || s.Run(ctx, words)
}
