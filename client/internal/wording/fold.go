package wording

import (
	"unicode"

	"golang.org/x/text/runes"
	"golang.org/x/text/transform"
	"golang.org/x/text/unicode/norm"
)

// Fold returns typed text with ASCII in place of its full-width forms, dashes, commas,
// brackets and spaces, and without its invisible characters.
func Fold(text string) string {
	// These transformers replace what they cannot read, and never fail.
	folded, _, _ := transform.String(transform.Chain(
		runes.Remove(runes.In(unicode.Cf)),
		runes.Remove(runes.In(unicode.Variation_Selector)),
		runes.If(runes.NotIn(unicode.No), norm.NFKC, nil), // 1² is not 12
		runes.Map(foldPunctuation),
	), text)
	return folded
}

// foldPunctuation is for the signs that Unicode's normal forms leave as they are.
func foldPunctuation(r rune) rune {
	switch {
	case r <= unicode.MaxASCII:
		return r
	case unicode.Is(unicode.Dash, r) || r == 'ー': // what the - key types in Japanese
		return '-'
	case r == '、' || r == '،':
		return ','
	case unicode.Is(unicode.Ps, r):
		return '['
	case unicode.Is(unicode.Pe, r):
		return ']'
	}
	return r
}
