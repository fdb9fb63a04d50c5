package account

import (
	"cmp"
	"os"
	"os/user"
	"slices"
	"strings"
	"unicode"
)

const maxNameLength = 24

var reservedNames = []string{"me", "anyone", "random", "easy", "medium", "hard", "best"}

func loginName() string {
	login := cmp.Or(os.Getenv("USER"), os.Getenv("USERNAME"), os.Getenv("LOGNAME"))
	if login == "" {
		if account, err := user.Current(); err == nil {
			login = account.Username
		}
	}
	return validName(login)
}

// validName derives a valid player name from a login name such as CORP\ana.diaz.
func validName(login string) string {
	login = login[strings.LastIndexByte(login, '\\')+1:]
	pieces := strings.FieldsFunc(login, func(r rune) bool {
		return !unicode.In(r, unicode.Letter, unicode.Digit, unicode.Mn, unicode.Mc) && r != '_'
	})
	letters := []rune(strings.TrimLeftFunc(strings.Join(pieces, "-"), func(r rune) bool { return r == '-' || unicode.IsMark(r) }))
	name := string(letters[:min(len(letters), maxNameLength)])
	switch {
	case name == "":
		return "player"
	case len(letters) < 2 || slices.Contains(reservedNames, strings.ToLower(name)):
		return name + "-player"
	}
	return name
}
