package console

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
	"unicode/utf8"

	"github.com/peterh/liner"
)

// This file depends on liner's internals. Its Prompt cannot be cancelled, and it
// buffers what it reads. So it reads from a pipe, which gets the real input up to
// the end of each line, and a synthetic line end when the prompt is cancelled.

const (
	// minEditColumns is the columns that liner needs after the prompt.
	minEditColumns = 10
	// maxCompletions is how many liner lists without a question, which would
	// swallow the synthetic line end.
	maxCompletions = 100
	// maxLineBytes bounds what is typed or pasted, as liner slows with length.
	// The largest board fits.
	maxLineBytes = 64 << 10

	lineEnds = "\r\n\x03" // Enter and Ctrl-C
	// cursorMark has no width. Typed last, it tells where the cursor was.
	cursorMark = "\u200b"
	// abortPrompt leaves a history search, marks the cursor and ends the line.
	abortPrompt = "\x00" + cursorMark + "\n"

	eraseLastLine = "\x1b[A\r\x1b[K"
)

var errTooLong = errors.New("that line is too long for the prompt: the most is 64 KiB")

type editor struct {
	liner                  *liner.State
	stdin                  *cancelableReader
	pipeReader, pipeWriter *os.File // liner reads its input from this pipe
	lineMode, editMode     liner.ModeApplier
	history                history

	// The line that a cancelled prompt held, which the next prompt restores.
	draft  string
	cursor int // in runes
}

// newEditor returns nil if the terminal cannot be set up.
func newEditor(stdin *cancelableReader, historyFile string) *editor {
	e := &editor{stdin: stdin, history: history(historyFile)}
	var err error
	if e.lineMode, err = liner.TerminalMode(); err != nil {
		return nil
	}
	if e.pipeReader, e.pipeWriter, err = os.Pipe(); err != nil {
		return nil
	}
	terminal := os.Stdin
	os.Stdin = e.pipeReader
	e.liner = liner.NewLiner()
	os.Stdin = terminal
	if e.editMode, err = liner.TerminalMode(); err != nil {
		e.close()
		return nil
	}
	e.liner.SetCtrlCAborts(true)
	e.liner.SetBeep(false)
	e.liner.SetTabCompletionStyle(liner.TabPrints)
	for _, line := range e.history.load() {
		e.liner.AppendHistory(line)
	}
	return e
}

func completer(complete func(string) []string) liner.WordCompleter {
	return func(line string, cursor int) (head string, words []string, tail string) {
		runes := []rune(line)
		before := string(runes[:cursor])
		words = complete(before)
		if len(words) > maxCompletions { // keep the last word, so that their common prefix is unchanged
			words = append(words[:maxCompletions-1], words[len(words)-1])
		}
		if len(words) == 1 && !strings.HasSuffix(words[0], string(os.PathSeparator)) {
			words[0] += " "
		}
		return before[:strings.LastIndexByte(before, ' ')+1], words, string(runes[cursor:])
	}
}

func (e *editor) readLine(ctx context.Context, prompt string) (string, error) {
	_ = e.editMode.ApplyMode() // a shell may have reset it while the program was stopped
	feedCtx, stop := context.WithCancel(ctx)
	feedDone := make(chan error, 1)
	go func() { feedDone <- e.feedLine(feedCtx) }()
	line, err := e.liner.PromptWithSuggestion(prompt, e.draft, e.cursor)
	stop()
	feedErr := <-feedDone
	e.draft, e.cursor = "", 0

	switch {
	case errors.Is(err, io.EOF):
		fmt.Println()
		return "", err
	case errors.Is(err, liner.ErrPromptAborted):
		fmt.Print(eraseLastLine)
		return "", ErrCleared
	case err != nil: // an incomplete escape sequence before the line end
		fmt.Println()
		return "", ErrCleared
	case feedErr == nil:
		e.addToHistory(line)
		return line, nil
	case ctx.Err() != nil:
		before, after, _ := strings.Cut(line, cursorMark)
		e.draft, e.cursor = before+after, utf8.RuneCountInString(before)
		fmt.Print(eraseLastLine)
	}
	return "", feedErr
}

// feedLine copies input to liner through the end of a line. If it stops earlier,
// it makes liner return anyway, and returns the cause.
func (e *editor) feedLine(ctx context.Context) (feedErr error) {
	defer func() {
		if feedErr != nil {
			_, _ = e.pipeWriter.WriteString(abortPrompt) // the pipe is ours, and open
		}
	}()
	for length := 0; ; {
		keys, err := e.stdin.peek(ctx)
		if err != nil {
			return err
		}
		end := bytes.IndexAny(keys, lineEnds)
		if end >= 0 {
			keys = keys[:end+1]
		}
		e.stdin.discard(len(keys))
		if length += len(keys); length <= maxLineBytes {
			_, _ = e.pipeWriter.Write(keys)
		} else if end >= 0 {
			return errTooLong
		}
		if end >= 0 {
			return nil
		}
	}
}

func (e *editor) addToHistory(line string) {
	if line = strings.TrimSpace(line); line != "" {
		e.liner.AppendHistory(line)
		e.history.add(line)
	}
}

// suspend puts the terminal in canonical mode until resume is called. Errors are
// ignored: they mean that the terminal is gone, which the next read reports.
func (e *editor) suspend() (resume func()) {
	_ = e.lineMode.ApplyMode()
	return func() { _ = e.editMode.ApplyMode() }
}

func (e *editor) close() {
	e.liner.Close()
	e.pipeWriter.Close()
	e.pipeReader.Close()
}
