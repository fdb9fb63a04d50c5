package phrase

import (
	"strings"
	"unicode"
)

// lookalikes holds the punctuation that keyboards and editors write in place of
// ASCII, where no Unicode property or range finds it.
var lookalikes = map[rune]rune{
	'ー': '-', 'ｰ': '-', '⁃': '-', '˗': '-',
	'、': ',', '､': ',', '﹐': ',', '﹑': ',', '،': ',',
	'。': '.', '｡': '.',
	'﹔': ';', '؛': ';', '\u037e': ';',
	'﹕': ':', '∶': ':',
	'・': '/', '⁄': '/', '∕': '/',
	'﹙': '(', '【': '[', '〔': '[', '〖': '[', '「': '[', '『': '[',
	'﹚': ')', '】': ']', '〕': ']', '〗': ']', '」': ']', '』': ']',
	'﹖': '?', '⁇': '?', '⁈': '?', '﹗': '!', '‼': '!', '⁉': '!',
}

// Fold replaces the characters that stand for ASCII ones, and drops the invisible.
func Fold(text string) string { return strings.Map(foldRune, text) }

func foldRune(r rune) rune {
	switch {
	case r <= unicode.MaxASCII:
		return r
	case '！' <= r && r <= '～': // the full-width forms are in the order of ASCII
		return r - '！' + '!'
	case unicode.IsSpace(r):
		return ' '
	case unicode.Is(unicode.Dash, r):
		return '-'
	case unicode.In(r, unicode.Cf, unicode.Variation_Selector):
		return -1
	}
	if plain, ok := lookalikes[r]; ok {
		return plain
	}
	return r
}
