// Package repl has the two loops that read commands: an interactive prompt,
// which shows updates while the user types, and a piped script.
package repl

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"strings"
	"unicode/utf8"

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
	// Prompt returns the prompt.
	Prompt func() string
	// WaitForUpdates blocks until there is something to show, or ctx ends. It runs
	// concurrently with the line editor.
	WaitForUpdates func(ctx context.Context)
	// ShowUpdates prints any pending updates, before each prompt.
	ShowUpdates func(ctx context.Context)
}

// RunScript runs a command for each line, until the input or ctx ends. A line that
// fails does not stop it.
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
		case !s.runLine(ctx, line):
			return nil
		}
	}
}

// RunPrompt runs commands from the prompt, until the user leaves or ctx ends.
// Ctrl-C stops only the current line or command.
func (s Shell) RunPrompt(ctx context.Context, c *console.Console) {
	interrupts := make(chan os.Signal, 1) // so that a Ctrl-C between two prompts does not kill the process
	signal.Notify(interrupts, os.Interrupt)
	defer signal.Stop(interrupts)
	for more := true; more && ctx.Err() == nil; {
		s.ShowUpdates(ctx)
		more = ctx.Err() == nil && s.promptOnce(ctx, c)
	}
}

func (s Shell) promptOnce(runCtx context.Context, c *console.Console) (more bool) {
	ctx, stop := signal.NotifyContext(runCtx, os.Interrupt)
	defer stop()
	var line string
	var err error
	prompt := s.Prompt()
	ReadUntil(ctx, s.WaitForUpdates, func(readCtx context.Context) { line, err = c.ReadLine(readCtx, prompt) })
	_, inputFailed := errors.AsType[*os.PathError](err)
	switch {
	case errors.Is(err, io.EOF) || inputFailed || runCtx.Err() != nil:
		return false
	case errors.Is(err, console.ErrCleared) || ctx.Err() != nil:
		s.Cleared()
	case errors.Is(err, context.Canceled): // by an update to show
	case err != nil:
		s.Reject(line, err)
	case strings.ContainsRune(line, utf8.RuneError):
		s.Reject(line, errors.New("that line is not UTF-8: set the terminal's encoding to UTF-8"))
	default:
		return s.runLine(ctx, line)
	}
	return true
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

func (s Shell) runLine(ctx context.Context, line string) (more bool) {
	words, err := Split(line)
	if err != nil {
		s.Reject(line, err)
	}
	return len(words) == 0 || s.Run(ctx, words)
}
