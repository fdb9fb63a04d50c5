// Package console owns standard input and the terminal's modes. It reads commands, single
// keys and plain text from one buffer, so that nothing typed ahead is lost, and every read
// returns when its context ends.
package console

import (
	"cmp"
	"fmt"
	"math"
	"os"

	"golang.org/x/term"
)

// A Console is the process's standard input and output. It does not read or
// change the terminal's mode until asked to. It is not safe for concurrent use.
type Console struct {
	stdin       *cancelableReader
	interactive bool
	display     Display
	terminal    *terminal
	block       block
	editor      *editor                    // nil unless a line has been begun at the prompt
	complete    func(text string) []string // nil before NewPrompter
	question    question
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

// CanEdit tells whether liner edits the prompt's lines, below a board that is redrawn in place.
func (c *Console) CanEdit() bool {
	return hasLiner && c.interactive && c.CanRedraw() && cmp.Or(c.Width(), assumedWidth) >= len(shortPrompt)+linerColumns
}

// Display returns what standard output can show.
func (c *Console) Display() Display { return c.display }

// Width returns the current width of standard output in columns, or 0 if it is
// not a terminal.
func (c *Console) Width() int {
	width, _ := size()
	return width
}

// Overflow returns how many rows of text would not show above a prompt.
func (c *Console) Overflow(text string) int {
	width, height := size()
	return max(len(wrapRows(text, width))-cmp.Or(height, math.MaxInt), 0)
}

func size() (width, height int) {
	width, height, _ = term.GetSize(int(os.Stdout.Fd()))
	return width, height
}

// OnSuspend has tell called with true just before Ctrl-Z stops this process, and with false when that goes on.
func (c *Console) OnSuspend(tell func(suspended bool)) {
	c.terminal.watchSignals()
	c.terminal.mu.Lock()
	defer c.terminal.mu.Unlock()
	c.terminal.onSuspend = tell
}

// Close ends any prompt's row, and restores the terminal's mode.
func (c *Console) Close() {
	if c.block.rows != nil {
		fmt.Println()
		c.Keep()
	}
	c.terminal.swapMode(lineMode)
	c.terminal.forgetWidth()
}
