// Package phrase reads what a user typed as ASCII, and words the parts of a message about it.
// It holds no rules, so clients import it too.
package phrase

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"
)

// Quote makes typed text fit for an error message: trimmed, cut short if it is
// long, valid UTF-8, and free of control characters.
func Quote(text string) string {
	text = strings.TrimSpace(text)
	short := fmt.Sprintf("%.40s", text)
	if len(short) < len(text) {
		short += "..."
	}
	return strconv.Quote(short)
}

// QuoteASCII is [Quote] for text that must be ASCII, such as a move. It also names the first
// letter, digit or sign that stands for no ASCII one, since that may look like one.
func QuoteASCII(text string) string {
	for _, r := range Fold(text) {
		if r > unicode.MaxASCII && r != unicode.ReplacementChar && unicode.IsPrint(r) {
			return fmt.Sprintf("%s (with %#U, which is not ASCII)", Quote(text), r)
		}
	}
	return Quote(text)
}

// Plural returns n followed by the form of a noun that fits it: "1 match",
// "2 matches".
func Plural[N int | int32](n N, one, many string) string {
	if n == 1 {
		return "1 " + one
	}
	return fmt.Sprintf("%d %s", n, many)
}
