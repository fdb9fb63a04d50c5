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
)

// A block is text at the end of the screen that can be replaced. Liner may draw the cursor's row
// at any moment, so each change is one write, which leaves the cursor on the last row.
type block struct {
	rows    []string // the cursor is on the last, which is empty after a line end
	resumes int      // the terminal's count when it was drawn
	clear   bool     // the next change is to begin on a clear screen
}

// Redraw writes text in place of the last text that it wrote. It writes below instead after
// Keep, a line of input, or a stop of the program, and if the terminal cannot redraw. Of
// a text that is taller than the terminal, it redraws the rows that show. While the program
// is in the background it writes nothing.
func (c *Console) Redraw(text string) {
	if !c.CanRedraw() {
		fmt.Print(text)
	} else if c.checkBlock() {
		width, height := size()
		fmt.Print(c.block.replace(text, width, height))
	}
}

// Keep leaves what Redraw wrote on the screen for good.
func (c *Console) Keep() { c.block.rows, c.block.clear = nil, false }

// Erase removes what Redraw or a prompt has written. Call it, or Keep, before writing anything else.
func (c *Console) Erase() {
	if c.block.rows != nil {
		c.Redraw("")
		c.Keep()
	}
}

// checkBlock forgets the block if the shell has written below it, and tells whether the program
// has the terminal.
func (c *Console) checkBlock() bool {
	c.terminal.watchSignals()
	if resumes := c.terminal.resumeCount(); resumes != c.block.resumes {
		c.block = block{resumes: resumes}
	}
	return inForeground()
}

// showPrompt is Redraw for a prompt. If it can, it leaves the prompt's own row to liner.
func (c *Console) showPrompt(p Prompt) {
	if !c.checkBlock() {
		return
	}
	if c.editor != nil {
		p.Text = c.editor.prompt
	}
	if output, ok := c.block.tick(wrapRows(p.Above+p.Text, c.Width())); ok {
		fmt.Print(output)
	} else if c.Redraw(p.Above + p.Text); c.editor != nil {
		c.editor.redraw()
	}
}

func wrapRows(text string, width int) []string {
	return strings.Split(ansi.Hardwrap(text, width, true), "\n")
}

// tick returns the output that shows rows instead, if they differ at most in the one above the
// cursor's, where a clock is.
func (b *block) tick(rows []string) (output string, ok bool) {
	clock := len(rows) - 2
	switch {
	case b.clear:
		return "", false
	case slices.Equal(rows, b.rows):
		return "", true
	case clock < 0 || len(b.rows) != len(rows) || !slices.Equal(rows, slices.Replace(slices.Clone(b.rows), clock, clock+1, rows[clock])):
		return "", false
	}
	b.rows = rows
	return ansi.SaveCursor + "\r" + cursorUp(1) + rows[clock] + eraseRight + ansi.RestoreCursor, true
}

// replace returns the output that shows text instead, without flicker. A size of 0 is unknown.
func (b *block) replace(text string, width, height int) string {
	old := b.rows
	b.rows = wrapRows(text, width)
	switch {
	case old == nil:
		return strings.Join(b.rows, "\n")
	// Some terminals wrap old rows anew and some cut them, so their number is unknown.
	case b.clear || width > 0 && slices.ContainsFunc(old, func(row string) bool { return ansi.StringWidth(row) > width }):
		b.clear = false
		return clearScreen + strings.Join(b.rows, "\n")
	}
	if height > 0 && len(b.rows) > height {
		b.rows = b.rows[len(b.rows)-height:]
	}
	return "\r" + cursorUp(len(old)-1) + eraseRight + strings.Join(b.rows, "\n"+eraseRight) + eraseBelow
}

func cursorUp(rows int) string {
	if rows == 0 {
		return ""
	}
	return ansi.CursorUp(rows)
}
