package players

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/secure/precis"

	"github.com/gamesd/gamesd/engine"
	"github.com/gamesd/gamesd/server/internal/model/games"
	"github.com/gamesd/gamesd/server/internal/model/match"
	"github.com/gamesd/gamesd/server/internal/model/refusal"
)

const minName, maxName = 2, 24

// Canonical returns the form in which names are compared, so that José and josé are
// one player. It is "" for text that PRECIS (RFC 8265) allows in no name.
func Canonical(name string) string {
	name = strings.TrimSpace(name)
	if len(name) > maxName*utf8.UTFMax*2 {
		return ""
	}
	canonical, err := precis.UsernameCaseMapped.CompareKey(name)
	if err != nil {
		return ""
	}
	return canonical
}

// NormalizeName returns a new player's name in its normal form, or why it cannot be one.
func NormalizeName(typed string) (string, error) {
	refuse := func(cause string) (string, error) {
		return "", refusal.InvalidName.Because("the name %s %s: a name is %d to %d letters, digits, - or _", engine.Quote(typed), cause, minName, maxName)
	}
	name := strings.TrimSpace(typed)
	for i, r := range name {
		// Many scripts write their vowels as marks on a letter.
		mark := i > 0 && unicode.In(r, unicode.Mn, unicode.Mc)
		if !mark && !unicode.IsLetter(r) && !unicode.IsDigit(r) && r != '-' && r != '_' {
			return refuse("holds " + strconv.Quote(string(r)))
		}
	}
	normal, err := precis.UsernameCasePreserved.String(name)
	if err == nil {
		name = normal
	}
	canonical := Canonical(name)
	_, notALevel := games.Level(canonical)
	switch length := utf8.RuneCountInString(name); {
	case length < minName:
		return refuse("is too short")
	case length > maxName:
		return refuse("is too long")
	case err != nil || canonical == "":
		return refuse("holds characters that cannot stand together in a name")
	case notALevel == nil || canonical == match.Me || canonical == match.Anyone:
		return "", refusal.InvalidName.Because("the name %s is reserved, since it names an opponent: choose another", engine.Quote(name))
	}
	return name, nil
}
