// Package render turns what the server says into text for a person: boards,
// the story of a match, and tables. It does no I/O and knows no rules.
package render

import (
	"fmt"
	"strings"

	"github.com/charmbracelet/colorprofile"
	"github.com/charmbracelet/x/ansi"
)

// A Screen is what the text will be shown on. The zero Screen is a pipe: no
// colour, and no limit to a line. Its methods return whole lines.
type Screen struct {
	Colors colorprofile.Profile
	Width  int // in columns, or 0 for no limit
}

// An ink is a colour of the 256-colour palette. Text either has an ink that
// reads on black and on white, or brings its own background, so that nothing
// depends on the terminal's theme.
type ink = ansi.IndexedColor

const (
	black ink = 16
	white ink = 231
	grey  ink = 244
	red   ink = 160
	green ink = 28
	blue  ink = 33
	amber ink = 166
)

func (s Screen) colored() bool { return s.Colors >= colorprofile.ANSI }

func (s Screen) styled(style ansi.Style, text string) string {
	if !s.colored() || text == "" {
		return text
	}
	return style.Styled(text)
}

func (s Screen) pen(c ink) ansi.Style { return ansi.Style{}.ForegroundColor(s.Colors.Convert(c)) }

func (s Screen) penOn(c, background ink) ansi.Style {
	return s.pen(c).BackgroundColor(s.Colors.Convert(background))
}

// Bold makes a piece of a line stand out.
func (s Screen) Bold(text string) string { return s.styled(ansi.Style{}.Bold(), text) }

// Faint makes a piece of a line recede.
func (s Screen) Faint(text string) string { return s.styled(s.pen(grey), text) }

// Alarm marks a piece of a line as bad news.
func (s Screen) Alarm(text string) string { return s.styled(s.pen(red).Bold(), text) }

// Prose returns text as lines that fit the screen, broken between words.
func (s Screen) Prose(text string) string { return wrap(text, s.Width) + "\n" }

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

func center(text string, width int) string {
	gap := max(0, width-len(text))
	return strings.Repeat(" ", gap-gap/2) + text + strings.Repeat(" ", gap/2)
}

// count writes a number with its noun, which takes an s in the plural.
func count[N int | int32](n N, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}
