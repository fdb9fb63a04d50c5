package console

import (
	"fmt"
	"slices"
	"strings"

	"github.com/charmbracelet/x/ansi"
)

const (
	eraseRight  = "\x1b[K"
	eraseBelow  = "\x1b[J"
	clearScreen = "\x1b[H\x1b[2J"

	// promptRows is the room that a block leaves for the prompt and its status line.
	promptRows = 2
)

// A block is text at the end of the screen that can be replaced.
type block struct {
	rows    []string // the cursor is on the last, which is empty after a line end
	resumes int      // the terminal's count when it was drawn
}

// Redraw writes text in place of the last text that it wrote. It writes below instead after
// EndBlock, a line of input, or a stop of the program, and if the terminal cannot redraw. Of
// a text that is taller than the terminal, it redraws the rows that show. While the program
// is in the background it writes nothing.
func (c *Console) Redraw(text string) {
	if !c.CanRedraw() {
		fmt.Print(text)
		return
	}
	c.terminal.watchSignals()
	if resumes := c.terminal.resumeCount(); resumes != c.block.resumes {
		c.block = block{resumes: resumes}
	}
	if inForeground() {
		width, height := size()
		fmt.Print(c.block.replace(text, width, height))
	}
}

// StartBlock makes the next Redraw replace text, which is the last that was written.
func (c *Console) StartBlock(text string) {
	c.block = block{rows: wrapRows(text, c.Width()), resumes: c.terminal.resumeCount()}
}

func wrapRows(text string, width int) []string {
	return strings.Split(ansi.Hardwrap(text, width, true), "\n")
}

// EndBlock leaves what Redraw wrote on the screen for good. Call it before writing anything else.
func (c *Console) EndBlock() { c.block.rows = nil }

// replace returns the output that shows text instead, without flicker. A size of 0 is unknown.
func (b *block) replace(text string, width, height int) string {
	old := b.rows
	b.rows = wrapRows(text, width)
	switch {
	case old == nil:
		return strings.Join(b.rows, "\n")
	case width > 0 && slices.ContainsFunc(old, func(row string) bool { return ansi.StringWidth(row) > width }):
		// Some terminals wrap old rows anew and some cut them, so their number is unknown.
		return clearScreen + strings.Join(b.rows, "\n")
	}
	if room := height - promptRows + 1; height > promptRows && len(b.rows) > room {
		b.rows = b.rows[len(b.rows)-room:]
	}
	return "\r" + cursorUp(len(old)-1) + eraseRight + strings.Join(b.rows, "\n"+eraseRight) + eraseBelow
}

func cursorUp(rows int) string {
	if rows == 0 {
		return ""
	}
	return ansi.CursorUp(rows)
}
