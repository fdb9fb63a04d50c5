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
	"slices"
	"time"

	"golang.org/x/term"

	"github.com/gamesd/gamesd/client/internal/terminal/input"
	"github.com/gamesd/gamesd/client/internal/wording"
)

// ErrCleared says that the user pressed Ctrl-C to drop the line.
var ErrCleared = errors.New("the line was cleared")

// A Console is the process's standard input and output. It does not read or
// change the terminal's mode until asked to. It is not safe for concurrent use.
type Console struct {
	stdin       *cancelableReader
	interactive bool
	display     Display
	terminal    *terminal
	block       block
	editor      *editor                    // nil before EnableEditing, and on a terminal that cannot edit
	complete    func(text string) []string // nil before EnableEditing
	question    question
}

// A question is what to show again if the program is stopped during a read in lineMode.
type question struct {
	text    string
	resumes int // the terminal's count when it was last shown
}

// New returns the console. Close it however the program ends.
func New() *Console {
	c := &Console{interactive: isTerminal(os.Stdin) && isTerminal(os.Stdout), terminal: &terminal{changed: make(chan struct{}, 1)}}
	c.stdin = &cancelableReader{file: os.Stdin, changed: c.terminal.changed}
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
	width, _ := size()
	return width
}

func size() (width, height int) {
	width, height, _ = term.GetSize(int(os.Stdout.Fd()))
	return width, height
}

// EnableEditing turns on line editing for ReadLine, where the terminal allows it. The history
// is kept in historyFile. Tab calls complete with the text before the cursor, for the
// candidates for its last word.
func (c *Console) EnableEditing(historyFile string, complete func(text string) []string) {
	c.complete = complete
	if canEdit() {
		c.editor = &editor{console: c, history: history(historyFile), past: slices.Compact(history(historyFile).load())}
		c.terminal.setMode(keyMode) // so that what is typed during a command is not echoed twice
	}
}

// CanEdit tells whether the prompt edits lines, and so has shortcuts and a status line.
func (c *Console) CanEdit() bool { return c.interactive && canEdit() }

// A Prompt is how ReadLine asks for a line. Without editing, only its Text counts.
type Prompt struct {
	Text string
	// Continues says that the line goes on with a command, so Tab is only a space.
	Continues bool
	// Shortcuts are the keys that end the read at once, and erase the prompt, if the line is empty.
	Shortcuts []string
	// Status, if not nil, returns a line to show above the prompt, and how long that holds:
	// 0 for as long as the read. The line is erased when the read ends.
	Status func() (line string, holds time.Duration)
}

// An Input is a line or a shortcut.
type Input struct {
	Line, Shortcut string
	// Deliberate tells that it came after a pause or key by key, and so is not the rest of a paste.
	Deliberate bool
}

// ReadLine shows a prompt and reads a command. If ctx ends first, the prompt is
// erased, and the next call restores what had been typed.
func (c *Console) ReadLine(ctx context.Context, p Prompt) (in Input, err error) {
	if c.editor != nil {
		in, err = c.editor.readLine(ctx, p)
	} else {
		in.Line, err = c.readPlainLine(ctx, p.Text)
	}
	if err == nil {
		in.Deliberate = c.stdin.endLine(in == Input{})
	}
	return in, err
}

// Remember adds a command to the history.
func (c *Console) Remember(line string) {
	if c.editor != nil {
		c.editor.remember(line)
	}
}

// Ask shows a question and reads a line, with the terminal's own editing.
func (c *Console) Ask(ctx context.Context, prompt string) (string, error) {
	line, err := c.readPlainLine(ctx, prompt)
	c.stdin.endLine(line == "") // a pause before the answer says nothing of the lines after it
	return line, err
}

func (c *Console) readPlainLine(ctx context.Context, prompt string) (string, error) {
	text, done := c.Text(ctx)
	defer done()
	c.ShowQuestion(prompt)
	line, err := input.NewReader(text).ReadLine()
	if err != nil {
		fmt.Println()
	}
	return withoutSequences(line), err
}

// Text returns standard input as plain text, which a terminal echoes and gives a
// line at a time. Call done after reading.
func (c *Console) Text(ctx context.Context) (text io.Reader, done func()) {
	if !c.interactive {
		return lineReader{ctx, c}, func() {}
	}
	c.EndBlock()
	c.question = question{resumes: c.terminal.resumeCount()}
	return lineReader{ctx, c}, c.terminal.setMode(lineMode)
}

// ShowQuestion writes a question at an interactive terminal, before a read of Text. It is
// written again if the program is stopped and continued during that read.
func (c *Console) ShowQuestion(text string) {
	c.question = question{text, c.terminal.resumeCount()}
	// What is buffered was typed ahead in keyMode, with no echo.
	typed := c.stdin.buffered
	end := bytes.IndexAny(typed, "\r\n")
	if end >= 0 {
		typed = append(typed[:end:end], '\n')
	}
	fmt.Print(text + wording.SanitizeLines(withoutSequences(string(typed))))
}

// Close restores the terminal's mode.
func (c *Console) Close() { c.terminal.swapMode(lineMode) }

// A lineReader stops each read at a line end, so that a buffer on top of it
// takes nothing that is meant for the next reader.
type lineReader struct {
	ctx     context.Context
	console *Console
}

func (r lineReader) Read(p []byte) (int, error) {
	stdin, asked := r.console.stdin, &r.console.question
	waiting, err := stdin.peek(r.ctx)
	for ; errors.Is(err, errChanged); waiting, err = stdin.peek(r.ctx) {
		if resumes := r.console.terminal.resumeCount(); resumes != asked.resumes {
			asked.resumes = resumes
			fmt.Print("\r" + asked.text)
		}
	}
	if err != nil {
		return 0, err
	}
	if end := bytes.IndexAny(waiting, "\r\n"); end >= 0 {
		waiting = waiting[:end+1]
	}
	n := copy(p, waiting)
	stdin.discard(n)
	return n, nil
}

// OnSuspend has tell called with true just before Ctrl-Z stops this process, and with false when that goes on.
func (c *Console) OnSuspend(tell func(suspended bool)) {
	c.terminal.watchSignals()
	c.terminal.mu.Lock()
	defer c.terminal.mu.Unlock()
	c.terminal.onSuspend = tell
}
