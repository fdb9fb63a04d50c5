package sheet

import (
	"bytes"
	"encoding/csv"
	"regexp"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/width"
)

// byteOrderMark tells Excel that a file is UTF-8. A plain CSV reader takes it for part of
// the first column's name, so that column is one that scripts have no need of.
const byteOrderMark = "\ufeff"

// CSV returns the header and the rows as UTF-8, each on one line.
func (t Table) CSV() []byte {
	data := encodeRow(t.Header)
	for _, row := range t.Rows {
		cells := make([]string, len(row))
		for i, cell := range row {
			if cell != nil {
				cells[i] = cell.csv()
			}
		}
		data = append(data, encodeRow(cells)...)
	}
	if bytes.ContainsFunc(data, func(r rune) bool { return r > unicode.MaxASCII }) {
		return append([]byte(byteOrderMark), data...)
	}
	return data
}

// encodeRow returns one line of CSV. LibreOffice splits at semicolons as well as commas,
// and a csv.Writer quotes only for its own separator, so each cell gets a writer.
func encodeRow(cells []string) []byte {
	encoded := make([][]byte, len(cells))
	for i, cell := range cells {
		var b bytes.Buffer
		w := csv.NewWriter(&b)
		if strings.Contains(cell, ";") {
			w.Comma = ';'
		}
		_ = w.WriteAll([][]string{{cell}}) // a bytes.Buffer takes any write
		encoded[i] = bytes.TrimSuffix(b.Bytes(), []byte("\n"))
	}
	return append(bytes.Join(encoded, []byte(",")), '\n')
}

func (n Number) csv() string { return strconv.FormatFloat(float64(n), 'f', -1, 64) }
func (s Share) csv() string  { return strconv.FormatFloat(float64(s), 'f', 4, 64) }
func (t Text) csv() string   { return textCell(strings.ReplaceAll(t.printable(), "\n", " ")) }

var (
	// formula matches text that a spreadsheet may run, and text whose own apostrophe would
	// be taken for the one that textCell adds.
	formula = regexp.MustCompile(`^(\s*[-=+@']|[\t\r])`)
	// value matches text that a spreadsheet may read as a number, a date or a time: it
	// has no words but those that they hold, as in 1e5, 50%, 3-4, 5pm and March 2026.
	value = regexp.MustCompile(`(?i)^(\PL|[et]|[ap]m?|jan(uary)?|feb(ruary)?|mar(ch)?|apr(il)?|may|june?|july?|aug(ust)?|sep(t|tember)?|oct(ober)?|(nov|dec)(ember)?)*$`)
	// shownAsTyped matches the numbers that a spreadsheet shows unchanged.
	shownAsTyped = regexp.MustCompile(`^[1-9]\d{0,10}$`)
	truthValue   = regexp.MustCompile(`(?i)^(true|false)$`)
)

// textCell returns text so that a spreadsheet neither runs it nor converts it: after an
// apostrophe, if need be. Dropping a leading apostrophe always gives the text back.
func textCell(text string) string {
	narrow := width.Narrow.String(text) // Excel reads the full-width = and digits too
	converted := value.MatchString(narrow) && strings.ContainsAny(narrow, "0123456789") && !shownAsTyped.MatchString(text)
	if converted || formula.MatchString(narrow) || truthValue.MatchString(narrow) {
		return "'" + text
	}
	return text
}
