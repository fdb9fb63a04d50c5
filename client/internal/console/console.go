// Package console owns standard input and the terminal's modes. It reads edited
// lines, single keys and plain text from one buffer, so that nothing typed ahead
// is lost, and every read gives way when its context ends.
package console

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/charmbracelet/colorprofile"
	"golang.org/x/term"

	"github.com/gamesd/gamesd/client/internal/input"
	"github.com/gamesd/gamesd/client/internal/render"
)

// ErrCleared says that the person pressed Ctrl-C to drop the line.
var ErrCleared = errors.New("the line was cleared")

// A Console is the process's standard input and output. It touches neither until
// it is asked to read. It is for one goroutine at a time.
type Console struct {
	stdin       *source
	interactive bool
	colors      colorprofile.Profile
	editor      *editor // nil before Edit, and on a terminal that cannot edit
}

// New returns the console. Close it however the program ends.
func New() *Console {
	c := &Console{stdin: &source{file: os.Stdin}, interactive: isTerminal(os.Stdin) && isTerminal(os.Stdout)}
	// Only the environment is consulted: to ask the terminal would take time.
	if obeysEscapes(os.Stdout) && os.Getenv("NO_COLOR") == "" {
		c.colors = colorprofile.Env(os.Environ())
	}
	return c
}

func isTerminal(f *os.File) bool { return term.IsTerminal(int(f.Fd())) }

// Interactive tells whether a person is there: input and output are terminals.
func (c *Console) Interactive() bool { return c.interactive }

// Animated tells whether what is shown can be erased and drawn again.
func (c *Console) Animated() bool { return obeysEscapes(os.Stdout) && isTerminal(os.Stderr) }

// Screen describes standard output as it is now.
func (c *Console) Screen() render.Screen {
	width, _, _ := term.GetSize(int(os.Stdout.Fd())) // 0 off a terminal
	return render.Screen{Colors: c.colors, Width: width}
}

// Over returns text in a form that replaces the lines above the cursor, without
// flicker. On a terminal that cannot do that, it just follows them.
func (c *Console) Over(lines int, text string) string {
	if lines == 0 || !c.Animated() {
		return text
	}
	return fmt.Sprintf("\r\x1b[%dA\x1b[K%s\x1b[J", lines, strings.ReplaceAll(text, "\n", "\n\x1b[K"))
}

// Edit turns on line editing for ReadLine, where the terminal allows it. History
// is kept in a file.
func (c *Console) Edit(historyFile string) {
	if c.editor == nil && canEdit() {
		c.editor = newEditor(c.stdin, historyFile)
	}
}

// OnTab sets, after Edit, what offers the words that could end the text before the cursor.
func (c *Console) OnTab(complete func(text string) []string) {
	if c.editor != nil {
		c.editor.liner.SetWordCompleter(completer(complete))
	}
}

// ReadLine shows a prompt and reads a command. If ctx ends first, the prompt
// makes way for other output, and the next call takes up what had been typed.
func (c *Console) ReadLine(ctx context.Context, prompt string) (string, error) {
	for _, prompt := range []string{prompt, "> "} {
		if c.editor != nil && len(prompt)+editingRoom <= c.Screen().Width {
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

// Close gives the terminal back as it was found.
func (c *Console) Close() {
	if c.editor != nil {
		c.editor.close()
	}
}

// A lineReader stops each read at a line end, so that a buffer on top of it
// takes nothing that is meant for the next reader.
type lineReader struct {
	ctx    context.Context
	source *source
}

func (r lineReader) Read(p []byte) (int, error) {
	waiting, err := r.source.peek(r.ctx)
	if err != nil {
		return 0, err
	}
	if end := bytes.IndexAny(waiting, "\r\n"); end >= 0 {
		waiting = waiting[:end+1]
	}
	n := copy(p, waiting)
	r.source.discard(n)
	return n, nil
}
