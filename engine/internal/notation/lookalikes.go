package notation

import (
	"fmt"
	"strings"
	"unicode"

	"github.com/gamesd/gamesd/engine"
)

// lookalikes holds the punctuation that keyboards and editors write in place of
// ASCII, where no Unicode property or range finds it.
var lookalikes = map[rune]rune{
	'ー': '-', 'ｰ': '-', '⁃': '-', '˗': '-',
	'、': ',', '､': ',', '﹐': ',', '﹑': ',', '،': ',',
	'﹔': ';', '؛': ';', '\u037e': ';',
	'﹕': ':', '∶': ':',
	'・': '/', '⁄': '/', '∕': '/',
	'﹙': '(', '【': '[', '〔': '[', '〖': '[', '「': '[', '『': '[',
	'﹚': ')', '】': ']', '〕': ']', '〗': ']', '」': ']', '』': ']',
	'﹖': '?', '⁇': '?', '⁈': '?', '﹗': '!', '‼': '!', '⁉': '!',
}

// fold replaces the characters that stand for ASCII ones, and drops the invisible.
func fold(text string) string { return strings.Map(foldRune, text) }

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

// Quote is [engine.Quote] for a part of a move or a position. It also names the first
// letter, digit or sign that stands for no ASCII one, since that may look like one.
func Quote(text string) string {
	for _, r := range fold(text) {
		if r > unicode.MaxASCII && r != unicode.ReplacementChar && unicode.IsPrint(r) {
			return fmt.Sprintf("%s (with %#U, which is not ASCII)", engine.Quote(text), r)
		}
	}
	return engine.Quote(text)
}
