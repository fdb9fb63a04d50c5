package cli

import (
	"cmp"
	"slices"
	"strings"

	"github.com/gamesd/gamesd/client/internal/failure"
	"github.com/gamesd/gamesd/client/internal/render"
	"github.com/gamesd/gamesd/client/internal/wording"
	"github.com/gamesd/gamesd/engine/phrase"
)

// synonyms maps words that people try before reading the help to the command
// that they want.
var synonyms = map[string]string{
	"start": "new", "list": "matches", "ls": "matches", "show": "board", "look": "board",
	"rematch": "again", "restart": "again", "surrender": "resign", "back": "undo",
	"passwd": "password", "signin": "login", "sign-in": "login",
}

// isGame tells whether word is a game that gamecli draws. A server may have others.
func isGame(word string) bool { return slices.Contains(render.GameIDs(), word) }

// intendedCommand returns the name of the command, or the move, that word most
// likely stands for. It returns "" if none is close.
func (t *Table) intendedCommand(word string) string {
	word = strings.ToLower(word)
	if c := t.lookup(word); c != nil {
		return c.FullName()
	}
	if isGame(word) {
		return "new"
	}
	return cmp.Or(synonyms[word], wording.Suggest(word, append(commandWords(t.commands), render.MoveWords()...)))
}

func (t *Table) unknownCommandError(word string) error {
	if lower := strings.ToLower(word); isGame(lower) {
		return failure.Suggest(failure.Usagef("%s is a game, not a command", lower), "To play it, type:", "new", lower)
	}
	problem := "unknown command " + phrase.QuoteASCII(word)
	if suggestion := t.intendedCommand(word); suggestion != "" {
		return failure.Usagef("%s: did you mean %s?", problem, suggestion)
	}
	return failure.SuggestWithoutFlags(failure.Usagef("%s", problem), "The help lists them all:", helpCommand)
}

// withHelp makes err suggest the help for c, or the overview if c is nil.
func withHelp(err error, c *Command) error {
	words := []string{helpCommand}
	if c != nil {
		words = append(words, c.path()...)
	}
	return failure.SuggestWithoutFlags(err, "More in:", words...)
}

// checkSubcommand refuses the args that follow c, if they should have named one
// of its subcommands.
func checkSubcommand(c *Command, args []string) error {
	if len(c.Subcommands) == 0 || len(args) == 0 {
		return nil
	}
	words := commandWords(c.Subcommands)
	if suggestion := wording.Suggest(strings.ToLower(args[0]), words); suggestion != "" {
		return failure.Usagef("%s has no command %s: did you mean %[1]s %[3]s?", c.FullName(), phrase.Quote(args[0]), suggestion)
	}
	return withHelp(failure.Usagef("%s has no command %s: it has %s", c.FullName(), phrase.Quote(args[0]), strings.Join(words, ", ")), c)
}

// unknownFlagError is for a flag that c does not take. A nil c is the program itself.
func unknownFlagError(c *Command, name string) error {
	subject := ProgramName
	if c != nil {
		subject = c.FullName()
	}
	candidates := []string{"--help"}
	for _, f := range acceptedFlags(c) {
		candidates = append(candidates, "--"+f.Name)
	}
	slices.Sort(candidates) // of equally close flags, the first in the alphabet is suggested
	typed := "--" + name
	if suggestion := wording.Suggest(typed, candidates); suggestion != "" {
		return failure.Usagef("%s has no flag %s: did you mean %s?", subject, phrase.Quote(typed), suggestion)
	}
	if c != nil && c.RawArgs {
		return failure.Usagef("%s has no flag %s: if it is part of a program's name or command, put -- before the program. Usage: %s", subject, phrase.Quote(typed), c.usage())
	}
	return withHelp(failure.Usagef("%s has no flag %s", subject, phrase.Quote(typed)), c)
}
