package repl

import (
	"errors"
	"regexp"
	"strings"

	"github.com/gamesd/gamesd/client/internal/terminal/input"
)

var (
	errUnclosed = errors.New("the board's [ is never closed: add the missing ]")
	errTooLong  = errors.New("the board is too long: the most is 1 MiB")
)

var (
	// boardAtEnd matches the start of a board that begins a word and runs to the end of a line.
	boardAtEnd = regexp.MustCompile(`(?:^|[\s\pZ='"])(\[[\s\pZ\d,，\[\]]*)$`)
	// cells matches a line that has only cells before any closing bracket.
	cells = regexp.MustCompile(`^[\s\pZ\d,，]+(\]|$)`)
)

// A command is the text of one command. It goes on over further lines while a board in
// brackets is open, and they look like the rest of it. So a stray bracket takes no command.
type command struct {
	text    strings.Builder // the lines as one, without the comments between them
	depth   int             // how many of the board's brackets are open
	quote   rune            // the quote that is open, or 0
	isBoard bool            // there is more than a lone bracket, which may be a file's name or a title
	tooLong bool
}

func newCommand(line string) *command {
	c := &command{}
	_, code, quote := scan(line, 0)
	if board := boardAtEnd.FindStringSubmatch(code); board != nil && openBrackets(board[1]) > 0 {
		c.depth, c.quote, c.isBoard = openBrackets(board[1]), quote, strings.TrimSpace(board[1]) != "["
		line = strings.TrimSpace(code)
	}
	c.text.WriteString(line)
	return c
}

func openBrackets(text string) int { return strings.Count(text, "[") - strings.Count(text, "]") }

func (c *command) String() string { return c.text.String() }

func (c *command) open() bool { return c.depth > 0 }

// continuesWith tells whether line looks like more of the open board.
func (c *command) continuesWith(line string) bool {
	_, code, _ := scan(line, c.quote)
	code = strings.TrimSpace(code)
	if code == "" || strings.ContainsAny(code[:1], "[],") {
		return true
	}
	// Numbers alone may be a move, unless a row plainly awaits them.
	inRow := cells.FindStringSubmatch(code)
	return inRow != nil && (inRow[1] != "" || c.depth > 1 && strings.ContainsAny(c.String()[c.text.Len()-1:], "[,"))
}

func (c *command) add(line string) {
	_, code, quote := scan(line, c.quote)
	if code = strings.TrimSpace(code); code == "" {
		return
	}
	c.depth, c.quote, c.isBoard = c.depth+openBrackets(code), quote, true
	if c.tooLong = c.tooLong || c.text.Len()+len(code) >= input.MaxLine; !c.tooLong {
		c.text.WriteString(" " + code)
	}
}

// words splits the command, once no more lines belong to it.
func (c *command) words() ([]string, error) {
	switch {
	case c.tooLong:
		return nil, errTooLong
	case c.open() && c.isBoard:
		return nil, errUnclosed
	}
	return Split(c.String())
}
