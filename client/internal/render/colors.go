package render

import (
	"github.com/charmbracelet/colorprofile"
	"github.com/charmbracelet/x/ansi"
)

// A color is an index into the 256-colour palette. Text either has a color that
// is legible on both black and white, or sets its own background, so that
// nothing depends on the terminal's theme.
type color = ansi.IndexedColor

const (
	black color = 16
	white color = 231
	grey  color = 244
	red   color = 160
	green color = 28
	blue  color = 33
	amber color = 166
)

// The 16 basic colours begin the palette.
const (
	basicBlack color = iota
	basicRed
	basicGreen
	basicYellow
	basicBlue
	basicMagenta
	basicCyan
	basicWhite
	brightBlack
	brightRed
	brightGreen
	brightYellow
	brightBlue
	brightMagenta
	brightCyan
	brightWhite
)

// basicTextColors stand in for the colours of text where there are only the basic
// ones. The nearest would make amber red, and basicYellow is not legible on white.
var basicTextColors = map[color]color{red: basicRed, green: basicGreen, blue: brightBlue, amber: basicMagenta}

// A colorPair is the text and the background of a cell.
type colorPair struct{ text, background color }

// A palette has the colours of a board's cells for each depth of colour.
type palette struct{ of256, of8 []colorPair }

func (s Screen) colored() bool { return s.Colors >= colorprofile.ANSI }

func (s Screen) colorPairs(p palette) []colorPair {
	if s.Colors > colorprofile.ANSI {
		return p.of256
	}
	return p.of8
}

func (s Screen) styled(style ansi.Style, text string) string {
	if !s.colored() || text == "" {
		return text
	}
	return style.Styled(text)
}

func (s Screen) foreground(c color) ansi.Style {
	if s.Colors > colorprofile.ANSI {
		return ansi.Style{}.ForegroundColor(c)
	}
	if c == grey { // each basic grey is the background of some theme
		return ansi.Style{}.Faint()
	}
	if basic, ok := basicTextColors[c]; ok {
		c = basic
	}
	basic := ansi.Convert16(c)
	if basic >= ansi.BrightBlack { // bold is bright, even where there are only eight
		return ansi.Style{}.ForegroundColor(basic - ansi.BrightBlack).Bold()
	}
	return ansi.Style{}.ForegroundColor(basic)
}

func (s Screen) foregroundOn(c, background color) ansi.Style {
	return s.foreground(c).BackgroundColor(s.Colors.Convert(background))
}

// boldCell returns the style of a cell that should stand out. With only the basic
// colours it is not bold, which terminals show by turning black to grey.
func (s Screen) boldCell(pair colorPair) ansi.Style {
	style := s.foregroundOn(pair.text, pair.background)
	if s.Colors > colorprofile.ANSI {
		return style.Bold()
	}
	return style
}
