// Package page has the rules that all paged lists share.
package page

import (
	"cmp"
	"strconv"

	"github.com/gamesd/gamesd/engine/phrase"
	"github.com/gamesd/gamesd/server/internal/model/refusal"
)

const defaultSize, maxSize = 50, 200

// Size returns how many items a page has if so many are asked for; 0 asks for the default.
func Size(asked int) (int, error) {
	if asked < 0 {
		return 0, refusal.InvalidRequest.Because("a page cannot have %d items: ask for 1 to %d", asked, maxSize)
	}
	return min(cmp.Or(asked, defaultSize), maxSize), nil
}

// InvalidToken returns the refusal of a token that no page gave.
func InvalidToken(token string) error {
	return refusal.InvalidRequest.Because("%s is no page token: give the one from the page before, or none", phrase.Quote(token))
}

// Token returns the token of the page that starts at an index.
func Token(index int) string { return strconv.Itoa(index) }

// Index reads a [Token]. For an empty one it returns first.
func Index(token string, first int) (int, error) {
	if token == "" {
		return first, nil
	}
	index, err := strconv.Atoi(token)
	if err != nil || index < 0 {
		return 0, InvalidToken(token)
	}
	return index, nil
}
