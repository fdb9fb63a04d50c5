package players

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/cases"
	"golang.org/x/text/secure/bidirule"
	"golang.org/x/text/secure/precis"
	"golang.org/x/text/unicode/bidi"
	"golang.org/x/text/unicode/norm"
	"golang.org/x/text/width"

	"github.com/gamesd/gamesd/engine/phrase"
	"github.com/gamesd/gamesd/server/internal/model/games"
	"github.com/gamesd/gamesd/server/internal/model/match"
	"github.com/gamesd/gamesd/server/internal/model/refusal"
)

const minName, maxName = 2, 24

// everydayLetters spells out the letters that PRECIS refuses as compatibility forms,
// though people write them every day: Thai and Lao AM, Lao HO NO and HO MO, and
// Armenian YEV.
var everydayLetters = strings.NewReplacer(
	"\u0e33", "\u0e4d\u0e32", "\u0eb3", "\u0ecd\u0eb2", "\u0edc", "\u0eab\u0e99", "\u0edd", "\u0eab\u0ea1", "\u0587", "\u0565\u0582")

// username is precis.UsernameCaseMapped without its Bidi Rule. RFC 8265 applies that only to text with
// right-to-left characters; the package applies it to all but ASCII, and so refuses Núñez_ and 2ñ.
var username = precis.NewIdentifier(precis.FoldWidth, precis.LowerCase(), precis.Norm(norm.NFC))

// Canonical returns the form in which names are stored as keys and folders, so that José
// and josé are one player. It is "" for text that PRECIS (RFC 8265) allows in no name.
// Stores depend on it: a name that has a canonical form must keep it.
func Canonical(name string) string {
	name = strings.TrimSpace(name)
	if len(name) > maxName*utf8.UTFMax*2 {
		return ""
	}
	if isVisibleASCII(name) {
		return strings.ToLower(name)
	}
	canonical, err := username.CompareKey(everydayLetters.Replace(name))
	if err != nil || bidirule.DirectionString(canonical) == bidi.RightToLeft && !bidirule.ValidString(canonical) {
		return ""
	}
	return canonical
}

// Folded returns the form in which a new name must differ from all others. Unicode's
// case folding goes further than lower case: it makes one name of weiß and WEISS, as the
// file systems of macOS do.
func Folded(name string) string {
	canonical := Canonical(name)
	if isVisibleASCII(canonical) {
		return canonical
	}
	return norm.NFC.String(cases.Fold().String(norm.NFD.String(canonical)))
}

// isVisibleASCII finds the names that need none of Unicode's tables, which are slow enough
// to delay the start of a server with many players.
func isVisibleASCII(name string) bool {
	return !strings.ContainsFunc(name, func(r rune) bool { return r <= ' ' || r > '~' })
}

// reservedNames are the words that name an opponent.
func reservedNames() []string { return append(games.LevelNames(), match.Me, match.Anyone) }

// NormalizeName returns a new player's name in its normal form, or why it cannot be one.
func NormalizeName(typed string) (string, error) {
	refuse := func(cause string) (string, error) {
		return "", refusal.InvalidName.Because("the name %s %s: a name is %d to %d letters, digits, - or _", phrase.Quote(typed), cause, minName, maxName)
	}
	name := strings.TrimSpace(typed)
	for i, r := range name {
		// Many scripts write their vowels as marks on a letter.
		mark := i > 0 && unicode.In(r, unicode.Mn, unicode.Mc)
		if !mark && !unicode.IsLetter(r) && !unicode.IsDigit(r) && r != '-' && r != '_' {
			return refuse("holds " + strconv.Quote(string(r)))
		}
	}
	name = norm.NFC.String(width.Fold.String(name))
	folded := Folded(name)
	switch length := utf8.RuneCountInString(name); {
	case length < minName:
		return refuse("is too short")
	case length > maxName:
		return refuse("is too long")
	case folded == "":
		return refuse("holds characters that cannot stand together in a name")
	case slices.Contains(reservedNames(), folded):
		return "", refusal.InvalidName.Because("the name %s is reserved, since it names an opponent: choose another", phrase.Quote(name))
	}
	return name, nil
}
