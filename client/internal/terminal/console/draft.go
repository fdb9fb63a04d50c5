package console

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/charmbracelet/x/ansi"
)

// A draft is a line that is being typed, in its parts around the cursor.
type draft struct{ before, after string }

func (d draft) String() string { return d.before + d.after }

// view returns what to show of the draft in that many columns, and the cursor's column in it.
// A brace stands for text that is out of sight on its side.
func (d draft) view(columns int) (text string, cursor int) {
	columns = max(columns, 3)
	before, after := d.before, d.after
	if room := columns - min(ansi.StringWidth(after), columns/2); ansi.StringWidth(before) > room {
		before = "{" + lastColumns(before, room-1)
	}
	cursor = ansi.StringWidth(before)
	return before + ansi.Truncate(after, columns-cursor, "}"), cursor
}

// lastColumns returns the longest end of text that fits in that many columns.
func lastColumns(text string, columns int) string {
	for excess := ansi.StringWidth(text) - columns; excess > 0 && text != ""; {
		first, width := ansi.FirstGraphemeCluster(text, ansi.GraphemeWidth)
		text, excess = text[len(first):], excess-width
	}
	return text
}

// withoutLastCharacter removes the last character of text, with any marks that combine with it.
func withoutLastCharacter(text string) string {
	text = strings.TrimRightFunc(text, func(r rune) bool { return unicode.In(r, unicode.Mn, unicode.Me, unicode.Cf) })
	_, size := utf8.DecodeLastRuneInString(text)
	return text[:len(text)-size]
}

// killed returns d after Ctrl-U or Ctrl-W, and unchanged after any other key.
func (d draft) killed(key string) draft {
	switch key {
	case ctrlU:
		d.before = ""
	case ctrlW:
		d.before = d.before[:strings.LastIndexByte(strings.TrimRight(d.before, " "), ' ')+1]
	}
	return d
}
