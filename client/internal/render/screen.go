// Package render turns the server's messages into text for people: boards, the
// events of a match, and tables. It does no I/O and knows no rules. It writes
// the strings of a message as they are, so callers sanitize messages first.
package render

import (
	"strings"

	"github.com/charmbracelet/colorprofile"
	"github.com/charmbracelet/x/ansi"

	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

// A Screen is what the text will be shown on. The zero Screen is a pipe: no
// colour, and no limit to a line. Its methods return whole lines.
type Screen struct {
	Colors colorprofile.Profile
	Width  int // in columns, or 0 for no limit
	// ASCII tells that the screen may not show other characters.
	ASCII bool
	// BasicFont tells that it may lack eighth blocks and the ellipsis.
	BasicFont bool
	// Program is what the reader must type before a command. It is "" at the prompt.
	Program string
	// BoardCommand is what the reader's shell needs to write the board that is drawn, if known.
	BoardCommand string
	// OpponentLog is what the reader's program wrote to standard error for its last move.
	OpponentLog string
	// Cursor is the move to mark on a board, or nil. The board needs its previews.
	Cursor *gamesv1.Move
	// HiddenRows is how many rows a tall board must save, by packing or away from the Cursor.
	HiddenRows int
}

// Bold returns part of a line in bold.
func (s Screen) Bold(text string) string { return s.styled(ansi.Style{}.Bold(), text) }

// Faint returns part of a line in grey.
func (s Screen) Faint(text string) string { return s.styled(s.foreground(grey), text) }

// Warning returns part of a line in bold red.
func (s Screen) Warning(text string) string { return s.styled(s.foreground(red).Bold(), text) }

// Paragraph returns text wrapped to the screen's width, with a final line end.
func (s Screen) Paragraph(text string) string { return wrap(text, s.Width) + "\n" }

// NarrowParagraph is Paragraph within a readable width, even on a wide screen or a pipe.
func (s Screen) NarrowParagraph(text string) string {
	const maxWidth = 80
	if s.Width == 0 || s.Width > maxWidth {
		s.Width = maxWidth
	}
	return s.Paragraph(text)
}

// wrap breaks at spaces only: a hyphen may belong to a move or a flag.
func wrap(text string, width int) string {
	if width <= 0 {
		return text
	}
	var b strings.Builder
	for line := range strings.Lines(text) {
		column := 0
		for i, word := range strings.Split(line, " ") {
			w := ansi.StringWidth(word)
			switch {
			case i == 0:
			case column+1+w > width:
				b.WriteByte('\n')
				column = 0
			default:
				b.WriteByte(' ')
				column++
			}
			b.WriteString(word)
			column += w
		}
	}
	return b.String()
}
