// Package repl feeds a shell its commands: from a person at a prompt that stays
// live while they type, or from a script.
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

	"github.com/gamesd/gamesd/client/internal/console"
	"github.com/gamesd/gamesd/client/internal/input"
)

// A Shell is what the loops drive.
type Shell struct {
	// Run does one command, reports how it went, and tells whether to go on.
	Run func(ctx context.Context, words []string) (more bool)
	// Refuse reports a line that could not be read as words, with as much of it as is known.
	Refuse func(line string, err error)
	// Cleared hears that Ctrl-C dropped a line.
	Cleared func()
	// Prompt returns the prompt.
	Prompt func() string
	// AwaitNews returns when there is something to tell, or ctx ends.
	AwaitNews func(ctx context.Context)
	// TellNews tells it, if there is anything.
	TellNews func(ctx context.Context)
}

// Script runs a command for each line, until the input or ctx ends. A line that
// fails does not stop it.
func (s Shell) Script(ctx context.Context, lines *input.Reader) error {
	for {
		line, err := lines.ReadLine()
		switch bad, badLine := errors.AsType[*input.LineError](err); {
		case errors.Is(err, io.EOF) || ctx.Err() != nil:
			return nil
		case badLine:
			s.Refuse(bad.Start, err)
		case err != nil:
			return fmt.Errorf("cannot read the commands: %w", err)
		case !s.runLine(ctx, line):
			return nil
		}
	}
}

// Converse runs commands from the prompt, until the person leaves or ctx ends.
// Ctrl-C stops only the line or the command in hand.
func (s Shell) Converse(ctx context.Context, c *console.Console) {
	between := make(chan os.Signal, 1) // takes a Ctrl-C that falls between turns
	signal.Notify(between, os.Interrupt)
	defer signal.Stop(between)
	for more := true; more && ctx.Err() == nil; {
		s.TellNews(ctx)
		more = s.turn(ctx, c)
	}
}

func (s Shell) turn(run context.Context, c *console.Console) (more bool) {
	ctx, stop := signal.NotifyContext(run, os.Interrupt)
	defer stop()
	var line string
	var err error
	prompt := s.Prompt()
	Until(ctx, s.AwaitNews, func(quiet context.Context) { line, err = c.ReadLine(quiet, prompt) })
	_, broken := errors.AsType[*os.PathError](err)
	switch {
	case errors.Is(err, io.EOF) || broken || run.Err() != nil:
		return false
	case errors.Is(err, console.ErrCleared) || ctx.Err() != nil:
		s.Cleared()
	case errors.Is(err, context.Canceled): // by news
	case err != nil:
		s.Refuse(line, err)
	case strings.ContainsRune(line, utf8.RuneError):
		s.Refuse(line, errors.New("that line is not UTF-8: set the terminal's encoding to UTF-8"))
	default:
		return s.runLine(ctx, line)
	}
	return true
}

// Until runs read with a context that ends when await returns. Both have
// returned when it does.
func Until(ctx context.Context, await, read func(context.Context)) {
	ctx, cancel := context.WithCancel(ctx)
	done := make(chan struct{})
	go func() {
		defer close(done)
		defer cancel()
		await(ctx)
	}()
	read(ctx)
	cancel()
	<-done
}

func (s Shell) runLine(ctx context.Context, line string) (more bool) {
	words, err := Split(line)
	if err != nil {
		s.Refuse(line, err)
	}
	return len(words) == 0 || s.Run(ctx, words)
}
