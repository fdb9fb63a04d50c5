package console

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"strings"
	"unicode/utf8"

	"github.com/gamesd/gamesd/client/internal/terminal/input"
)

// A question is what to show again if the program is stopped during a read in lineMode.
type question struct {
	text    string
	resumes int // the terminal's count when it was last shown
}

// Ask shows a question and reads a line, with the terminal's own editing.
func (c *Console) Ask(ctx context.Context, prompt string) (string, error) {
	text, done := c.Text(ctx)
	defer done()
	c.ShowQuestion(prompt)
	line, err := input.NewReader(text).ReadLine()
	if err != nil {
		fmt.Println()
	}
	return line, err
}

// Text returns standard input as plain text, which a terminal echoes and gives a
// line at a time. Call done after reading.
func (c *Console) Text(ctx context.Context) (text io.Reader, done func()) {
	if !c.interactive {
		return pipedText{ctx, c.stdin}, func() {}
	}
	c.Erase()
	if len(c.stdin.buffered) == 0 { // in lineMode a line feed is Enter, and not the rest of the last
		c.stdin.afterCR = false
	}
	c.question = question{resumes: c.terminal.resumeCount()}
	return typedText{ctx, c}, c.terminal.setMode(lineMode)
}

// ShowQuestion writes a question at an interactive terminal, before a read of Text. It is
// written again if the program is stopped and continued during that read.
func (c *Console) ShowQuestion(text string) {
	c.question = question{text, c.terminal.resumeCount()}
	fmt.Print(text + firstLine(c.stdin.buffered)) // which was typed ahead in keyMode, with no echo
}

// firstLine returns the characters that input begins with, up to and with any line end.
func firstLine(input []byte) string {
	var line strings.Builder
	for key, size := decodeKey(input); size > 0; key, size = decodeKey(input) {
		if key == "\r" || key == "\n" {
			return line.String() + "\n"
		} else if IsPrintable(key) {
			line.WriteString(key)
		}
		input = input[size:]
	}
	return line.String()
}

// typedText leaves out the keys that are no characters. It gives one character for each read,
// so that a buffer on top of it takes nothing that is meant for the next reader.
type typedText struct {
	ctx     context.Context
	console *Console
}

func (t typedText) Read(p []byte) (int, error) {
	for {
		key, err := t.console.stdin.readKey(t.ctx)
		switch asked, resumes := &t.console.question, t.console.terminal.resumeCount(); {
		case err != nil:
			return 0, err
		case key == Changed && resumes != asked.resumes:
			asked.resumes = resumes
			fmt.Print("\r" + asked.text)
		case key == Enter:
			return copy(p, "\n"), nil
		case key == string(utf8.RuneError):
			return copy(p, "\x80"), nil // so that the line is refused as not UTF-8
		case utf8.RuneCountInString(key) == 1:
			return copy(p, key), nil
		}
	}
}

// pipedText stops each read at a line end, for the same reason.
type pipedText struct {
	ctx   context.Context
	stdin *cancelableReader
}

func (t pipedText) Read(p []byte) (int, error) {
	waiting, err := t.stdin.peek(t.ctx)
	for errors.Is(err, errChanged) {
		waiting, err = t.stdin.peek(t.ctx)
	}
	if end := bytes.IndexAny(waiting, "\r\n"); end >= 0 {
		waiting = waiting[:end+1]
	}
	n := copy(p, waiting)
	t.stdin.discard(n)
	return n, err
}
