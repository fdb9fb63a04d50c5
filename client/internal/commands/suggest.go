package commands

import (
	"cmp"
	"slices"
	"strings"

	"github.com/gamesd/gamesd/client/internal/render"
	"github.com/gamesd/gamesd/client/internal/spelling"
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
	return cmp.Or(synonyms[word], spelling.Nearest(word, append(commandNames(), render.MoveWords()...)))
}
