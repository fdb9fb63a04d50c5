package console

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/charmbracelet/x/ansi"
	"github.com/peterh/liner"
)

const (
	// maxLineBytes bounds what is typed or pasted. The largest board fits.
	maxLineBytes = 64 << 10
	// shortPrompt stands for one that would leave liner too little room.
	shortPrompt = "> "
)

var (
	// ErrCleared says that the user pressed Ctrl-C to drop the line.
	ErrCleared = errors.New("the line was cleared")
	errTooLong = errors.New("that line is too long for the prompt: the most is 64 KiB")
)

// A Prompt is how to ask for a line. Where [Console.CanEdit] is false, only its Text counts.
type Prompt struct {
	Text string
	// Above is whole lines to show above Text. They are erased when the line ends.
	Above string
	// Keys are returned at once, if no line has been begun.
	Keys []string
	// Continues says that the line goes on with a command, so Tab is only a space.
	Continues bool
}

// An Input is a line, one of the prompt's Keys, or [Changed].
type Input struct {
	Line, Key string
	// RestOfPaste tells that the line was pasted together with the one before.
	RestOfPaste bool
}

// A Prompter reads commands. It waits for a line's first key itself, and leaves the line to liner.
type Prompter struct {
	console *Console
	history *history
	bytes   int // how many the line has been given
}

// NewPrompter keeps the history in historyFile. Tab calls complete with the text before the
// cursor, for the candidates for its last word.
func (c *Console) NewPrompter(historyFile string, complete func(text string) []string) *Prompter {
	p := &Prompter{console: c, history: loadHistory(historyFile)}
	c.complete = complete
	if c.CanEdit() {
		c.terminal.setMode(keyMode) // so that what is typed during a command is not echoed twice
	}
	return p
}

// Remember adds a command to the history.
func (p *Prompter) Remember(line string) { p.history.add(line) }

// ReadLine shows a prompt and reads a command. If ctx ends first, the next call goes on with
// what had been typed.
func (p *Prompter) ReadLine(ctx context.Context, prompt Prompt) (Input, error) {
	c := p.console
	if c.editor == nil && !c.CanEdit() {
		line, err := c.Ask(ctx, prompt.Text)
		return Input{Line: line}, err
	}
	defer c.terminal.setMode(editMode)()
	c.terminal.assumeWidth()
	if len(prompt.Text)+linerColumns > c.Width() {
		prompt.Text = shortPrompt
	}
	c.showPrompt(prompt)
	for {
		key, err := c.stdin.readKey(ctx)
		if key == tab && (c.stdin.pasting || prompt.Continues) {
			key = " "
		}
		switch {
		case err != nil:
			return Input{}, err
		case key == Changed || c.controlScreen(key):
			if key == Changed && c.editor != nil {
				c.resizeEditor()
			}
			return Input{Key: Changed}, nil
		case c.editor == nil && !c.stdin.pasting && slices.Contains(prompt.Keys, key):
			return Input{Key: key}, nil
		case c.editor == nil && key == Escape:
		default:
			if result, done := p.edit(prompt.Text, key); done {
				return p.endLine(result)
			}
		}
	}
}

// MayBeInLine tells whether a line or a paste has been begun at the prompt. Where [Console.CanEdit]
// is false the terminal keeps the line until its end, so one always may have been.
func (c *Console) MayBeInLine() bool { return c.editor != nil || c.stdin.pasting || !c.CanEdit() }

// resizeEditor mends what a resize does to a line that has been begun.
func (c *Console) resizeEditor() {
	if c.editor.ambiguous { // it has ended liner's completion unseen
		c.editor.redraw()
	}
	if c.Width() < c.editor.width { // the terminal may have wrapped the line, to an unknown number of rows
		c.block.clear = true
	}
	c.editor.width = c.Width()
}

// controlScreen handles Ctrl-Z, which liner ignores, and Ctrl-L, which would clear the board for good.
func (c *Console) controlScreen(key string) (handled bool) {
	switch key {
	case ctrlL:
		c.block.clear = true
	case ctrlZ:
		fmt.Println()
		c.Keep()
		c.terminal.suspend()
	}
	return key == ctrlL || key == ctrlZ
}

// edit gives a key to the editor, which it starts for a line's first.
func (p *Prompter) edit(prompt, key string) (_ edited, done bool) {
	c := p.console
	if c.editor == nil {
		fmt.Print("\r")
		c.editor, p.bytes = newEditor(prompt, p.history.lines, c.complete), 0
	}
	if key == tab && c.editor.ambiguous { // liner writes a list below the board
		c.block.rows = []string{prompt}
	}
	if IsPrintable(key) {
		if p.bytes += len(key); p.bytes > maxLineBytes {
			return edited{}, false
		}
	}
	return c.editor.press(key)
}

// endLine leaves a line on the screen without what was above it.
func (p *Prompter) endLine(result edited) (Input, error) {
	c := p.console
	prompt, hasAbove := c.editor.prompt, len(c.block.rows) > 1
	c.editor = nil
	if result.err != nil && !errors.Is(result.err, liner.ErrPromptAborted) {
		fmt.Println()
		c.Keep()
		return Input{}, result.err
	}
	c.block.rows = append(c.block.rows, "") // liner has ended the row
	if result.err != nil {
		c.Erase()
		return Input{}, ErrCleared
	}
	if hasAbove {
		c.Erase()
		fmt.Println(ansi.Hardwrap(prompt+result.line, c.Width(), true))
	}
	c.Keep()
	in := Input{Line: result.line, RestOfPaste: c.stdin.endLine()}
	if p.bytes > maxLineBytes {
		return in, errTooLong
	}
	return in, nil
}
