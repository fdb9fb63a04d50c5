package wording

import (
	"slices"
	"strings"
	"unicode"
)

// MaxNameLength is the most characters in a player's name.
const MaxNameLength = 24

var reservedNames = []string{"me", "anyone", "random", "easy", "medium", "hard", "best"}

// PlayerName derives a player's name from any text.
func PlayerName(text string) string {
	pieces := strings.FieldsFunc(text, func(r rune) bool {
		return !unicode.In(r, unicode.Letter, unicode.Digit, unicode.Mn, unicode.Mc) && r != '_'
	})
	letters := []rune(strings.TrimLeftFunc(strings.Join(pieces, "-"), func(r rune) bool { return r == '-' || unicode.IsMark(r) }))
	name := string(letters[:min(len(letters), MaxNameLength)])
	switch {
	case name == "":
		return "player"
	case len(letters) < 2 || slices.Contains(reservedNames, strings.ToLower(name)):
		return name + "-player"
	}
	return name
}
