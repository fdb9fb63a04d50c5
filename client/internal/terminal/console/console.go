// Package console owns standard input and the terminal's modes. It reads edited
// lines, single keys and plain text from one buffer, so that nothing typed ahead
// is lost, and every read returns when its context ends.
package console

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"golang.org/x/term"

	"github.com/gamesd/gamesd/client/internal/terminal/input"
)

// ErrCleared says that the user pressed Ctrl-C to drop the line.
var ErrCleared = errors.New("the line was cleared")

// A Console is the process's standard input and output. It does not read or
// change the terminal's mode until asked to. It is not safe for concurrent use.
type Console struct {
	stdin       *cancelableReader
	interactive bool
	display     Display
	editor      *editor // nil before EnableEditing, and on a terminal that cannot edit
}

// New returns the console. Close it however the program ends.
func New() *Console {
	c := &Console{stdin: &cancelableReader{file: os.Stdin}, interactive: isTerminal(os.Stdin) && isTerminal(os.Stdout)}
	c.display = detectDisplay()
	return c
}

func isTerminal(f *os.File) bool { return term.IsTerminal(int(f.Fd())) }

// Interactive tells whether standard input and output are both terminals.
func (c *Console) Interactive() bool { return c.interactive }

// CanRedraw tells whether what is shown can be erased and drawn again.
func (c *Console) CanRedraw() bool { return supportsEscapes(os.Stdout) && isTerminal(os.Stderr) }

// Display returns what standard output can show.
func (c *Console) Display() Display { return c.display }

// Width returns the current width of standard output in columns, or 0 if it is
// not a terminal.
func (c *Console) Width() int {
	width, _, _ := term.GetSize(int(os.Stdout.Fd()))
	return width
}

// Overwrite returns text with the escape sequences that make it replace that
// many lines above the cursor, without flicker. If the terminal cannot redraw,
// it returns text unchanged.
func (c *Console) Overwrite(lines int, text string) string {
	if lines == 0 || !c.CanRedraw() {
		return text
	}
	return fmt.Sprintf("\r\x1b[%dA\x1b[K%s\x1b[J", lines, strings.ReplaceAll(text, "\n", "\n\x1b[K"))
}

// EnableEditing turns on line editing for ReadLine, where the terminal allows
// it. The history is kept in historyFile.
func (c *Console) EnableEditing(historyFile string) {
	if c.editor == nil && canEdit() {
		c.editor = newEditor(c.stdin, historyFile)
	}
}

// SetCompleter sets the function that Tab calls with the text before the cursor.
// It returns the candidates for the last word. Call EnableEditing first.
func (c *Console) SetCompleter(complete func(text string) []string) {
	if c.editor != nil {
		c.editor.liner.SetWordCompleter(completer(complete))
	}
}

// ReadLine shows a prompt and reads a command. If ctx ends first, the prompt is
// erased, and the next call restores what had been typed.
func (c *Console) ReadLine(ctx context.Context, prompt string) (string, error) {
	for _, prompt := range []string{prompt, "> "} {
		if c.editor != nil && len(prompt)+minEditColumns <= c.Width() {
			return c.editor.readLine(ctx, prompt)
		}
	}
	return c.Ask(ctx, prompt)
}

// Ask shows a question and reads a line, which stays out of the history.
func (c *Console) Ask(ctx context.Context, question string) (string, error) {
	defer c.lineMode()()
	fmt.Print(question)
	line, err := input.NewReader(lineReader{ctx, c.stdin}).ReadLine()
	if err != nil {
		fmt.Println()
	}
	return line, err
}

// Text returns standard input as plain text, which a terminal echoes and gives a
// line at a time. Call done after reading.
func (c *Console) Text(ctx context.Context) (text io.Reader, done func()) {
	return lineReader{ctx, c.stdin}, c.lineMode()
}

func (c *Console) lineMode() (restore func()) {
	if c.editor == nil {
		return func() {}
	}
	return c.editor.suspend()
}

// Close restores the terminal's mode.
func (c *Console) Close() {
	if c.editor != nil {
		c.editor.close()
	}
}

// A lineReader stops each read at a line end, so that a buffer on top of it
// takes nothing that is meant for the next reader.
type lineReader struct {
	ctx   context.Context
	stdin *cancelableReader
}

func (r lineReader) Read(p []byte) (int, error) {
	waiting, err := r.stdin.peek(r.ctx)
	if err != nil {
		return 0, err
	}
	if end := bytes.IndexAny(waiting, "\r\n"); end >= 0 {
		waiting = waiting[:end+1]
	}
	n := copy(p, waiting)
	r.stdin.discard(n)
	return n, nil
}
