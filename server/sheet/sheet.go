// Package sheet writes results for a spreadsheet: as CSV for scripts, and as .xlsx for
// people. Any text is safe in a cell: a spreadsheet neither runs it nor converts it.
package sheet

import (
	"strings"
	"unicode"
)

// A Table is what a sheet holds.
type Table struct {
	// Name is on the tab of an .xlsx: up to 31 letters, digits and spaces.
	Name string
	// Warning, if any, stands above the header of an .xlsx.
	Warning string
	Header  []string
	// Rows each have a cell for each heading.
	Rows [][]Cell
}

// A Cell is a [Text], a [Number] or a [Share]. It is empty if it is nil, or an empty Text.
type Cell interface{ csv() string }

type (
	// Text may have several lines. Other control characters are dropped.
	Text string
	// A Number is finite.
	Number float64
	// A Share is from 0 to 1. An .xlsx shows it as a percentage.
	Share float64
)

// printable returns t without what a terminal may act on or XML cannot hold, apart from
// its line ends.
func (t Text) printable() string {
	return strings.Map(func(r rune) rune {
		switch {
		case r == '\t':
			return ' '
		case r != '\n' && unicode.In(r, unicode.Cc, unicode.Bidi_Control, unicode.Zl, unicode.Zp, unicode.Noncharacter_Code_Point):
			return -1
		}
		return r
	}, string(t))
}

// A Language is one in which people read a sheet.
type Language string

// The languages.
const (
	English Language = "en"
	Spanish Language = "es"
)

// Choose returns the one of two texts that is in l.
func (l Language) Choose(english, spanish string) string {
	if l == Spanish {
		return spanish
	}
	return english
}
