package phrase_test

import (
	"strings"
	"testing"

	"github.com/gamesd/gamesd/engine/phrase"
)

func TestQuote(t *testing.T) {
	for text, want := range map[string]string{
		"\tup\n":                `"up"`,
		"\x1b[2J\xff":           `"\x1b[2J\xff"`,
		strings.Repeat("é", 41): `"` + strings.Repeat("é", 40) + `..."`,
	} {
		if got := phrase.Quote(text); got != want {
			t.Errorf("Quote(%q) = %s, want %s", text, got, want)
		}
	}
}

func TestPlural(t *testing.T) {
	for n, want := range []string{"0 matches", "1 match", "2 matches"} {
		if got := phrase.Plural(n, "match", "matches"); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestQuoteASCIINamesALookalike(t *testing.T) {
	for text, want := range map[string]string{
		"l\u0435ft": "\"l\u0435ft\" (with U+0435 '\u0435', which is not ASCII)",
		"3–x":       `"3–x"`,
		"3\u200b4":  `"3\u200b4"`,
		"\xff":      `"\xff"`,
	} {
		if got := phrase.QuoteASCII(text); got != want {
			t.Errorf("QuoteASCII(%+q) = %s, want %s", text, got, want)
		}
	}
}
