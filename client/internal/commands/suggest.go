package commands

import (
	"cmp"
	"slices"
	"strings"

	"github.com/gamesd/gamesd/client/internal/render"
)

// synonyms are what people try before they have read the help.
var synonyms = map[string]string{
	"play": "new", "start": "new", "list": "matches", "ls": "matches", "show": "board", "look": "board",
	"rematch": "again", "restart": "again", "continue": "resume", "surrender": "resign", "back": "undo",
}

func unknownCommand(word string) error {
	lower := strings.ToLower(word)
	if slices.Contains(render.Drawn(), lower) {
		return usagef("%s is a game, not a command: to play it, type: new %[1]s", lower)
	}
	near := meant(lower)
	if near == "" {
		return usagef("unknown command %s: help lists them all", render.Quote(word))
	}
	return usagef("unknown command %s: did you mean %s?", render.Quote(word), near)
}

// meant returns the command or move that a word most likely stands for, or nothing.
func meant(word string) string {
	word = strings.ToLower(word)
	if c, ok := lookUp(word); ok {
		return c.name()
	}
	if slices.Contains(render.Drawn(), word) {
		return "new"
	}
	return cmp.Or(synonyms[word], nearest(word, append(commandNames(), render.MoveWords()...)))
}

// nearest returns the candidate that word is most likely a slip for, or nothing.
func nearest(word string, candidates []string) string {
	best, least := "", min(2, (len(word)+1)/3)+1
	for _, candidate := range candidates {
		if len(word) > len(candidate)+least {
			continue
		}
		d := slips(word, candidate)
		if len(word) > 1 && strings.HasPrefix(candidate, word) {
			d = 0
		}
		if d < least {
			best, least = candidate, d
		}
	}
	return best
}

// slips counts the letters added, dropped, changed or swapped between two words.
// Cobra's own measure counts a swap, the commonest slip, twice.
func slips(a, b string) int {
	d := make([][]int, len(a)+1)
	for i := range d {
		d[i] = make([]int, len(b)+1)
		for j := range d[i] {
			switch {
			case i == 0 || j == 0:
				d[i][j] = i + j
			case a[i-1] == b[j-1]:
				d[i][j] = d[i-1][j-1]
			case i > 1 && j > 1 && a[i-1] == b[j-2] && a[i-2] == b[j-1]:
				d[i][j] = 1 + min(d[i-2][j-2], d[i-1][j], d[i][j-1])
			default:
				d[i][j] = 1 + min(d[i-1][j-1], d[i-1][j], d[i][j-1])
			}
		}
	}
	return d[len(a)][len(b)]
}
