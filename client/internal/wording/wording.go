// Package wording prepares the pieces of a message: it quotes what the user
// typed, forms plurals, suggests spellings, and removes control characters from
// text that is not trusted.
package wording

import (
	"fmt"
	"unicode/utf8"
)

// Quote returns what the user typed for use in a message: in double quotes,
// escaped, and truncated if it is long.
func Quote(text string) string {
	const maxRunes = 40
	if utf8.RuneCountInString(text) > maxRunes {
		return fmt.Sprintf("%.*q...", maxRunes, text)
	}
	return fmt.Sprintf("%q", text)
}

// Plural returns n followed by the form of a noun that fits it: "1 match",
// "2 matches".
func Plural[N int | int32](n N, one, many string) string {
	if n == 1 {
		return "1 " + one
	}
	return fmt.Sprintf("%d %s", n, many)
}
