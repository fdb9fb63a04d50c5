package repl

import (
	"fmt"
	"strings"
	"unicode"
)

// Split cuts a line into words as a shell does, with quotes, backslashes and #
// comments. Nothing is expanded, and ( ) ; are letters like any other, as moves
// hold them. A backslash escapes only a quote, a space or another backslash, so
// that a Windows path needs no care.
func Split(line string) ([]string, error) {
	words, _, quote := scan(line, 0)
	if quote != 0 {
		return nil, fmt.Errorf("the quote %c is never closed: add another", quote)
	}
	return words, nil
}

// scan splits a line that begins inside quote, or outside any if that is 0. It also returns
// the line without its comment, and the quote that is open at its end.
func scan(line string, quote rune) (words []string, code string, open rune) {
	var word []rune // nil between words
	runes := []rune(line)
	for i := 0; i < len(runes); i++ {
		switch r := runes[i]; {
		case quote != 0 && r == quote:
			quote = 0
		case r == '\\' && i+1 < len(runes) && escapable(runes[i+1], quote):
			i++
			word = append(word, runes[i])
		case quote != 0:
			word = append(word, r)
		case r == '\'' || r == '"':
			quote = r
			if word == nil {
				word = []rune{}
			}
		case r == '#' && word == nil:
			return words, string(runes[:i]), 0
		case !unicode.IsSpace(r):
			word = append(word, r)
		case word != nil:
			words, word = append(words, string(word)), nil
		}
	}
	if word != nil {
		words = append(words, string(word))
	}
	return words, line, quote
}

func escapable(r, quote rune) bool {
	switch quote {
	case '\'':
		return false
	case '"':
		return r == '"' || r == '\\'
	}
	return strings.ContainsRune(`"'\ `, r)
}
