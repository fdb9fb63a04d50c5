package engine

import (
	"fmt"
	"strconv"
	"strings"
)

// Quote makes typed text fit for an error message: trimmed, cut short if it is
// long, valid UTF-8, and free of control characters.
func Quote(text string) string {
	text = strings.TrimSpace(text)
	short := fmt.Sprintf("%.24s", text)
	if len(short) < len(text) {
		short += "..."
	}
	return strconv.Quote(short)
}

// Plural returns n followed by the form of a noun that fits it: "1 match",
// "2 matches".
func Plural(n int, one, many string) string {
	if n == 1 {
		return "1 " + one
	}
	return strconv.Itoa(n) + " " + many
}
