package wording

import (
	"regexp"
	"strings"
)

var needsNoQuotes = regexp.MustCompile(`^[\pL\pM\pN_@%+=:,./-]+$`)

// ShellCommand returns words as a line to be shown, and copied into a shell or the prompt.
func ShellCommand(words []string) string {
	quoted := make([]string, len(words))
	for i, word := range words {
		quoted[i] = ShellQuote(Sanitize(word))
	}
	return strings.Join(quoted, " ")
}

// ShellQuote returns word in a form that the prompt, and any POSIX shell, reads back whole.
func ShellQuote(word string) string {
	if needsNoQuotes.MatchString(word) {
		return word
	}
	return "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
}
